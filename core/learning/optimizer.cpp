#include "optimizer.h"

#include "kernels/kernels.h"

#include <algorithm>
#include <cmath>

namespace plab {

namespace {

double signOf(double weight)
{
    return (weight > 0 ? 1 : 0) - (weight < 0 ? 1 : 0);
}

// v ← momentum · v + g
void applyMomentum(double momentum, std::span<double> gradient, OptimizerState &state)
{
    state.velocity.resize(gradient.size());
    for (std::size_t i = 0; i < gradient.size(); ++i)
        gradient[i] = state.velocity[i] = momentum * state.velocity[i] + gradient[i];
}

void applyAdam(std::span<double> gradient, OptimizerState &state)
{
    constexpr double kBeta1 = 0.9;
    constexpr double kBeta2 = 0.999;
    constexpr double kEpsilon = 1e-8;
    state.velocity.resize(gradient.size());
    state.squares.resize(gradient.size());
    ++state.updates;
    const double meanCorrection = 1 / (1 - std::pow(kBeta1, double(state.updates)));
    const double squareCorrection = 1 / (1 - std::pow(kBeta2, double(state.updates)));
    for (std::size_t i = 0; i < gradient.size(); ++i) {
        const double g = gradient[i];
        state.velocity[i] = kBeta1 * state.velocity[i] + (1 - kBeta1) * g;
        state.squares[i] = kBeta2 * state.squares[i] + (1 - kBeta2) * g * g;
        gradient[i] = state.velocity[i] * meanCorrection
                      / (std::sqrt(state.squares[i] * squareCorrection) + kEpsilon);
    }
}

} // namespace

Descent::Descent(const Network &network, const Training &training, double limit)
    : m_training(training), m_limit(limit)
{
    for (const WeightId id : network.weightIds()) {
        m_rates.push_back(network.layer(id.neuron.layer).learns(id.input) ? training.rate : 0);
        m_penalised.push_back(id.input > 0 ? 1 : 0);
    }
}

bool Descent::update(std::span<double> weights, std::span<double> gradient, int rows,
                     OptimizerState &state) const
{
    const double perRow = 1.0 / rows;
    const bool prunes = m_training.l1Prunes && (m_training.l1 != 0 || !state.pruned.empty());
    const double l1 = prunes ? 0 : m_training.l1;
    const bool hasPenalty = l1 != 0 || m_training.l2 != 0;
    // Plain descent takes the mean in its last loop, which is then its only one.
    const bool isPlain = !hasPenalty && !prunes && m_training.optimizer == Optimizer::Sgd;
    for (double &slope : isPlain ? std::span<double>() : gradient)
        slope *= perRow;
    if (hasPenalty) {
        for (std::size_t i = 0; i < weights.size(); ++i)
            gradient[i] += m_penalised[i] * (m_training.l2 * weights[i] + l1 * signOf(weights[i]));
    }
    if (m_training.optimizer == Optimizer::Momentum)
        applyMomentum(m_training.momentum, gradient, state);
    else if (m_training.optimizer == Optimizer::Adam)
        applyAdam(gradient, state);
    if (!prunes)
        return kernels::descend(weights, m_rates, gradient, isPlain ? perRow : 1, m_limit);
    descendAndPrune(weights, gradient, state.pruned);
    return kernels::allWithin(weights, m_limit);
}

// The penalty goes by the sign from before the update. So a weight that starts at zero, or that
// the loss itself carries across zero, is not pruned.
void Descent::descendAndPrune(std::span<double> weights, std::span<const double> gradient,
                              std::vector<int> &pruned) const
{
    const std::ptrdiff_t earlier = std::ssize(pruned);
    std::ptrdiff_t passed = 0;
    for (int i = 0; i < std::ssize(weights); ++i) {
        if (passed < earlier && pruned[passed] == i) {
            ++passed;
            continue;
        }
        const double moved = weights[i] - m_rates[i] * gradient[i];
        weights[i] = moved - m_penalised[i] * m_rates[i] * m_training.l1 * signOf(weights[i]);
        if (moved * weights[i] < 0) {
            weights[i] = 0;
            pruned.push_back(i);
        }
    }
    std::inplace_merge(pruned.begin(), pruned.begin() + earlier, pruned.end());
}

} // namespace plab
