// Adds as one does by hand, so that 0.1 + 0.2 is the same double as 0.3. Without this, rounding
// errors would pile up in a perceptron's weights, and it would never return to the very same ones.

// This file is compiled once for each instruction set, so it has Highway's toggling guard.
#if defined(PLAB_DECIMAL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PLAB_DECIMAL_INL_H
#undef PLAB_DECIMAL_INL_H
#else
#define PLAB_DECIMAL_INL_H
#endif

#include "kernels/lanes-inl.h"
#include "learning/decimal.h"

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {

using namespace kernels::HWY_NAMESPACE;

inline constexpr int kLastDigit = kDecimalDigits - 1;

// Tries four more decades above 1 and below it. Returns whether every size lies within those tried.
template <typename Tag>
HWY_INLINE bool compareDecades(Lanes<Tag> size, Lanes<Tag> &scale, int &decade,
                               const PowersOfTen &ten)
{
    for (int step = 0; step < 4; ++step, ++decade) {
        scale = where<Tag>(size >= ten(decade + 1), ten(std::abs(kLastDigit - decade - 1)), scale);
        scale = where<Tag>(size < ten(-decade), ten(kLastDigit + decade + 1), scale);
    }
    return hn::AllFalse(Tag(), hn::Or(size >= ten(decade), size < ten(1 - decade)));
}

// a + b, rounded to kDecimalDigits significant digits of the larger.
template <typename Tag>
HWY_INLINE Lanes<Tag> decimalSum(Lanes<Tag> a, Lanes<Tag> b, const PowersOfTen &ten)
{

    const Lanes<Tag> sum = a + b;
    const Lanes<Tag> larger = max(abs(a), abs(b));
    const hn::Mask<Tag> isRounded =
        hn::And(larger >= ten(-PowersOfTen::kSmallestOperand), larger < INFINITY);
    const Lanes<Tag> size = where<Tag>(isRounded, larger, 1);

    // The scale moves the last digit that is kept to the units' place. Comparing with each power
    // of ten in turn, outwards from 1, is far quicker than a logarithm.
    Lanes<Tag> scale = ten(kLastDigit);
    int decade = 0;
    if (HWY_UNLIKELY(!compareDecades(size, scale, decade, ten))) {
        while (!compareDecades(size, scale, decade, ten)) {
        }
    }

    Lanes<Tag> rounded = round(sum * scale) / scale;
    // Only positive powers of ten are exact, so the largest numbers are divided by their scale.
    if (decade > kLastDigit)
        rounded = where<Tag>(size >= ten(kDecimalDigits), round(sum / scale) * scale, rounded);
    // Adding zero turns −0 into 0.
    return where<Tag>(isRounded, rounded + 0.0, sum);
}

} // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
