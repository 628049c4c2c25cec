#include "lessons/content/topic.h"

namespace plab {

TopicRow rowOf(Topic topic)
{
    switch (topic) {
    case Topic::Neuron:
        return {{"neuron", Tr::tr("A neuron’s output")},
                {Tr::tr("With 0 and 1"), Tr::tr("With −1 and +1"), Tr::tr("With ReLU"),
                 Tr::tr("With sigmoids")},
                "neuron/add-and-decide"};
    case Topic::Line:
        return {{"line", Tr::tr("Weights and their line")},
                {Tr::tr("From weights to a line"), Tr::tr("From a line to weights")},
                "neuron/the-line"};
    case Topic::Perceptron:
        return {{"perceptron", Tr::tr("An epoch of the perceptron")},
                {Tr::tr("With 0 and 1"), Tr::tr("With −1 and +1"), Tr::tr("With a tie")},
                "perceptron/the-rule"};
    case Topic::TwoLayer:
        return {{"two-layer", Tr::tr("Designing hard limiters")},
                {Tr::tr("With two inputs"), Tr::tr("Two rows out of eight"),
                 Tr::tr("Any table of three inputs")},
                "two-layer/gates",
                1};
    case Topic::Forward:
        return {{"forward", Tr::tr("A forward pass")},
                {Tr::tr("With ReLU"), Tr::tr("With sigmoids"), Tr::tr("With tanh and two outputs")},
                "activations/forward-pass"};
    case Topic::Backprop:
        return {{"backprop", Tr::tr("A step of backpropagation")},
                {Tr::tr("With one hidden neuron"), Tr::tr("With two hidden neurons"),
                 Tr::tr("With two outputs"), Tr::tr("With tanh"),
                 Tr::tr("With ReLU and cross-entropy")},
                "backprop/one-step",
                1};
    }
    return {};
}

} // namespace plab
