#include "perceptron.h"

#include <cmath>

// Highway compiles the first part of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "learning/perceptron.cpp"
#include <hwy/foreach_target.h>

#include "learning/decimal-inl.h"
#include "network/forward-inl.h"

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {

// Perceptron, by the error:   t − y
// Perceptron, by the target:  s on a mistake, where s is +1 for the high target and −1 for the low.
//                             With a margin, s · z ≤ margin is a mistake too.
// Hebb:                       t
template <typename Row>
HWY_INLINE double factorOf(const Training &training, const LayerSpace &layer, int neuron, double t,
                           double low)
{
    if (training.rule == Rule::Hebb)
        return t;
    const auto [z, tiny] = Row::sumOf(layer.w.row(neuron), layer.x, layer.w.terms, kTieTolerance);
    const double y = isHigh(layer.atZero, z) ? 1 : low;
    if (training.update == Update::Error)
        return t - y;
    const double s = t == 1 ? 1 : -1;
    const bool isWithinMargin = training.margin && s * z <= *training.margin + tiny;
    return y != t || isWithinMargin ? s : 0;
}

// w ← w + rate · factor · x. Returns whether all the weights are then within ±limit.
template <typename Row>
HWY_INLINE bool update(double *w, const double *rates, double factor, const LayerSpace &layer,
                       double limit, const PowersOfTen &ten)
{
    using Tag = typename Row::Tag;
    bool isWithin = true;
    for (auto at = Row::first(0, layer.w.terms); at; ++at) {
        const auto change = at(rates) * factor * at(layer.x);
        const auto moved = where<Tag>(change == 0, at(w), decimalSum(at(w), change, ten));
        at.store(w, moved);
        isWithin &= hn::AllTrue(Tag(), abs(moved) <= limit);
    }
    return isWithin;
}

// The last layer's inputs come through any layers before it.
HWY_NOINLINE void passHiddenLayers(const Workspace &workspace)
{
    forwardPass(SingleRow<Wide>(), std::span(workspace.layers).first(workspace.layers.size() - 1));
}

template <typename Row>
RowsLearned learnEachRowIn(RowWorkspace &workspace, const Setup &setup, const RowRange rows,
                           double limit)
{
    constexpr int kRowsAhead = 4;
    const int last = setup.network.depth() - 1;
    const LayerSpace &layer = workspace.layers[last];
    const double low = lowValue(codingOf(layer.activation));
    const Training training = setup.training;
    const int stride = workspace.layers.front().w.stride;
    const double *inputs = setup.data->paddedInputs();
    const Matrix &targets = setup.data->training().targets;
    const PowersOfTen &ten = PowersOfTen::table();
    RowsLearned learned;
    for (; learned.rows < rows.count; ++learned.rows) {
        workspace.selectRow(inputs, targets, rows.row(learned.rows));
        // A shuffled row is seldom in the cache, and after a mistake nothing hides the wait for it.
        if (learned.rows + kRowsAhead < rows.count)
            Row::prefetch(inputs + std::size_t(rows.row(learned.rows + kRowsAhead)) * stride,
                          stride);
        if (last > 0)
            passHiddenLayers(workspace);
        bool isMistake = false;
        bool isWithin = true;
        for (int neuron = 0; neuron < layer.neurons; ++neuron) {
            const double factor = factorOf<Row>(training, layer, neuron, workspace.t[neuron], low);
            if (factor == 0)
                continue;
            isMistake = training.rule == Rule::Perceptron;
            isWithin &= update<Row>(workspace.weights(last) + neuron * layer.w.stride,
                                    workspace.rates(last), factor, layer, limit, ten);
        }
        learned.mistakes += isMistake ? 1 : 0;
        if (!isWithin)
            break;
    }
    return learned;
}

bool isNarrow(const LayerSpace &layer)
{
    return layer.w.terms <= Lanes<Narrow>::kCount;
}

// NOLINTBEGIN(misc-redundant-expression): on a processor with short vectors, Narrow is Wide.
RowsLearned learnEachRow(RowWorkspace &workspace, const Setup &setup, RowRange rows, double limit)
{
    const auto learn = isNarrow(workspace.layers.back()) ? learnEachRowIn<SingleRow<Narrow>>
                                                         : learnEachRowIn<SingleRow<Wide>>;
    return learn(workspace, setup, rows, limit);
}

void findFactors(const Workspace &workspace, const Training &training, std::span<double> factors)
{
    passHiddenLayers(workspace);
    const LayerSpace &layer = workspace.layers.back();
    const double low = lowValue(codingOf(layer.activation));
    for (int neuron = 0; neuron < layer.neurons; ++neuron) {
        const double t = workspace.t[neuron];
        factors[neuron] = isNarrow(layer)
                              ? factorOf<SingleRow<Narrow>>(training, layer, neuron, t, low)
                              : factorOf<SingleRow<Wide>>(training, layer, neuron, t, low);
    }
}

// NOLINTEND(misc-redundant-expression)

} // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab {

HWY_EXPORT(learnEachRow);
HWY_EXPORT(findFactors);

std::vector<double> updateFactors(const Setup &setup, int row)
{
    RowWorkspace workspace(setup.network);
    workspace.selectRow(setup.data->paddedInputs(), setup.data->training().targets, row);
    std::vector<double> factors(setup.network.outputLayer().neurons);
    HWY_DYNAMIC_DISPATCH(findFactors)(workspace, setup.training, factors);
    return factors;
}

RowsLearned learnRowByRow(RowWorkspace &workspace, const Setup &setup, RowRange rows, double limit)
{
    return HWY_DYNAMIC_DISPATCH(learnEachRow)(workspace, setup, rows, limit);
}

} // namespace plab
#endif
