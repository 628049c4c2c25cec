#pragma once

#include "lessons/explain/arithmetic.h"

namespace plab {

struct CalculationStep
{
    WrittenLine written;
    NeuronId neuron;
    bool isCurrent = false;
};

// The calculation that belongs to this moment: the perceptron's turn, the walk so far, the chain
// rule for a selected weight, or else the active row's forward pass.
std::vector<CalculationStep> calculationSteps(const Readout &readout,
                                              const WeightsOptions &options);

} // namespace plab
