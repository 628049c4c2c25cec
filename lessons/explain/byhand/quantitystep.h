#pragma once

// Finds a named quantity, such as "delta.1.2.3", among the steps of a calculation by hand.

#include "lessons/explain/byhand/handcalculation.h"

namespace plab {

struct QuantityStep
{
    HandCalculation calculation;
    int step = 0;
};

// Nothing for a quantity that is no such step, or whose network is too large to work by hand.
std::optional<QuantityStep> stepOfQuantity(const QString &name, Setup setup,
                                           const Notation &notation);

} // namespace plab
