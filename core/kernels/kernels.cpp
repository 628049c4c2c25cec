#include "kernels.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/kernels.cpp"
#include <hwy/foreach_target.h>

#include "kernels/products-inl.h"

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

// Lanes past the last row are zeroed.
HWY_INLINE void gather(const Matrix &from, RowRange rows, double *to)
{
    for (int column = 0; column < from.columns(); ++column, to += kStride) {
        const double *values = from.column(column).data();
        if (rows.order) {
            store(splat(0), to + (rows.count - 1) / laneCount() * laneCount());
            for (int index = 0; index < rows.count; ++index)
                to[index] = values[rows.row(index)];
            continue;
        }
        for (int index = 0; index < rows.count; index += laneCount()) {
            const auto used = hn::FirstN(Tag(), rows.count - index);
            store(hn::IfThenElseZero(used, load(values + rows.first + index)), to + index);
        }
    }
}

HWY_INLINE void settleTies(const Combination &layer, int neurons, int rows)
{
    for (int neuron = 0; neuron < neurons; ++neuron) {
        const double *weights = layer.weights + neuron * layer.outputStep;
        double *sums = layer.result + neuron * kStride;
        for (int row = 0; row < rows; row += laneCount()) {
            // Scaling each term first keeps the tolerance finite for the largest weights.
            Vector tolerance = splat(0);
            for (int term = 0; term < layer.terms; ++term) {
                const Vector value = load(layer.values + term * kStride + row);
                const Vector share = hn::Mul(splat(kTieTolerance * weights[term]), value);
                tolerance = hn::Add(tolerance, hn::Abs(share));
            }
            const Vector z = load(sums + row);
            store(hn::IfThenZeroElse(hn::Lt(hn::Abs(z), tolerance), z), sums + row);
        }
    }
}

void forwardTile(const Network &network, const Matrix &inputs, RowRange rows, Workspace &workspace)
{
    gather(inputs, rows, workspace.inputs(0) + kStride);
    for (int index = 0; index < network.depth(); ++index) {
        const Layer &layer = network.layer(index);
        const int terms = network.inputsOf(index) + 1;
        const Combination sums{.weights = &network.weights()[network.indexOf({{index, 0}, 0})],
                               .outputStep = terms,
                               .termStep = 1,
                               .values = workspace.inputs(index),
                               .terms = terms,
                               .result = workspace.sums({index, 0})};
        combine(sums, layer.neurons, rows.count);
        if (isHardLimiter(layer.activation))
            settleTies(sums, layer.neurons, rows.count);
        activate(layer, sums.result, workspace.outputs({index, 0}), rows.count);
    }
}

// Squared loss: δ = (y − t) f′(z). Cross-entropy cancels the slope: δ = y − t.
// Softmax ties the outputs together, so its δ also holds a sum over all of them.
HWY_INLINE void outputDeltas(const Network &network, Loss loss, int rows, Workspace &workspace)
{
    const Layer &layer = network.outputLayer();
    const double *outputs = workspace.outputs({network.depth() - 1, 0});
    const double *targets = workspace.targets();
    double *deltas = workspace.deltas({network.depth() - 1, 0});
    const bool isSoftmax = layer.activation == Activation::Softmax;
    const int end = layer.neurons * kStride;
    for (int row = 0; row < rows; row += laneCount()) {
        Vector shared = splat(0);
        for (int at = row; isSoftmax && at < end; at += kStride) {
            const Vector y = load(outputs + at);
            const Vector t = load(targets + at);
            shared = hn::Add(shared, loss == Loss::Squared ? hn::Mul(y, hn::Sub(y, t)) : t);
        }
        for (int at = row; at < end; at += kStride) {
            const Vector y = load(outputs + at);
            const Vector t = load(targets + at);
            Vector delta = hn::Sub(y, t);
            if (isSoftmax && loss == Loss::Squared)
                delta = hn::Mul(y, hn::Sub(delta, shared));
            else if (isSoftmax)
                delta = hn::MulSub(y, shared, t);
            else if (loss == Loss::Squared)
                delta = hn::Mul(delta, slopeAt(layer.activation, y));
            store(hn::IfThenElseZero(hn::FirstN(Tag(), rows - row), delta), deltas + at);
        }
    }
}

