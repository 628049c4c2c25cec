#pragma once

#include "kernels/workspace.h"
#include "learning/setup.h"

namespace plab {

// Shows one row to the last layer: w ← w + rate · (t − y) · x. Returns whether it was wrong.
bool applyPerceptronRule(Network &network, double rate, const Samples &samples, int row,
                         kernels::Workspace &workspace);

// a + b, rounded to 14 significant digits of the larger, so that 0.1 + 0.2 is the double 0.3.
double decimalSum(double a, double b);

} // namespace plab
