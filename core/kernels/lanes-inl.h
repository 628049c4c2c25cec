// Lanes: several numbers that are computed side by side, one in each lane of a vector register.
// It has the operators of a number, so that a formula for lanes reads like one for doubles.

// This file is compiled once for each instruction set, so it has Highway's toggling guard.
#if defined(PLAB_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PLAB_LANES_INL_H
#undef PLAB_LANES_INL_H
#else
#define PLAB_LANES_INL_H
#endif

#include "kernels/memory.h"

#include <hwy/highway.h>

#include <algorithm>
#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// A tag says how many lanes there are. A few numbers are quicker to divide and to add up in a
// narrow vector.
using Wide = hn::CappedTag<double, kMostLanes>;
using Narrow = hn::CappedTag<double, 4>;
using Single = hn::CappedTag<double, 1>;

template <typename Tag>
struct Lanes
{
    static constexpr int kCount = int(hn::MaxLanes(Tag()));

    HWY_INLINE Lanes(double value = 0) : raw(hn::Set(Tag(), value)) {}
    HWY_INLINE Lanes(hn::Vec<Tag> values) : raw(values) {}

    HWY_INLINE static Lanes load(const double *from) { return hn::LoadU(Tag(), from); }
    HWY_INLINE void store(double *to) const { hn::StoreU(raw, Tag(), to); }
    HWY_INLINE double first() const { return hn::GetLane(raw); }
    // These two put their result into every lane.
    HWY_INLINE Lanes sum() const { return hn::SumOfLanes(Tag(), raw); }
    HWY_INLINE Lanes largest() const { return hn::MaxOfLanes(Tag(), raw); }

    hn::Vec<Tag> raw;
};

// An operand that may also be given as a double.
template <typename Tag>
using Like = std::type_identity_t<Lanes<Tag>>;

template <typename Tag>
HWY_INLINE Lanes<Tag> operator+(Lanes<Tag> a, Like<Tag> b)
{
    return hn::Add(a.raw, b.raw);
}

template <typename Tag>
HWY_INLINE Lanes<Tag> operator+(double a, Lanes<Tag> b)
{
    return Lanes<Tag>(a) + b;
}

template <typename Tag>
HWY_INLINE Lanes<Tag> operator-(Lanes<Tag> a, Like<Tag> b)
{
    return hn::Sub(a.raw, b.raw);
}

template <typename Tag>
HWY_INLINE Lanes<Tag> operator-(double a, Lanes<Tag> b)
{
    return Lanes<Tag>(a) - b;
}

template <typename Tag>
HWY_INLINE Lanes<Tag> operator*(Lanes<Tag> a, Like<Tag> b)
{
    return hn::Mul(a.raw, b.raw);
}

template <typename Tag>
HWY_INLINE Lanes<Tag> operator*(double a, Lanes<Tag> b)
{
    return Lanes<Tag>(a) * b;
}

template <typename Tag>
HWY_INLINE Lanes<Tag> operator/(Lanes<Tag> a, Like<Tag> b)
{
    return hn::Div(a.raw, b.raw);
}

template <typename Tag>
HWY_INLINE Lanes<Tag> operator/(double a, Lanes<Tag> b)
{
    return Lanes<Tag>(a) / b;
}

template <typename Tag>
HWY_INLINE hn::Mask<Tag> operator<(Lanes<Tag> a, Like<Tag> b)
{
    return hn::Lt(a.raw, b.raw);
}

template <typename Tag>
HWY_INLINE hn::Mask<Tag> operator<=(Lanes<Tag> a, Like<Tag> b)
{
    return hn::Le(a.raw, b.raw);
}

template <typename Tag>
HWY_INLINE hn::Mask<Tag> operator>(Lanes<Tag> a, Like<Tag> b)
{
    return hn::Gt(a.raw, b.raw);
}

template <typename Tag>
HWY_INLINE hn::Mask<Tag> operator>=(Lanes<Tag> a, Like<Tag> b)
{
    return hn::Ge(a.raw, b.raw);
}

template <typename Tag>
HWY_INLINE hn::Mask<Tag> operator==(Lanes<Tag> a, Like<Tag> b)
{
    return hn::Eq(a.raw, b.raw);
}

template <typename Tag>
HWY_INLINE Lanes<Tag> operator-(Lanes<Tag> a)
{
    return hn::Neg(a.raw);
}

template <typename Tag>
HWY_INLINE Lanes<Tag> abs(Lanes<Tag> a)
{
    return hn::Abs(a.raw);
}

template <typename Tag>
HWY_INLINE Lanes<Tag> sqrt(Lanes<Tag> a)
{
    return hn::Sqrt(a.raw);
}

template <typename Tag>
HWY_INLINE Lanes<Tag> max(Lanes<Tag> a, Like<Tag> b)
{
    return hn::Max(a.raw, b.raw);
}

// a · b + c, in one instruction where the processor has one.
template <typename Tag>
HWY_INLINE Lanes<Tag> mulAdd(Lanes<Tag> a, Like<Tag> b, Like<Tag> c)
{
    return hn::MulAdd(a.raw, b.raw, c.raw);
}

