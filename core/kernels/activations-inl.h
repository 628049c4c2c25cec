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
using Wide = hn::CappedTag<double, Matrix::kSlack>;
// For a few rows, where a wider vector would only take longer to divide and to add up.
using Narrow = hn::CappedTag<double, 4>;

template <typename Tag>
using Vector = hn::Vec<Tag>;

template <typename Tag>
HWY_INLINE int laneCount()
{
    return int(hn::Lanes(Tag()));
}

template <typename Tag>
HWY_INLINE Vector<Tag> splat(double value)
{
    return hn::Set(Tag(), value);
}

template <typename Tag>
HWY_INLINE Vector<Tag> load(const double *from)
{
    return hn::LoadU(Tag(), from);
}

template <typename Values>
HWY_INLINE void store(Values value, double *to)
{
    hn::StoreU(value, hn::DFromV<Values>(), to);
}

// eᶻ = scale · (1 + rest). Highway's own Exp and Tanh go through 32-bit integers, and made training
// a third slower than this.
template <typename Tag>
struct Exponential
{
    Vector<Tag> scale;
    Vector<Tag> rest;
};

// Of z = factor · sum, for a factor of ±1 or 2, which is exact and delays nothing.
template <typename Tag>
HWY_INLINE Exponential<Tag> exponential(Vector<Tag> sum, double factor, double limit)
{
    sum = hn::Min(hn::Max(sum, splat<Tag>(-limit)), splat<Tag>(limit));
    const Vector<Tag> z = hn::Mul(sum, splat<Tag>(factor));
    // Adding this rounds z / ln 2 to a whole k, and leaves the exponent of 2ᵏ in the lowest bits.
    const Vector<Tag> shifter = splat<Tag>(0x1.8p52 + 1023);
    const Vector<Tag> shifted = hn::MulAdd(sum, splat<Tag>(factor * std::numbers::log2e), shifter);
    const Vector<Tag> k = hn::Sub(shifted, shifter);
    const Vector<Tag> scale =
        hn::BitCast(Tag(), hn::ShiftLeft<52>(hn::BitCast(hn::RebindToUnsigned<Tag>(), shifted)));
    // ln 2 in two parts, the first so short that its product with k is exact.
    const Vector<Tag> r = hn::NegMulAdd(k, splat<Tag>(0x1.a39ef35793c76p-33),
                                        hn::NegMulAdd(k, splat<Tag>(0x1.62e42feep-1), z));

    // The Taylor series to r¹³, in pairs so that few steps wait for each other. |r| ≤ ½ ln 2.
    const auto pair = [r](double factorial, double next) HWY_ATTR {
        return hn::MulAdd(r, splat<Tag>(1 / (factorial * next)), splat<Tag>(1 / factorial));
    };
    const Vector<Tag> r2 = hn::Mul(r, r);
    const Vector<Tag> r4 = hn::Mul(r2, r2);
    const Vector<Tag> low = hn::MulAdd(r2, pair(24, 5), pair(2, 3));
    const Vector<Tag> middle = hn::MulAdd(r2, pair(40'320, 9), pair(720, 7));
    const Vector<Tag> high = hn::MulAdd(r2, pair(479'001'600, 13), pair(3'628'800, 11));
    return {scale, hn::MulAdd(r2, hn::MulAdd(r4, hn::MulAdd(r4, high, middle), low), r)};
}

// e to the ±z, plus the addend. Past ±700 the power of two would not be a double.
template <typename Tag>
HWY_INLINE Vector<Tag> expPlus(Vector<Tag> z, double sign, double addend)
{
    const auto e = exponential<Tag>(z, sign, 700);
    return hn::MulAdd(e.scale, e.rest, hn::Add(e.scale, splat<Tag>(addend)));
}

// (e²ᶻ − 1) / (e²ᶻ + 1), with no cancellation near zero.
template <typename Tag>
HWY_INLINE Vector<Tag> tanhOf(Vector<Tag> z)
{
    const auto e = exponential<Tag>(z, 2, 20);
    return hn::Div(hn::MulAdd(e.scale, e.rest, hn::Sub(e.scale, splat<Tag>(1))),
                   hn::MulAdd(e.scale, e.rest, hn::Add(e.scale, splat<Tag>(1))));
}

// Clamping would turn an undefined sum into a plausible output and hide a divergence.
template <typename Tag>
HWY_INLINE Vector<Tag> keepUndefined(Vector<Tag> z, Vector<Tag> output)
{
    return hn::IfThenElse(hn::Eq(z, z), output, z); // NOLINT(misc-redundant-expression)
}

template <typename Tag, typename Function>
HWY_INLINE void mapSums(const double *sums, double *outputs, int neurons, int rows, Function f)
{
    for (int row = 0; row < rows; row += laneCount<Tag>()) {
        for (int at = row; at < neurons * kStride; at += kStride) {
            const Vector<Tag> z = load<Tag>(sums + at);
            store(keepUndefined<Tag>(z, f(z)), outputs + at);
        }
    }
}

template <typename Tag>
HWY_INLINE void softmax(const double *sums, double *outputs, int neurons, int rows)
{
    const int end = neurons * kStride;
    for (int row = 0; row < rows; row += laneCount<Tag>()) {
        Vector<Tag> largest = load<Tag>(sums + row);
        for (int at = row; at < end; at += kStride)
            largest = hn::Max(largest, load<Tag>(sums + at));
        Vector<Tag> total = splat<Tag>(0);
        for (int at = row; at < end; at += kStride) {
            const Vector<Tag> shifted = hn::Sub(load<Tag>(sums + at), largest);
            const Vector<Tag> share = keepUndefined<Tag>(shifted, expPlus<Tag>(shifted, 1, 0));
            store(share, outputs + at);
            total = hn::Add(total, share);
        }
        for (int at = row; at < end; at += kStride)
            store(hn::Div(load<Tag>(outputs + at), total), outputs + at);
    }
}

template <typename Tag>
HWY_INLINE void activate(const Layer &layer, const double *sums, double *outputs, int rows)
{
    const int neurons = layer.neurons;
    switch (layer.activation) {
    case Activation::Step:
    case Activation::Sign:
        return mapSums<Tag>(sums, outputs, neurons, rows, [&layer](Vector<Tag> z) HWY_ATTR {
            const auto high =
                layer.atZero == AtZero::High ? hn::Ge(z, splat<Tag>(0)) : hn::Gt(z, splat<Tag>(0));
            return hn::IfThenElse(high, splat<Tag>(1),
                                  splat<Tag>(lowValue(codingOf(layer.activation))));
        });
    case Activation::Sigmoid:
        return mapSums<Tag>(sums, outputs, neurons, rows, [](Vector<Tag> z) HWY_ATTR {
            return hn::Div(splat<Tag>(1), expPlus<Tag>(z, -1, 1));
        });
    case Activation::Tanh:
        return mapSums<Tag>(sums, outputs, neurons, rows,
                            [](Vector<Tag> z) HWY_ATTR { return tanhOf<Tag>(z); });
    case Activation::Relu:
        return mapSums<Tag>(sums, outputs, neurons, rows, [](Vector<Tag> z) HWY_ATTR {
            return hn::IfThenElseZero(hn::Gt(z, splat<Tag>(0)), z);
        });
    case Activation::Linear:
        return mapSums<Tag>(sums, outputs, neurons, rows, [](Vector<Tag> z) HWY_ATTR { return z; });
    case Activation::Softmax: return softmax<Tag>(sums, outputs, neurons, rows);
    }
}

// Every slope needed here can be had from the output y, without the sum.
template <typename Tag>
HWY_INLINE Vector<Tag> slopeAt(Activation activation, Vector<Tag> y)
{
    switch (activation) {
    case Activation::Sigmoid:
    case Activation::Softmax: return hn::Mul(y, hn::Sub(splat<Tag>(1), y));
    case Activation::Tanh: return hn::NegMulAdd(y, y, splat<Tag>(1));
    case Activation::Relu: return hn::IfThenElseZero(hn::Gt(y, splat<Tag>(0)), splat<Tag>(1));
    case Activation::Linear: return splat<Tag>(1);
    case Activation::Step:
    case Activation::Sign: break;
    }
    return splat<Tag>(0);
}

} // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
