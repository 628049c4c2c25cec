#include "lessons/tasks/practice/problem.h"

#include "lessons/tasks/practice/draws.h"

namespace plab {

Page drawProblem(ProblemKind kind, std::uint64_t seed)
{
    const Topic topic = kind.topic;
    const int level = kind.form - 1;
    Random random(seed, Random::Stream::Exercise, 100 * int(topic) + level);
    const auto tryOnce = [&]() -> std::optional<Page> {
        switch (topic) {
        case Topic::Neuron: return neuronProblem(level, random);
        case Topic::Line: return lineProblem(level, random);
        case Topic::Perceptron: return perceptronProblem(level, random);
        case Topic::TwoLayer: return designProblem(level, random);
        case Topic::Forward: return forwardProblem(level, random);
        case Topic::Backprop: return backpropProblem(level, random);
        }
        return std::nullopt;
    };
    for (;;) {
        if (std::optional<Page> page = tryOnce()) {
            page->id = keyword(topic);
            page->title = rowOf(topic).title;
            page->problem = kind;
            return *page;
        }
    }
}

QString methodOf(ProblemKind kind)
{
    switch (kind.topic) {
    case Topic::Neuron:
        return Tr::tr("Multiply each input by its weight, and add the products to the bias. That "
                      "is the sum $z$. The activation then turns the sum into the output $y$.");
    case Topic::Line:
        return kind.form == 1
                   ? Tr::tr(
                         "A neuron’s line is where $b + w_1 x_1 + w_2 x_2 = 0$. With $x_2 = 0$, "
                         "that "
                         "gives $x_1 = -b / w_1$. With $x_1 = 0$, it gives $x_2 = -b / w_2$. Join "
                         "those two points. To find the positive side, try any point off the line.")
                   : Tr::tr("The sum $b + w_1 x_1 + w_2 x_2$ is zero at every point of the line. "
                            "So each point that you read off the plane gives one equation.");
    case Topic::Perceptron:
        return Tr::tr(
            "Take the rows in turn. Find the output, and the error $t - y$. Then add the rate "
            "times the error times its input to each weight; the bias’s input is 1. A right row "
            "has no error, and so changes nothing. The next row uses the new weights.");
    case Topic::TwoLayer:
        return kind.form < 3
                   ? Tr::tr("Give each high row a hidden neuron that fires for that row alone. "
                            "Its weight is 1 for each input that is high in the row, and −1 for "
                            "each that is low, so no other row has as large a sum. "
                            "Choose a bias that leaves only that sum positive. The output is then "
                            "an OR of the two.")
                   : Tr::tr(
                         "No single neuron computes this table. So split the rows of one class "
                         "into "
                         "groups that one neuron can cut off, and give each group a hidden neuron. "
                         "The output only combines their answers.");
    case Topic::Forward:
        return Tr::tr("Work from left to right. Each neuron takes its sum, and passes it through "
                      "its activation. The outputs of one layer are the inputs of the next.");
    case Topic::Backprop:
        return Tr::tr(
            "Go forward first. Then find each neuron’s $\\delta$, which says how the loss changes "
            "with its sum. The output’s comes from its error. A hidden neuron’s comes back through "
            "the weights that leave it, times its activation’s slope. A weight’s slope is its "
            "neuron’s $\\delta$ times its input, and the weight moves against that slope.");
    }
    return {};
}

Lesson practiceSet(Topic topic, std::uint64_t seed, int count)
{
    const TopicRow row = rowOf(topic);
    Lesson lesson{.title = row.title};
    for (int index = 0; index < count; ++index) {
        const int forms = int(row.forms.size());
        const int form = 1 + index * forms / std::max(count, forms);
        Page &page = lesson.pages.emplace_back(drawProblem({topic, form}, mixBits(seed) + index));
        page.id = QString("problem-%1").arg(index + 1);
        page.title = Tr::tr("Problem %1").arg(index + 1);
        page.tasks.front().personal = true;
    }
    return lesson;
}

} // namespace plab
