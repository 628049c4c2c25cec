#pragma once

// Judges whether a draw of numbers makes a good exercise.

#include "lessons/explain/byhand/handcalculation.h"

namespace plab {

// How many steps are too small to check, saturate their neuron, or have a slip that could not be
// told from the right answer.
int poorSteps(const HandCalculation &calculation);

} // namespace plab
