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

// With few rows, loops over them cost more than the arithmetic. So the passes are compiled once
// for each count of vectors up to two, where those loops vanish, and once, as 0, for any count.
template <typename Tag, int Vectors>
HWY_INLINE int lanesFor(RowRange rows)
{
    return Vectors > 0 ? Vectors * laneCount<Tag>() : rows.count;
}

// Lanes past the last row are zeroed.
template <typename Tag>
HWY_INLINE void gather(const Matrix &from, RowRange rows, int lanes, double *to)
{
    for (int column = 0; column < from.columns(); ++column, to += kStride) {
        const double *values = from.column(column).data();
        if (rows.order) {
            store(splat<Tag>(0), to + (rows.count - 1) / laneCount<Tag>() * laneCount<Tag>());
            for (int index = 0; index < rows.count; ++index)
                to[index] = values[rows.row(index)];
            continue;
        }
        for (int index = 0; index < lanes; index += laneCount<Tag>()) {
            const auto used = hn::FirstN(Tag(), rows.count - index);
            store(hn::IfThenElseZero(used, load<Tag>(values + rows.first + index)), to + index);
        }
    }
}

template <typename Tag>
HWY_INLINE void settleTies(const Combination &layer, double *sums, int neurons, int rows)
{
    for (int neuron = 0; neuron < neurons; ++neuron, sums += kStride) {
        const double *weights = layer.weights + neuron * layer.outputStep;
        for (int row = 0; row < rows; row += laneCount<Tag>()) {
            // Scaling each term first keeps the tolerance finite for the largest weights.
            Vector<Tag> tolerance = splat<Tag>(0);
            for (int term = 0; term < layer.terms; ++term) {
                const Vector<Tag> value = load<Tag>(layer.values + term * kStride + row);
                const Vector<Tag> share = hn::Mul(splat<Tag>(kTieTolerance * weights[term]), value);
                tolerance = hn::Add(tolerance, hn::Abs(share));
            }
            const Vector<Tag> z = load<Tag>(sums + row);
            store(hn::IfThenZeroElse(hn::Lt(hn::Abs(z), tolerance), z), sums + row);
        }
    }
}

template <typename Tag, int Vectors>
HWY_NOINLINE void forwardPass(const Network &network, const Matrix &inputs, const RowRange &rows,
                              Workspace &workspace)
{
    const int lanes = lanesFor<Tag, Vectors>(rows);
    gather<Tag>(inputs, rows, lanes, workspace.inputs(0) + kStride);
    for (int index = 0; index < network.depth(); ++index) {
        const Layer &layer = network.layer(index);
        const int terms = network.inputsOf(index) + 1;
        const Combination products{.weights = &network.weights()[network.indexOf({{index, 0}, 0})],
                                   .outputStep = terms,
                                   .termStep = 1,
                                   .values = workspace.inputs(index),
                                   .terms = terms};
        double *sums = workspace.sums({index, 0});
        combine<Tag>(products, layer.neurons, lanes,
                     [sums](Vector<Tag> z, int at) HWY_ATTR { store(z, sums + at); });
        if (isHardLimiter(layer.activation))
            settleTies<Tag>(products, sums, layer.neurons, lanes);
        activate<Tag>(layer, sums, workspace.outputs({index, 0}), lanes);
    }
}

// Squared loss: δ = (y − t) f′(z). Cross-entropy cancels the slope: δ = y − t.
// Softmax ties the outputs together, so its δ also holds a sum over all of them.
template <typename Tag>
HWY_INLINE void outputDeltas(const Network &network, Loss loss, int rows, int lanes,
                             Workspace &workspace)
{
    const Layer &layer = network.outputLayer();
    const double *outputs = workspace.outputs({network.depth() - 1, 0});
    const double *targets = workspace.targets();
    double *deltas = workspace.deltas({network.depth() - 1, 0});
    const bool isSoftmax = layer.activation == Activation::Softmax;
    const int end = layer.neurons * kStride;
    for (int row = 0; row < lanes; row += laneCount<Tag>()) {
        Vector<Tag> shared = splat<Tag>(0);
        for (int at = row; isSoftmax && at < end; at += kStride) {
            const Vector<Tag> y = load<Tag>(outputs + at);
            const Vector<Tag> t = load<Tag>(targets + at);
            shared = hn::Add(shared, loss == Loss::Squared ? hn::Mul(y, hn::Sub(y, t)) : t);
        }
        for (int at = row; at < end; at += kStride) {
            const Vector<Tag> y = load<Tag>(outputs + at);
            const Vector<Tag> t = load<Tag>(targets + at);
            Vector<Tag> delta = hn::Sub(y, t);
            if (isSoftmax && loss == Loss::Squared)
                delta = hn::Mul(y, hn::Sub(delta, shared));
            else if (isSoftmax)
                delta = hn::MulSub(y, shared, t);
            else if (loss == Loss::Squared)
                delta = hn::Mul(delta, slopeAt<Tag>(layer.activation, y));
            store(hn::IfThenElseZero(hn::FirstN(Tag(), rows - row), delta), deltas + at);
        }
    }
}

