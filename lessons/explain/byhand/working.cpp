#include "lessons/explain/byhand/working.h"

#include "core/learning/decimal.h"
#include "core/learning/optimizer.h"
#include "core/network/forward.h"

#include <numeric>

namespace plab {

namespace {

// f′ as books write it, from the output. Nothing for a function whose slope is read from the sum.
std::optional<double> slopeFromOutput(Activation activation, double y)
{
    if (activation == Activation::Sigmoid || activation == Activation::Softmax)
        return y * (1 - y);
    if (activation == Activation::Tanh)
        return 1 - y * y;
    if (activation == Activation::BipolarSigmoid)
        return (1 - y * y) / 2;
    return std::nullopt;
}

double totalOf(const std::vector<double> &terms)
{
    return std::accumulate(terms.begin(), terms.end(), 0.0);
}

} // namespace

double shown(const HandStep &step, double value, const Notation &notation)
{
    if (step.isOfWeight())
        return notation.shown(step.id, value) + 0.0;
    return (step.kind == StepKind::Delta ? notation.shownDelta(value) : value) + 0.0;
}

double Working::earlier(StepKind kind, int when, WeightId id) const
{
    const HandStep step{kind, when, id};
    const int place = m_calculation.find(step).value_or(0);
    m_used.insert(place);
    return shown(step, m_values[place], m_calculation.notation());
}

double Working::weight(int update, WeightId id) const
{
    const bool hasChanged = m_calculation.find({StepKind::NewWeight, update - 1, id}).has_value();
    return hasChanged ? earlier(StepKind::NewWeight, update - 1, id) : m_network[id];
}

double Working::input(int turn, WeightId id) const
{
    if (id.input == 0)
        return 1;
    if (id.neuron.layer == 0)
        return m_setup.data->training().inputs(m_calculation.turns()[turn].row, id.input - 1);
    return earlier(StepKind::Output, turn, {{id.neuron.layer - 1, id.input - 1}});
}

double Working::target(int turn, NeuronId id) const
{
    return m_setup.data->training().targets(m_calculation.turns()[turn].row, id.index);
}

// z = b + Σ wᵢxᵢ
double Working::sum(int turn, NeuronId id) const
{
    double z = 0;
    double size = 0;
    for (const WeightId link : m_network.weightIds(id)) {
        const double term = weight(updateOf(turn), link) * input(turn, link);
        z += term;
        size += std::abs(term);
    }
    return std::abs(z) <= kTieTolerance * size ? 0 : z;
}

// y = f(z)
double Working::output(int turn, NeuronId id) const
{
    const Layer &layer = m_network.layer(id.layer);
    const double z = earlier(StepKind::Sum, turn, {id});
    if (layer.activation != Activation::Softmax)
        return activate(layer, std::array{z}).front();
    double total = 0;
    for (NeuronId other{id.layer, 0}; m_network.contains(other); ++other.index)
        total += std::exp(earlier(StepKind::Sum, turn, {other}) - z);
    return 1 / total;
}

// A hidden neuron:                δₖ · wₖ for each neuron k that it feeds
// An output:                      y − t, doubled for a squared loss without the ½
// A softmax under a squared loss: the same, less its mean over the outputs, weighted by them
std::vector<double> Working::blames(int turn, NeuronId id) const
{
    std::vector<double> paths;
    for (NeuronId fed{id.layer + 1, 0}; m_network.contains(fed); ++fed.index)
        paths.push_back(earlier(StepKind::Delta, turn, {fed})
                        * weight(updateOf(turn), {fed, id.index + 1}));
    if (!paths.empty())
        return paths;

    const Objective objective = m_setup.training.objective();
    double error = earlier(StepKind::Output, turn, {id}) - target(turn, id);
    if (objective.loss == Loss::CrossEntropy)
        return {error};
    for (NeuronId other{id.layer, 0};
         m_network.outputLayer().activation == Activation::Softmax && m_network.contains(other);
         ++other.index) {
        const double y = earlier(StepKind::Output, turn, {other});
        error -= y * (y - target(turn, other));
    }
    return {objective.factor() * error};
}

// Under cross-entropy, an output's slope cancels.
double Working::ownSlope(int turn, NeuronId id) const
{
    const Activation activation = m_network.layer(id.layer).activation;
    if (activation == Activation::Linear
        || (id.layer == m_network.depth() - 1 && m_setup.training.loss == Loss::CrossEntropy))
        return 1;
    if (!slopeFromOutput(activation, 0))
        return activationSlope(activation, earlier(StepKind::Sum, turn, {id}));
    const double y = earlier(StepKind::Output, turn, {id});
    return activation == Activation::Softmax ? y : slopeFromOutput(activation, y).value_or(0);
}

// ∂L/∂w = δ · x, as the mean or the sum over the batch
double Working::slope(int update, WeightId id) const
{
    std::vector<double> ofRows;
    for (int turn = 0; turn < std::ssize(m_calculation.turns()); ++turn) {
        if (updateOf(turn) == update)
            ofRows.push_back(earlier(StepKind::Delta, turn, {id.neuron}) * input(turn, id));
    }
    return totalOf(ofRows) * m_setup.training.objective().shareOf(int(ofRows.size()));
}

// What rate · x is multiplied by, under the perceptron and Hebb rules.
double Working::factor(int turn, NeuronId id) const
{
    const Training &training = m_setup.training;
    if (training.rule == Rule::Hebb)
        return target(turn, id);
    const double error = earlier(StepKind::Error, turn, {id});
    if (training.update == Update::Error)
        return error;
    const double side = target(turn, id) == 1 ? 1 : -1;
    const bool isWithinMargin =
        training.margin
        && decimalSum(side * earlier(StepKind::Sum, turn, {id}), -*training.margin) <= 0;
    return error != 0 || isWithinMargin ? side : 0;
}

double Working::newWeight(int update, WeightId id) const
{
    const Training &training = m_setup.training;
    const double old = weight(update, id);
    // Under these rules, each turn is an update.
    if (training.goesRowByRow()) {
        const double change = training.rate * factor(update, id.neuron) * input(update, id);
        return change == 0 ? old : decimalSum(old, change);
    }
    const double gradient = earlier(StepKind::Slope, update, id);
    if (training.isPlainDescent())
        return old - training.rate * gradient;
    Network moved = m_network;
    std::vector<double> gradients(moved.weights().size());
    gradients[moved.indexOf(id)] = gradient;
    OptimizerState fresh;
    Descent(m_setup, std::numeric_limits<double>::max())
        .update(moved.weights(), gradients, 1, fresh);
    return moved[id];
}

double Working::valueOf(const HandStep &step) const
{
    const NeuronId neuron = step.id.neuron;
    switch (step.kind) {
    case StepKind::Sum: return sum(step.when, neuron);
    case StepKind::Output: return output(step.when, neuron);
    case StepKind::Error:
        return target(step.when, neuron) - earlier(StepKind::Output, step.when, {neuron});
    case StepKind::Delta: return totalOf(blames(step.when, neuron)) * ownSlope(step.when, neuron);
    case StepKind::Slope: return slope(step.when, step.id);
    case StepKind::NewWeight: return newWeight(step.when, step.id);
    }
    return 0;
}

std::vector<SlippedValue> Working::slipsOfDelta(int turn, NeuronId id) const
{
    const std::vector<double> paths = blames(turn, id);
    const double own = ownSlope(turn, id);
    std::vector<SlippedValue> slips;
    if (own != 1)
        slips.push_back({Slip::NoSlope, totalOf(paths)});
    const Activation activation = m_network.layer(id.layer).activation;
    if (own == 1 && activation == Activation::Sigmoid) {
        const double y = earlier(StepKind::Output, turn, {id});
        slips.push_back({Slip::ExtraSlope, totalOf(paths) * y * (1 - y)});
    }
    if (const auto misread = slopeFromOutput(activation, earlier(StepKind::Sum, turn, {id}));
        misread && own != 1 && activation != Activation::Softmax)
        slips.push_back({Slip::SlopeOfSum, totalOf(paths) * *misread});
    for (std::size_t index = 0; paths.size() > 1 && index < paths.size(); ++index)
        slips.push_back({Slip::MissedPath, paths[index] * own});

    double throughNewWeights = 0;
    for (NeuronId fed{id.layer + 1, 0}; m_network.contains(fed); ++fed.index) {
        const WeightId link{fed, id.index + 1};
        const double delta = earlier(StepKind::Delta, turn, {fed});
        const double step =
            m_setup.trains(link) ? m_setup.training.rate * delta * input(turn, link) : 0;
        throughNewWeights += delta * (weight(updateOf(turn), link) - step);
    }
    if (id.layer + 1 < m_network.depth())
        slips.push_back({Slip::UpdatedWeight, throughNewWeights * own});
    return slips;
}

std::vector<SlippedValue> Working::slipsOfNewWeight(int update, WeightId id) const
{
    const Training &training = m_setup.training;
    const double old = weight(update, id);
    const double change = newWeight(update, id) - old;
    std::vector<SlippedValue> slips;
    if (change != 0)
        slips = {{Slip::Sign, old - change}, {Slip::NoRate, old + change / training.rate}};
    if (training.rule == Rule::Perceptron && factor(update, id.neuron) == 0
        && input(update, id) != 0) {
        // The student took the row for a mistake, or used its target as the error.
        const double side = target(update, id.neuron) == 1 ? 1 : -1;
        const double span = 1 - lowValue(codingOf(m_network.outputLayer().activation));
        for (const double taken : {side, side * span})
            slips.push_back(
                {Slip::NeedlessUpdate, old + training.rate * taken * input(update, id)});
    }
    return slips;
}

double Working::withFirstWeights(const HandStep &step, double value) const
{
    if (step.kind == StepKind::NewWeight)
        return value + m_network[step.id] - weight(step.when, step.id);
    if (step.kind == StepKind::Sum) {
        for (const WeightId link : m_network.weightIds(step.id.neuron))
            value += (m_network[link] - weight(updateOf(step.when), link)) * input(step.when, link);
    }
    return value;
}

std::vector<SlippedValue> Working::slipsOf(const HandStep &step) const
{
    const NeuronId neuron = step.id.neuron;
    const Layer &layer = m_network.layer(neuron.layer);
    const double value = valueOf(step);
    std::vector<SlippedValue> slips;
    if (step.kind == StepKind::Sum && layer.hasBias) {
        slips = {{Slip::NoBias, decimalSum(value, -weight(updateOf(step.when), {neuron, 0}))}};
    } else if (step.kind == StepKind::Output) {
        const double z = earlier(StepKind::Sum, step.when, {neuron});
        if (isBounded(layer.activation) || value != z)
            slips = {{Slip::NoActivation, z}};
        if (isHardLimiter(layer.activation) && z == 0) {
            slips.push_back({Slip::Tie, value == 1 ? lowValue(codingOf(layer.activation)) : 1});
            return slips;
        }
        // The minus of e^−z was lost.
        if (layer.activation == Activation::Sigmoid && z != 0)
            slips.push_back({Slip::Sign, 1 - value});
    } else if (step.kind == StepKind::Delta) {
        slips = slipsOfDelta(step.when, neuron);
    } else if (step.kind == StepKind::NewWeight) {
        slips = slipsOfNewWeight(step.when, step.id);
    }
    if (const double stale = withFirstWeights(step, value); std::abs(stale - value) > 1e-9)
        slips.push_back({Slip::OldWeight, stale});
    if (value != 0)
        slips.push_back({Slip::Sign, -value});
    return slips;
}

} // namespace plab
