#pragma once

// Decides which of the numbers that a student may write down stand for an exact value.

#include "lessons/base/arithmeticinput.h"
#include "lessons/base/numberformat.h"

namespace plab {

bool isRoundedTo(int decimals, double given, double exact);
// A new weight is measured by its change from the old, since that is what the student works out.
bool isHonestRounding(const TypedNumber &given, double exact, std::optional<double> old = {});
// Whether it is nearer to a slip's result than to the right one. A slip that is too small to show
// in the digits that were typed cannot be blamed.
bool isRatherSlip(const TypedNumber &given, double slipped, double right);

// As a student would type it. A small value keeps three digits.
QString asTyped(double value, int decimals, const NumberFormat &format);

} // namespace plab
