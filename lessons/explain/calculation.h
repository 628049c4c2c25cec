#pragma once

// Chooses the lines of arithmetic that explain the present moment of a run.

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
std::vector<CalculationStep> calculationSteps(const Readout &readout, const WeightsOptions &options,
                                              const CancelCheck &checkCancelled = {});
// In multiplications. It is large only where a weight's update needs a large batch.
double costOfCalculation(const Snapshot &snapshot, const WeightsOptions &options);

} // namespace plab
