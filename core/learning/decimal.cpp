#include "decimal.h"

#include <cmath>

// Highway compiles the first part of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "learning/decimal.cpp"
#include <hwy/foreach_target.h>

#include "learning/decimal-inl.h"

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {

double addDecimals(double a, double b)
{
    return decimalSum(Lanes<Narrow>(a), Lanes<Narrow>(b), PowersOfTen::table()).first();
}

} // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab {

HWY_EXPORT(addDecimals);

PowersOfTen::PowersOfTen()
{
    for (int exponent = -kReach; exponent <= kReach; ++exponent)
        m_powers[kReach + exponent] = std::pow(10.0, exponent);
}

const PowersOfTen &PowersOfTen::table()
{
    static const PowersOfTen powers;
    return powers;
}

double decimalSum(double a, double b)
{
    return HWY_DYNAMIC_DISPATCH(addDecimals)(a, b);
}

} // namespace plab
#endif
