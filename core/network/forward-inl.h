// The forward pass: z = b + Σ wᵢxᵢ and y = f(z), layer by layer.
//
// A Layout says how the numbers lie in memory, so that many are computed at once; see kernels. In
// the loops below, "at" steps through a layer's neurons, and at(z) reads z there.

// This file is compiled once for each instruction set, so it has Highway's toggling guard.
#if defined(PLAB_FORWARD_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PLAB_FORWARD_INL_H
#undef PLAB_FORWARD_INL_H
#else
#define PLAB_FORWARD_INL_H
#endif

#include "kernels/singlerow-inl.h"
#include "kernels/tile-inl.h"
#include "network/workspace.h"

#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {

using namespace kernels::HWY_NAMESPACE;

template <typename Tag>
struct Activated
{
    Lanes<Tag> value; // y = f(z)
    Lanes<Tag> slope; // f′(z)
};

// Whether a hard limiter gives its high output. The sum may be one number or lanes.
template <typename Sum>
HWY_INLINE auto isHigh(AtZero atZero, Sum z)
{
    return atZero == AtZero::High ? z >= 0 : z > 0;
}

// Every activation function, beside its slope.
template <typename Tag>
HWY_INLINE Activated<Tag> activation(Activation kind, AtZero atZero, Lanes<Tag> z)
{

    Lanes<Tag> y;
    switch (kind) {
    case Activation::Step: return {where<Tag>(isHigh(atZero, z), 1, 0), 0};
    case Activation::Sign: return {where<Tag>(isHigh(atZero, z), 1, -1), 0};
    case Activation::Softmax: // One output against a rival at zero is the sigmoid. See softmax().
    case Activation::Sigmoid: y = 1 / (exp(-z) + 1); return {y, y * (1 - y)};
    case Activation::BipolarSigmoid: y = 2 / (exp(-z) + 1) - 1; return {y, 0.5 * (1 - y * y)};
    case Activation::Tanh: {
        const Exponential<Tag> e = exp(z + z);
        y = (e - 1) / (e + 1);
        return {y, 1 - y * y};
    }
    case Activation::Relu: return {where<Tag>(z > 0, z, 0), where<Tag>(z > 0, 1, 0)};
    case Activation::LeakyRelu:
        return {where<Tag>(z > 0, z, kLeak * z), where<Tag>(z > 0, 1, kLeak)};
    case Activation::Linear: break;
    }
    return {z, 1};
}

// An undefined sum gives an undefined output. A plausible one would hide that training diverged.
template <typename Tag>
HWY_INLINE Lanes<Tag> unlessUndefined(Lanes<Tag> z, Lanes<Tag> y)
{
    return where<Tag>(z == z, y, z); // NOLINT(misc-redundant-expression)
}

// z = b + Σ wᵢxᵢ
template <typename Layout>
HWY_INLINE void weightedSums(const Layout &layout, const LayerSpace &layer)
{
    layout.multiply(layer.w, layer.x, layer.z);
    if (isHardLimiter(layer.activation))
        layout.zeroTinySums(layer.w, layer.x, layer.z, kTieTolerance, layer.slope);
}

// y = f(z), and f′(z) for the backward pass
template <typename Layout>
HWY_INLINE void activate(const Layout &layout, const LayerSpace layer, Activation kind)
{
    for (int group = 0; group < layout.groups(); ++group) {
        for (auto at = layout.first(group, layer.neurons); at; ++at) {
            const auto z = at(layer.z);
            const auto [y, slope] = activation(kind, layer.atZero, z);
            layout.set(at, layer.y, unlessUndefined(z, y));
            at.store(layer.slope, slope);
        }
    }
}

// yⱼ = exp(zⱼ) / Σₖ exp(zₖ). Taking the largest sum off each changes nothing, but cannot overflow.
template <typename Layout>
HWY_INLINE void softmax(const Layout &layout, const LayerSpace &layer)
{
    for (int group = 0; group < layout.groups(); ++group) {
        const auto first = layout.first(group, layer.neurons);
        typename Layout::Values largest = -INFINITY;
        for (auto at = first; at; ++at)
            largest = max(largest, at.orInPadding(at(layer.z), -INFINITY));
        largest = layout.finishMax(largest);
        typename Layout::Values total = 0;
        for (auto at = first; at; ++at) {
            const auto z = at(layer.z) - largest;
            const auto power = at.orInPadding(unlessUndefined(z, exp(z).value()), 0);
            layout.set(at, layer.y, power);
            total = total + power;
        }
        total = layout.finishSum(total);
        for (auto at = first; at; ++at)
            layout.set(at, layer.y, at(layer.y) / total);
    }
}

template <typename Layout>
HWY_INLINE void forwardPass(const Layout &layout, std::span<const LayerSpace> layers)
{
    for (const LayerSpace &layer : layers) {
        weightedSums(layout, layer);
        if (layer.activation == Activation::Softmax)
            softmax(layout, layer);
        // Naming the commonest two lets the compiler drop the other cases from their loops.
        else if (layer.activation == Activation::Tanh)
            activate(layout, layer, Activation::Tanh);
        else if (layer.activation == Activation::Sigmoid)
            activate(layout, layer, Activation::Sigmoid);
        else
            activate(layout, layer, layer.activation);
    }
}

// Copies some rows of a matrix into a tile's columns.
template <typename Tile>
HWY_INLINE void gather(const Tile &tile, const Matrix &from, const RowRange &rows, double *to)
{
    for (int column = 0; column < from.columns(); ++column, to += kernels::kStride)
        tile.gather(from.column(column).data(), rows.first, rows.order, to);
}

} // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
