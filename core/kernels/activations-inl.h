// Compiled once per instruction set, hence Highway's toggling guard in place of #pragma once.
#if defined(PLAB_ACTIVATIONS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PLAB_ACTIVATIONS_INL_H
#undef PLAB_ACTIVATIONS_INL_H
#else
#define PLAB_ACTIVATIONS_INL_H
#endif

#include "kernels/workspace.h"

#include <hwy/highway.h>

#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Each lane holds one row of the data.
using Tag = hn::CappedTag<double, Matrix::kSlack>;
using Vector = hn::Vec<Tag>;

HWY_INLINE int laneCount()
{
    return int(hn::Lanes(Tag()));
}

HWY_INLINE Vector splat(double value)
{
    return hn::Set(Tag(), value);
}

HWY_INLINE Vector load(const double *from)
{
    return hn::LoadU(Tag(), from);
}

HWY_INLINE void store(Vector value, double *to)
{
    hn::StoreU(value, Tag(), to);
}

// eᶻ = scale · (1 + rest). Highway's own Exp and Tanh go through 32-bit integers, and made training
// a third slower than this.
struct Exponential
{
    Vector scale;
    Vector rest;
};

// Of z = factor · sum, for a factor of ±1 or 2, which is exact and delays nothing.
HWY_INLINE Exponential exponential(Vector sum, double factor, double limit)
{
    sum = hn::Min(hn::Max(sum, splat(-limit)), splat(limit));
    const Vector z = hn::Mul(sum, splat(factor));
    // Adding this rounds z / ln 2 to a whole k, and leaves the exponent of 2ᵏ in the lowest bits.
    const Vector shifter = splat(0x1.8p52 + 1023);
    const Vector shifted = hn::MulAdd(sum, splat(factor * std::numbers::log2e), shifter);
    const Vector k = hn::Sub(shifted, shifter);
    const Vector scale =
        hn::BitCast(Tag(), hn::ShiftLeft<52>(hn::BitCast(hn::RebindToUnsigned<Tag>(), shifted)));
    // ln 2 in two parts, the first so short that its product with k is exact.
    const Vector r =
        hn::NegMulAdd(k, splat(0x1.a39ef35793c76p-33), hn::NegMulAdd(k, splat(0x1.62e42feep-1), z));

    // The Taylor series to r¹³, in pairs so that few steps wait for each other. |r| ≤ ½ ln 2.
    const auto pair = [r](double factorial, double next) HWY_ATTR {
        return hn::MulAdd(r, splat(1 / (factorial * next)), splat(1 / factorial));
    };
    const Vector r2 = hn::Mul(r, r);
    const Vector r4 = hn::Mul(r2, r2);
    const Vector low = hn::MulAdd(r2, pair(24, 5), pair(2, 3));
    const Vector middle = hn::MulAdd(r2, pair(40'320, 9), pair(720, 7));
    const Vector high = hn::MulAdd(r2, pair(479'001'600, 13), pair(3'628'800, 11));
    return {scale, hn::MulAdd(r2, hn::MulAdd(r4, hn::MulAdd(r4, high, middle), low), r)};
}

// e to the ±z, plus the addend. Past ±700 the power of two would not be a double.
HWY_INLINE Vector expPlus(Vector z, double sign, double addend)
{
    const Exponential e = exponential(z, sign, 700);
    return hn::MulAdd(e.scale, e.rest, hn::Add(e.scale, splat(addend)));
}

// (e²ᶻ − 1) / (e²ᶻ + 1), with no cancellation near zero.
HWY_INLINE Vector tanhOf(Vector z)
{
    const Exponential e = exponential(z, 2, 20);
    return hn::Div(hn::MulAdd(e.scale, e.rest, hn::Sub(e.scale, splat(1))),
                   hn::MulAdd(e.scale, e.rest, hn::Add(e.scale, splat(1))));
}

// Clamping would turn an undefined sum into a plausible output and hide a divergence.
HWY_INLINE Vector keepUndefined(Vector z, Vector output)
{
    return hn::IfThenElse(hn::Eq(z, z), output, z); // NOLINT(misc-redundant-expression)
}

template <typename Function>
HWY_INLINE void mapSums(const double *sums, double *outputs, int neurons, int rows, Function f)
{
    for (int row = 0; row < rows; row += laneCount()) {
        for (int at = row; at < neurons * kStride; at += kStride) {
            const Vector z = load(sums + at);
            store(keepUndefined(z, f(z)), outputs + at);
        }
    }
}

HWY_INLINE void softmax(const double *sums, double *outputs, int neurons, int rows)
{
    const int end = neurons * kStride;
    for (int row = 0; row < rows; row += laneCount()) {
        Vector largest = load(sums + row);
        for (int at = row; at < end; at += kStride)
            largest = hn::Max(largest, load(sums + at));
        Vector total = splat(0);
        for (int at = row; at < end; at += kStride) {
            const Vector shifted = hn::Sub(load(sums + at), largest);
            const Vector share = keepUndefined(shifted, expPlus(shifted, 1, 0));
            store(share, outputs + at);
            total = hn::Add(total, share);
        }
        for (int at = row; at < end; at += kStride)
            store(hn::Div(load(outputs + at), total), outputs + at);
    }
}

HWY_INLINE void activate(const Layer &layer, const double *sums, double *outputs, int rows)
{
    const int neurons = layer.neurons;
    switch (layer.activation) {
    case Activation::Step:
    case Activation::Sign:
        return mapSums(sums, outputs, neurons, rows, [&layer](Vector z) HWY_ATTR {
            const auto high =
                layer.atZero == AtZero::High ? hn::Ge(z, splat(0)) : hn::Gt(z, splat(0));
            return hn::IfThenElse(high, splat(1), splat(lowValue(codingOf(layer.activation))));
        });
    case Activation::Sigmoid:
        return mapSums(sums, outputs, neurons, rows,
                       [](Vector z) HWY_ATTR { return hn::Div(splat(1), expPlus(z, -1, 1)); });
    case Activation::Tanh:
        return mapSums(sums, outputs, neurons, rows, [](Vector z) HWY_ATTR { return tanhOf(z); });
    case Activation::Relu:
        return mapSums(sums, outputs, neurons, rows, [](Vector z) HWY_ATTR {
            return hn::IfThenElseZero(hn::Gt(z, splat(0)), z);
        });
    case Activation::Linear:
        return mapSums(sums, outputs, neurons, rows, [](Vector z) HWY_ATTR { return z; });
    case Activation::Softmax:
        return softmax(sums, outputs, neurons, rows);
    }
}

// Every slope needed here can be had from the output y, without the sum.
HWY_INLINE Vector slopeAt(Activation activation, Vector y)
{
    switch (activation) {
    case Activation::Sigmoid:
    case Activation::Softmax:
        return hn::Mul(y, hn::Sub(splat(1), y));
    case Activation::Tanh:
        return hn::NegMulAdd(y, y, splat(1));
    case Activation::Relu:
        return hn::IfThenElseZero(hn::Gt(y, splat(0)), splat(1));
    case Activation::Linear:
        return splat(1);
    default:
        return splat(0);
    }
}

} // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
