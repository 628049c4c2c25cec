#pragma once

// Judges a student's steps of a calculation, and finds the slip behind a wrong one.

#include "lessons/base/arithmeticinput.h"
#include "lessons/explain/byhand/handcalculation.h"

namespace plab {

// A value follows if it is worked correctly from an earlier one that was wrong.
enum class StepVerdict { Right, Follows, Wrong };
EnumRow rowOf(StepVerdict verdict);

struct Diagnosis
{
    std::optional<StepVerdict> verdict; // nothing where no value was given
    std::optional<Slip> slip;
    bool isTooRough = false;   // it is wrong only in having too few digits
    bool isOnlyChange = false; // of a weight, without its old value
    bool isUnchanged = false;  // it is the old value of a weight that moves

    // The first wrong step that this one builds on.
    std::optional<int> origin;

    bool earnsMark() const { return verdict && verdict != StepVerdict::Wrong; }
};

// It takes a value or nothing for each of the first steps, and gives a diagnosis for each of them.
std::vector<Diagnosis> diagnose(const HandCalculation &calculation,
                                std::span<const std::optional<TypedNumber>> given);

} // namespace plab
