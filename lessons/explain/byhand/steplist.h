#pragma once

// The steps of a calculation by hand, in the order of working. The arithmetic panel, the narration
// and HandCalculation all follow it.

#include "core/learning/setup.h"
#include "lessons/base/enums.h"

namespace plab {

enum class StepKind { Sum, Output, Error, Delta, Slope, NewWeight };
EnumRow rowOf(StepKind kind);

struct HandStep
{
    StepKind kind{};
    // A neuron's step belongs to a turn, and a weight's to an update. Both count from 0.
    int when = 0;
    WeightId id; // a neuron's step has no use for the input

    bool isOfWeight() const { return kind == StepKind::Slope || kind == StepKind::NewWeight; }
};

// The parts of one row's turn.
std::vector<HandStep> forwardSteps(const Network &network, int turn = 0);
std::vector<HandStep> backwardSteps(const Network &network, int turn = 0);
// Those of them that the setup's rule needs, with the perceptron's errors.
std::vector<HandStep> turnSteps(const Setup &setup, int turn);

// The slopes and the new weights. It stops after this many weights.
std::vector<HandStep> updateSteps(const Setup &setup, int update, int mostWeights);

// The rows that the update at this place in an epoch learns from. The order is that epoch's.
std::span<const int> batchAt(const Setup &setup, std::span<const int> order, int place);

} // namespace plab
