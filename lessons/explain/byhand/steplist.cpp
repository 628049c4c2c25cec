#include "lessons/explain/byhand/steplist.h"

#include "core/learning/trainer.h"

#include <algorithm>

namespace plab {

EnumRow rowOf(StepKind kind)
{
    switch (kind) {
    case StepKind::Sum: return {"sum"};
    case StepKind::Output: return {"output"};
    case StepKind::Error: return {"error"};
    case StepKind::Delta: return {"delta"};
    case StepKind::Slope: return {"slope"};
    case StepKind::NewWeight: return {"new-weight"};
    }
    return {};
}

std::vector<HandStep> forwardSteps(const Network &network, int turn)
{
    std::vector<HandStep> steps;
    for (const NeuronId id : network.neurons())
        steps.insert(steps.end(), {{StepKind::Sum, turn, {id}}, {StepKind::Output, turn, {id}}});
    // Each output of a softmax needs all the sums.
    if (const Layer &last = network.outputLayer(); last.activation == Activation::Softmax)
        std::ranges::stable_sort(std::span(steps).last(2 * std::size_t(last.neurons)), {},
                                 &HandStep::kind);
    return steps;
}

std::vector<HandStep> backwardSteps(const Network &network, int turn)
{
    std::vector<HandStep> steps;
    for (int layer = network.depth() - 1; layer >= 0; --layer) {
        for (NeuronId id{layer, 0}; network.contains(id); ++id.index)
            steps.push_back({StepKind::Delta, turn, {id}});
    }
    return steps;
}

std::vector<HandStep> turnSteps(const Setup &setup, int turn)
{
    const Network &network = setup.network;
    const Rule rule = setup.training.rule;
    std::vector<HandStep> steps = forwardSteps(network, turn);
    // The Hebb rule makes no guess.
    if (rule == Rule::Hebb)
        steps.resize(steps.size() - 2 * std::size_t(network.outputLayer().neurons));
    for (const HandStep &step : backwardSteps(network, turn)) {
        const int layer = step.id.neuron.layer;
        if (rule == Rule::Perceptron && layer == network.depth() - 1)
            steps.push_back({StepKind::Error, turn, step.id});
        else if (rule == Rule::Backprop && layer >= firstLearningLayer(network))
            steps.push_back(step);
    }
    return steps;
}

std::vector<HandStep> updateSteps(const Setup &setup, int update, int mostWeights)
{
    std::vector<HandStep> steps;
    int weights = 0;
    for (const NeuronId neuron : setup.network.neurons()) {
        if (!setup.learns() || weights >= mostWeights)
            break;
        for (const WeightId id : setup.network.weightIds(neuron)) {
            if (!setup.trains(id) || ++weights > mostWeights)
                continue;
            if (setup.training.rule == Rule::Backprop)
                steps.push_back({StepKind::Slope, update, id});
            steps.push_back({StepKind::NewWeight, update, id});
        }
    }
    std::ranges::stable_sort(steps, {}, &HandStep::kind);
    return steps;
}

std::span<const int> batchAt(const Setup &setup, std::span<const int> order, int place)
{
    return order.subspan(
        place, std::min(setup.learns() ? setup.rowsPerStep() : 1, int(order.size()) - place));
}

} // namespace plab
