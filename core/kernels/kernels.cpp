#include "kernels.h"

#include <algorithm>
#include <cmath>

// Highway compiles the first part of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/kernels.cpp"
#include <hwy/foreach_target.h>

#include "kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

bool noneBeyond(const double *values, int count, double limit)
{
    int at = 0;
    hn::Mask<Wide> isWithin = Lanes<Wide>() == 0;
    for (; at + Lanes<Wide>::kCount <= count; at += Lanes<Wide>::kCount)
        isWithin = hn::And(isWithin, abs(Lanes<Wide>::load(values + at)) <= limit);
    return hn::AllTrue(Wide(), isWithin)
           && std::all_of(values + at, values + count,
                          [limit](double value) { return std::abs(value) <= limit; });
}

} // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::kernels {

HWY_EXPORT(noneBeyond);

bool allWithin(std::span<const double> values, double limit)
{
    return HWY_DYNAMIC_DISPATCH(noneBeyond)(values.data(), int(values.size()), limit);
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
