#pragma once

// Decimal addition, for weights that a student adds up by hand. decimal-inl.h has the method.

#include <array>

namespace plab {

inline constexpr int kDecimalDigits = 14;

// a + b, rounded to kDecimalDigits significant digits of the larger, so that 0.1 + 0.2 is 0.3.
double decimalSum(double a, double b);

// ten(n) is 10ⁿ, from a table. Past the range of a double it is zero or infinite.
class PowersOfTen
{
public:
    // A sum of numbers below 10 to the minus this is not rounded, since its scale would overflow.
    static constexpr int kSmallestOperand = 290;

    static const PowersOfTen &table();

    double operator()(int exponent) const { return m_powers[kReach + exponent]; }

private:
    static constexpr int kReach = 340;

    PowersOfTen();

    std::array<double, 2 * kReach + 1> m_powers{};
};

} // namespace plab