// δ = f′(z) Σ w δ, summed over the neurons that this one feeds.
HWY_INLINE void hiddenDeltas(const Network &network, int index, int rows, Workspace &workspace)
{
    const Layer &layer = network.layer(index);
    double *deltas = workspace.deltas({index, 0});
    combine({.weights = &network.weights()[network.indexOf({{index + 1, 0}, 1})],
             .outputStep = 1,
             .termStep = layer.neurons + 1,
             .values = workspace.deltas({index + 1, 0}),
             .terms = network.layer(index + 1).neurons,
             .result = deltas},
            layer.neurons, rows);
    const double *outputs = workspace.outputs({index, 0});
    for (int row = 0; row < rows; row += laneCount()) {
        for (int at = row; at < layer.neurons * kStride; at += kStride) {
            const Vector slope = slopeAt(layer.activation, load(outputs + at));
            store(hn::Mul(load(deltas + at), slope), deltas + at);
        }
    }
}

void sumGradientOverTiles(const Network &network, Loss loss, const Samples &samples, RowRange rows,
                          Workspace &workspace, double *gradient)
{
    const int firstLearning = firstLearningLayer(network);
    for (int done = 0; done < rows.count; done += kTileRows) {
        const RowRange tile{rows.first + done, std::min(kTileRows, rows.count - done), rows.order};
        gather(samples.targets, tile, workspace.targets());
        forwardTile(network, samples.inputs, tile, workspace);
        outputDeltas(network, loss, tile.count, workspace);
        for (int index = network.depth() - 1; index >= firstLearning; --index) {
            if (index > firstLearning)
                hiddenDeltas(network, index - 1, tile.count, workspace);
            correlate({.deltas = workspace.deltas({index, 0}),
                       .values = workspace.inputs(index),
                       .terms = network.inputsOf(index) + 1,
                       .rows = tile.count,
                       .result = gradient + network.indexOf({{index, 0}, 0}),
                       .adds = done > 0},
                      network.layer(index).neurons);
        }
    }
}

bool noneBeyond(const double *values, int count, double limit)
{
    int at = 0;
    auto within = hn::FirstN(Tag(), laneCount());
    for (; at + laneCount() <= count; at += laneCount())
        within = hn::And(within, hn::Le(hn::Abs(load(values + at)), splat(limit)));
    return hn::AllTrue(Tag(), within)
           && std::all_of(values + at, values + count,
                          [limit](double value) { return std::abs(value) <= limit; });
}

double oneSlope(Activation activation, double output)
{
    return hn::GetLane(slopeAt(activation, splat(output)));
}

} // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::kernels {

HWY_EXPORT(forwardTile);
HWY_EXPORT(sumGradientOverTiles);
HWY_EXPORT(noneBeyond);
HWY_EXPORT(oneSlope);

void forward(const Network &network, const Matrix &inputs, RowRange rows, Workspace &workspace)
{
    HWY_DYNAMIC_DISPATCH(forwardTile)(network, inputs, rows, workspace);
}

void sumGradient(const Network &network, Loss loss, const Samples &samples, RowRange rows,
                 Workspace &workspace, std::span<double> gradient)
{
    const auto chosen = HWY_DYNAMIC_DISPATCH(sumGradientOverTiles);
    chosen(network, loss, samples, rows, workspace, gradient.data());
}

bool allWithin(std::span<const double> values, double limit)
{
    return HWY_DYNAMIC_DISPATCH(noneBeyond)(values.data(), int(values.size()), limit);
}

double slope(Activation activation, double output)
{
    return HWY_DYNAMIC_DISPATCH(oneSlope)(activation, output);
}

void forEachInstructionSet(const std::function<void(std::string_view name)> &callback)
{
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        callback(hwy::TargetName(target));
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace plab::kernels
#endif
