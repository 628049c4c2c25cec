#include "setup.h"

#include <algorithm>

namespace plab {

bool Setup::trains(WeightId id) const
{
    const bool isInLastLayer = id.neuron.layer == network.depth() - 1;
    return network.layer(id.neuron.layer).learns(id.input)
           && (training.rule == Rule::Backprop || (learns() && isInLastLayer));
}

int Setup::rowsPerStep() const
{
    if (training.rule != Rule::Backprop)
        return 1;
    return training.batch == 0 ? data->rows() : std::min(training.batch, data->rows());
}

std::optional<Coding> Setup::coding() const
{
    return data->coding(network.isEmpty() ? Coding::ZeroOne
                                          : codingOf(network.outputLayer().activation));
}

bool sameData(const Setup &a, const Setup &b)
{
    return a.data == b.data || a.data->source() == b.data->source();
}

bool operator==(const Setup &a, const Setup &b)
{
    return a.network == b.network && a.training == b.training && sameData(a, b);
}

std::optional<Flaw> findFlaw(const Setup &setup)
{
    using Kind = Flaw::Kind;
    const Network &network = setup.network;
    if (network.isEmpty())
        return setup.learns() ? std::optional(Flaw{Kind::NothingToTrain}) : std::nullopt;

    const int last = network.depth() - 1;
    const Activation output = network.outputLayer().activation;
    if (network.inputs() != setup.data->training().inputs.columns())
        return Flaw{Kind::WrongInputCount};
    if (network.outputLayer().neurons != setup.data->outputs())
        return Flaw{Kind::WrongOutputCount, last};
    for (int layer = 0; layer <= last; ++layer) {
        const Activation activation = network.layer(layer).activation;
        if (activation == Activation::Softmax && layer < last)
            return Flaw{Kind::HiddenSoftmax, layer};
        if (setup.training.rule == Rule::Backprop && isHardLimiter(activation)
            && layer >= firstLearningLayer(network))
            return Flaw{Kind::LimiterHasNoSlope, layer};
    }
    if (setup.training.rule == Rule::Perceptron) {
        if (!isHardLimiter(output))
            return Flaw{Kind::PerceptronNeedsLimiter, last};
        if (setup.coding() != codingOf(output))
            return Flaw{Kind::PerceptronTargets, last};
    }
    if (setup.training.loss == Loss::CrossEntropy) {
        if (output != Activation::Sigmoid && output != Activation::Softmax)
            return Flaw{Kind::CrossEntropyOutput, last};
        const auto isProbability = [](double target) { return target >= 0 && target <= 1; };
        if (!std::ranges::all_of(setup.data->training().targets.values(), isProbability)
            || !std::ranges::all_of(setup.data->test().targets.values(), isProbability))
            return Flaw{Kind::CrossEntropyTargets, last};
    }
    return std::nullopt;
}

} // namespace plab