// condition ? yes : no, lane by lane.
template <typename Tag>
HWY_INLINE Lanes<Tag> where(hn::Mask<Tag> condition, Like<Tag> yes, Like<Tag> no)
{
    return hn::IfThenElse(condition, yes.raw, no.raw);
}

// To the nearest whole number, with a half going away from zero, as on paper.
template <typename Tag>
HWY_INLINE Lanes<Tag> round(Lanes<Tag> a)
{
    return hn::Trunc((a + hn::CopySign(Lanes<Tag>(0.5).raw, a.raw)).raw);
}

// Lane n of the result is the sum of the lanes of values[n], for n below Count. Width is the number
// of lanes. Sharing each step between two vectors takes half the work of a sum() for each.
template <int Count, int Width, typename Tag>
HWY_INLINE Lanes<Tag> addUpEach(const Lanes<Tag> *values)
{
    if constexpr (Width == 1) {
        return values[0];
    } else {
        constexpr int kHalf = Width / 2;
        const auto low = addUpEach<std::min(Count, kHalf), kHalf>(values).raw;
        auto high = low;
        if constexpr (Count > kHalf)
            high = addUpEach<Count - kHalf, kHalf>(values + kHalf).raw;
        // With no prefix, since Highway lacks these two where there is only one lane.
        return hn::Add(ConcatEven(Tag(), high, low), ConcatOdd(Tag(), high, low));
    }
}

// eᶻ, held as scale · (1 + rest). Adding a number to it rounds only once, so that eᶻ − 1 is
// accurate near z = 0 too.
template <typename Tag>
struct Exponential
{
    Lanes<Tag> scale;
    Lanes<Tag> rest;

    HWY_INLINE Lanes<Tag> value() const { return mulAdd(scale, rest, scale); }
    HWY_INLINE Lanes<Tag> operator+(double a) const { return mulAdd(scale, rest, scale + a); }
    HWY_INLINE Lanes<Tag> operator-(double a) const { return *this + -a; }
};

// Highway's own Exp goes through 32-bit integers, and made training a third slower than this.
// An undefined z gives an arbitrary result.
template <typename Tag>
HWY_INLINE Exponential<Tag> exp(Lanes<Tag> z)
{
    // Past ±700, the power of two below would not be a double.
    z = hn::Min(max(z, -700).raw, Lanes<Tag>(700).raw);
    // Adding this rounds z / ln 2 to a whole k, and leaves the exponent of 2ᵏ in the lowest bits.
    constexpr double kShifter = 0x1.8p52 + 1023;
    const Lanes<Tag> shifted = mulAdd(z, std::numbers::log2e, kShifter);
    const Lanes<Tag> k = shifted - kShifter;
    const Lanes<Tag> scale = hn::BitCast(
        Tag(), hn::ShiftLeft<52>(hn::BitCast(hn::RebindToUnsigned<Tag>(), shifted.raw)));
    // r = z − k ln 2, with ln 2 in two parts. The first is so short that its product is exact.
    const Lanes<Tag> r = mulAdd(k, -0x1.a39ef35793c76p-33, mulAdd(k, -0x1.62e42feep-1, z));

    // The Taylor series of eʳ − 1 to r¹³, in pairs so that few steps wait for each other.
    const Lanes<Tag> r2 = r * r;
    const Lanes<Tag> r4 = r2 * r2;
    const Lanes<Tag> low = mulAdd(r2, mulAdd(r, 1.0 / 120, 1.0 / 24), mulAdd(r, 1.0 / 6, 1.0 / 2));
    const Lanes<Tag> middle =
        mulAdd(r2, mulAdd(r, 1.0 / 362'880, 1.0 / 40'320), mulAdd(r, 1.0 / 5040, 1.0 / 720));
    const Lanes<Tag> high = mulAdd(r2, mulAdd(r, 1.0 / 6'227'020'800, 1.0 / 479'001'600),
                                   mulAdd(r, 1.0 / 39'916'800, 1.0 / 3'628'800));
    return {scale, mulAdd(r2, mulAdd(r4, mulAdd(r4, high, middle), low), r)};
}

// Steps through arrays that have the same layout, one vector at a time. at(array) reads the lanes
// at this place, and at.store(array, values) writes them.
template <typename Tag, int Step>
struct Place
{
    int offset = 0;
    int end = 0;
    int used = 0; // lanes that hold a number; any others are padding

    HWY_INLINE explicit operator bool() const { return offset < end; }
    HWY_INLINE void operator++()
    {
        offset += Step;
        used -= Step == kStride ? 0 : Step;
    }
    HWY_INLINE Lanes<Tag> operator()(const double *array) const
    {
        return Lanes<Tag>::load(array + offset);
    }
    HWY_INLINE void store(double *array, Lanes<Tag> values) const { values.store(array + offset); }
    HWY_INLINE Lanes<Tag> orInPadding(Lanes<Tag> values, Lanes<Tag> padding) const
    {
        return where<Tag>(hn::FirstN(Tag(), used), values, padding);
    }
};

} // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
