#include "lessons/tasks/rounding.h"

#include <cmath>

namespace plab {

namespace {

constexpr double kRelativeTolerance = 0.005;
// Rounding to two decimals may cost this share of a value. To three or more, it may cost anything.
constexpr double kRoughestShare = 0.05;

} // namespace

bool isRoundedTo(int decimals, double given, double exact)
{
    return std::abs(given - exact) <= 0.5 * std::pow(10, -decimals) * (1 + 1e-9);
}

bool isHonestRounding(const TypedNumber &given, double exact, std::optional<double> old)
{
    const double gap = std::abs(given.value - exact);
    if (gap
        <= kRelativeTolerance * std::abs(exact - old.value_or(0)) + 1e-12 * (1 + std::abs(exact)))
        return true;
    if (!given.decimals)
        return false;
    // Nobody types the zeros at the end of 0.000.
    if (isRoundedTo(std::max(3, *given.decimals), given.value, exact))
        return true;
    if (given.value == old)
        return false;
    const int decimals = std::max(2, *given.decimals);
    return isRoundedTo(decimals, given.value, exact)
           && (decimals > 2 || gap <= kRoughestShare * std::abs(exact));
}

bool isRatherSlip(const TypedNumber &given, double slipped, double right)
{
    return std::abs(given.value - slipped) < std::abs(given.value - right) - 1e-12
           && !(given.decimals && isRoundedTo(std::max(2, *given.decimals), given.value, right));
}

QString asTyped(double value, int decimals, const NumberFormat &format)
{
    const bool isSmall = std::abs(value) < 0.01 && decimals < 6;
    const QString rounded =
        isSmall ? QString::number(value, 'g', 3) : QString::number(value, 'f', decimals);
    return format.exact(rounded.toDouble()).replace(u'-', u'−');
}

} // namespace plab