// δ = f′(z) Σ w δ, summed over the neurons that this one feeds.
template <typename Tag>
HWY_INLINE void hiddenDeltas(const Network &network, int index, int rows, Workspace &workspace)
{
    const Layer layer = network.layer(index);
    double *deltas = workspace.deltas({index, 0});
    const double *outputs = workspace.outputs({index, 0});
    combine<Tag>({.weights = &network.weights()[network.indexOf({{index + 1, 0}, 1})],
                  .outputStep = 1,
                  .termStep = layer.neurons + 1,
                  .values = workspace.deltas({index + 1, 0}),
                  .terms = network.layer(index + 1).neurons},
                 layer.neurons, rows, [=](Vector<Tag> sum, int at) HWY_ATTR {
                     store(hn::Mul(sum, slopeAt<Tag>(layer.activation, load<Tag>(outputs + at))),
                           deltas + at);
                 });
}

template <typename Tag, int Vectors>
HWY_NOINLINE void addGradient(const Network &network, Loss loss, const Samples &samples,
                              const RowRange &rows, Workspace &workspace, double *gradient,
                              bool adds)
{
    const int lanes = lanesFor<Tag, Vectors>(rows);
    const int firstLearning = firstLearningLayer(network);
    gather<Tag>(samples.targets, rows, lanes, workspace.targets());
    forwardPass<Tag, Vectors>(network, samples.inputs, rows, workspace);
    outputDeltas<Tag>(network, loss, rows.count, lanes, workspace);
    for (int index = network.depth() - 1; index >= firstLearning; --index) {
        if (index > firstLearning)
            hiddenDeltas<Tag>(network, index - 1, lanes, workspace);
        const Correlation products{.deltas = workspace.deltas({index, 0}),
                                   .values = workspace.inputs(index),
                                   .terms = network.inputsOf(index) + 1,
                                   .result = gradient + network.indexOf({{index, 0}, 0}),
                                   .adds = adds};
        correlate<Tag>(products, lanes, network.layer(index).neurons);
    }
}

void forwardTile(const Network &network, const Matrix &inputs, const RowRange &rows,
                 Workspace &workspace)
{
    const auto pass =
        rows.count <= laneCount<Narrow>() ? forwardPass<Narrow, 1> : forwardPass<Wide, 0>;
    pass(network, inputs, rows, workspace);
}

void addTileGradient(const Network &network, Loss loss, const Samples &samples,
                     const RowRange &rows, Workspace &workspace, double *gradient, bool adds)
{
    const auto pass = rows.count <= laneCount<Narrow>()     ? addGradient<Narrow, 1>
                      : rows.count <= laneCount<Wide>()     ? addGradient<Wide, 1>
                      : rows.count <= 2 * laneCount<Wide>() ? addGradient<Wide, 2>
                                                            : addGradient<Wide, 0>;
    pass(network, loss, samples, rows, workspace, gradient, adds);
}

bool moveWeights(double *weights, const double *rates, const double *gradient, int count,
                 double scale, double limit)
{
    bool isWithin = true;
    const auto move = [&](auto tag, int at) HWY_ATTR {
        const auto rate = hn::Mul(hn::Set(tag, scale), hn::LoadU(tag, rates + at));
        const auto weight =
            hn::Sub(hn::LoadU(tag, weights + at), hn::Mul(rate, hn::LoadU(tag, gradient + at)));
        hn::StoreU(weight, tag, weights + at);
        isWithin &= hn::AllTrue(tag, hn::Le(hn::Abs(weight), hn::Set(tag, limit)));
    };
    int at = 0;
    for (; at + laneCount<Wide>() <= count; at += laneCount<Wide>())
        move(Wide(), at);
    for (; at < count; ++at)
        move(hn::CappedTag<double, 1>(), at);
    return isWithin;
}

bool noneBeyond(const double *values, int count, double limit)
{
    int at = 0;
    auto within = hn::FirstN(Wide(), laneCount<Wide>());
    for (; at + laneCount<Wide>() <= count; at += laneCount<Wide>())
        within = hn::And(within, hn::Le(hn::Abs(load<Wide>(values + at)), splat<Wide>(limit)));
    return hn::AllTrue(Wide(), within)
           && std::all_of(values + at, values + count,
                          [limit](double value) { return std::abs(value) <= limit; });
}

double oneSlope(Activation activation, double output)
{
    return hn::GetLane(slopeAt<Wide>(activation, splat<Wide>(output)));
}

} // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::kernels {

HWY_EXPORT(forwardTile);
HWY_EXPORT(addTileGradient);
HWY_EXPORT(moveWeights);
HWY_EXPORT(noneBeyond);
HWY_EXPORT(oneSlope);

void forward(const Network &network, const Matrix &inputs, RowRange rows, Workspace &workspace)
{
    HWY_DYNAMIC_DISPATCH(forwardTile)(network, inputs, rows, workspace);
}

void sumGradient(const Network &network, Loss loss, const Samples &samples, RowRange rows,
                 Workspace &workspace, std::span<double> gradient,
                 const CancelCheck &checkCancelled)
{
    const auto addTile = HWY_DYNAMIC_DISPATCH(addTileGradient);
    for (int done = 0; done < rows.count; done += kTileRows) {
        if (done > 0 && checkCancelled)
            checkCancelled();
        const RowRange tile{rows.first + done, std::min(kTileRows, rows.count - done), rows.order};
        addTile(network, loss, samples, tile, workspace, gradient.data(), done > 0);
    }
}

bool descend(std::span<double> weights, std::span<const double> rates,
             std::span<const double> gradient, double scale, double limit)
{
    const auto chosen = HWY_DYNAMIC_DISPATCH(moveWeights);
    return chosen(weights.data(), rates.data(), gradient.data(), int(weights.size()), scale, limit);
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
