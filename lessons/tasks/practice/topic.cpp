#include "lessons/tasks/practice/topic.h"

#include "lessons/tasks/practice/problems.h"

namespace plab {

TopicRow rowOf(Topic topic)
{
    switch (topic) {
    case Topic::Neuron: return {{"neuron", Tr::tr("A neuron’s output")}, 4};
    case Topic::Line: return {{"line", Tr::tr("Weights and their line")}, 2};
    case Topic::Perceptron: return {{"perceptron", Tr::tr("An epoch of the perceptron")}, 3};
    case Topic::TwoLayer: return {{"two-layer", Tr::tr("Designing hard limiters")}, 2};
    case Topic::Forward: return {{"forward", Tr::tr("A forward pass")}, 3};
    case Topic::Backprop: return {{"backprop", Tr::tr("A step of backpropagation")}, 5};
    }
    return {};
}

Page drawProblem(Topic topic, int level, std::uint64_t seed)
{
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
        if (std::optional<Page> page = tryOnce())
            return *page;
    }
}

Lesson practiceSet(Topic topic, std::uint64_t seed, int count)
{
    const TopicRow row = rowOf(topic);
    Lesson lesson{.title = row.title};
    for (int index = 0; index < count; ++index) {
        const int level = index * row.levels / std::max(count, row.levels);
        Page &page = lesson.pages.emplace_back(drawProblem(topic, level, mixBits(seed) + index));
        page.id = QString("problem-%1").arg(index + 1);
        page.title = Tr::tr("Problem %1").arg(index + 1);
    }
    return lesson;
}

} // namespace plab
