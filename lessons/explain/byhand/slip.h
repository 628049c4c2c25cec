#pragma once

// The mistakes that students often make in a calculation by hand.

#include "lessons/base/enums.h"

namespace plab {

// Where two of them give the same number, the earlier is the likelier.
enum class Slip {
    Tie,
    NoActivation,
    NoBias,
    NeedlessUpdate,
    NoRate,
    NoSlope,
    ExtraSlope,
    SlopeOfSum,
    MissedPath,
    UpdatedWeight,
    OldWeight,
    Sign
};

EnumRow rowOf(Slip slip);

struct SlippedValue
{
    Slip slip{};
    double value = 0;
};

} // namespace plab
