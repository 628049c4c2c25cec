#pragma once

// Works out the plain arithmetic that a student may type in place of a number.

#include <QString>

#include <optional>

namespace plab {

struct TypedNumber
{
    double value = 0;
    // How many were typed, if it is a plain number. They say how it may have been rounded.
    std::optional<int> decimals;
};

// Reads all that parseNumber() does, and + − × / ^, brackets, e, exp, ln, sqrt and tanh.
// Throws Error unless the text gives a finite number.
TypedNumber parseArithmetic(const QString &text);

} // namespace plab
