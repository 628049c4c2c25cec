#include "optimizer.h"

#include "kernels/kernels.h"

#include <algorithm>
#include <cmath>

// Highway compiles the first part of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "learning/optimizer.cpp"
#include <hwy/foreach_target.h>

#include "kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {

using namespace kernels::HWY_NAMESPACE;

// From the gradient g to what the rate multiplies, for the weights from index i on.
template <typename Tag>
HWY_INLINE Lanes<Tag> direction(const Descent::Step &step, int i, Lanes<Tag> w)
{
    using Values = Lanes<Tag>;
    Values g = step.share * Values::load(step.gradient + i);
    // Penalties: g ← g + l2 · w + l1 · sign(w)
    if (step.l1 != 0 || step.l2 != 0) {
        const Values sign = where<Tag>(w > 0, 1, where<Tag>(w < 0, -1, 0));
        g = g + Values::load(step.penalised + i) * (step.l2 * w + step.l1 * sign);
    }
    switch (step.optimizer) {
    case Optimizer::Sgd: break;
    case Optimizer::Momentum:
        // v ← momentum · v + g
        g = step.momentum * Values::load(step.velocity + i) + g;
        g.store(step.velocity + i);
        break;
    case Optimizer::Adam: {
        // Running means of g and g², each corrected for having started at zero
        const Values m =
            Descent::kBeta1 * Values::load(step.velocity + i) + (1 - Descent::kBeta1) * g;
        const Values v =
            Descent::kBeta2 * Values::load(step.squares + i) + (1 - Descent::kBeta2) * g * g;
        m.store(step.velocity + i);
        v.store(step.squares + i);
        return m * step.meanCorrection / (sqrt(v * step.squareCorrection) + Descent::kEpsilon);
    }
    }
    return g;
}

// w ← w − rate · direction, on as many whole vectors as there are from index i on. Returns whether
// those weights are then within ±limit.
template <typename Tag>
HWY_INLINE bool descendFrom(const Descent::Step &step, int &i, int count)
{
    using Values = Lanes<Tag>;
    hn::Mask<Tag> isWithin = Values() == 0;
    for (; i + Values::kCount <= count; i += Values::kCount) {
        Values w = Values::load(step.weights + i);
        const Values rate = Values::load(step.rates + i);
        if (step.prunes) {
            direction(step, i, w).store(step.gradient + i);
            continue;
        }
        w = step.isPlain ? w - step.share * rate * Values::load(step.gradient + i)
                         : w - rate * direction(step, i, w);
        w.store(step.weights + i);
        isWithin = hn::And(isWithin, abs(w) <= step.limit);
    }
    return hn::AllTrue(Tag(), isWithin);
}

bool descend(const Descent::Step &given, int count)
{
    // The compiler can tell that storing a weight does not change this copy.
    const Descent::Step step = given;
    int i = 0;
    const bool isWithin = descendFrom<Wide>(step, i, count);
    return descendFrom<Single>(step, i, count) && isWithin;
}

} // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab {

HWY_EXPORT(descend);

Descent::Descent(const Setup &setup, double limit)
    : m_training(setup.training), m_rates(setup.network.weights().size()),
      m_penalised(m_rates.size())
{
    for (const WeightId id : setup.network.weightIds()) {
        m_rates[setup.network.indexOf(id)] = setup.trains(id) ? m_training.rate : 0;
        m_penalised[setup.network.indexOf(id)] = id.input > 0 ? 1 : 0;
    }
    m_step = {.optimizer = m_training.optimizer,
              .momentum = m_training.momentum,
              .l1 = m_training.l1Prunes ? 0 : m_training.l1,
              .l2 = m_training.l2,
              .limit = limit,
              .rates = m_rates.data(),
              .penalised = m_penalised.data()};
}

bool Descent::isPlain(const Training &training, const OptimizerState &state)
{
    return training.isPlainDescent() && state.pruned.empty();
}

bool Descent::update(std::span<double> weights, std::span<double> gradient, double share,
                     OptimizerState &state)
{
    m_step.weights = weights.data();
    m_step.gradient = gradient.data();
    m_step.share = share;
    m_step.isPlain = isPlain(m_training, state);
    m_step.prunes = m_training.l1Prunes && (m_training.l1 != 0 || !state.pruned.empty());
    if (m_training.optimizer != Optimizer::Sgd) {
        state.velocity.resize(weights.size());
        m_step.velocity = state.velocity.data();
    }
    if (m_training.optimizer == Optimizer::Adam) {
        state.squares.resize(weights.size());
        m_step.squares = state.squares.data();
        ++state.updates;
        m_step.meanCorrection = 1 / (1 - std::pow(kBeta1, double(state.updates)));
        m_step.squareCorrection = 1 / (1 - std::pow(kBeta2, double(state.updates)));
    }
    const bool isWithin = HWY_DYNAMIC_DISPATCH(descend)(m_step, int(weights.size()));
    if (!m_step.prunes)
        return isWithin;
    descendAndPrune(weights, gradient, state.pruned);
    return kernels::allWithin(weights, m_step.limit);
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
        const double sign = (weights[i] > 0 ? 1 : 0) - (weights[i] < 0 ? 1 : 0);
        weights[i] = moved - m_penalised[i] * m_rates[i] * m_training.l1 * sign;
        if (moved * weights[i] < 0) {
            weights[i] = 0;
            pruned.push_back(i);
        }
    }
    std::inplace_merge(pruned.begin(), pruned.begin() + earlier, pruned.end());
}

} // namespace plab
#endif
