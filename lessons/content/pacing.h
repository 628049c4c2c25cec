#pragma once

// Says where the step buttons lead. One press may be a whole update or only a part of one, which is
// called a beat.

#include "lessons/content/work.h"

namespace plab {

struct Move
{
    Position target;
    View view;
};

// These give nothing if the run is already at that end.
std::optional<Move> stepForward(const Run &run, const View &view, Pace pace);
std::optional<Move> stepBack(const Run &run, const View &view, Pace pace);
// To the next or the last start of an epoch.
std::optional<Move> epochForward(const Run &run, const View &view);
std::optional<Move> epochBack(const Run &run, const View &view);
Move moveTo(Position target, View view);

// How many updates lead to a position, and where so many lead, if no edit has changed the batches.
std::int64_t stepsTo(Position position, const Setup &setup);
Position positionAfter(std::int64_t steps, const Setup &setup);
// Where a second run stands when it keeps in step with one at this position: at the same epoch, and
// as far into it as its own batches allow.
Position inStepWith(Position position, const Setup &leader, const Setup &follower);

// The neurons in the order that the Neuron pace visits them: forward, then back if it learns.
std::vector<NeuronId> walkOf(const Setup &setup);
// How many presses lie between one update, or one row of a fixed network, and the next.
int beatsPerStep(const Setup &setup, Pace pace);

} // namespace plab
