// Compiled once per instruction set, hence Highway's toggling guard in place of #pragma once.
#if defined(PLAB_ACTIVATIONS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PLAB_ACTIVATIONS_INL_H
#undef PLAB_ACTIVATIONS_INL_H
#else
#define PLAB_ACTIVATIONS_INL_H
#endif

#include "kernels/workspace.h"

#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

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

// Highway's Exp is valid only up to about 706.
HWY_INLINE Vector clampedExp(Vector z)
{
    return hn::Exp(Tag(), hn::Min(hn::Max(z, splat(-700)), splat(700)));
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
            const Vector share = keepUndefined(shifted, clampedExp(shifted));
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
        return mapSums(sums, outputs, neurons, rows, [](Vector z) HWY_ATTR {
            return hn::Div(splat(1), hn::Add(splat(1), clampedExp(hn::Neg(z))));
        });
    case Activation::Tanh:
        return mapSums(sums, outputs, neurons, rows,
                       [](Vector z) HWY_ATTR { return hn::Tanh(Tag(), z); });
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
