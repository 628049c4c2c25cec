#pragma once

// The trace of a run: one line for each update, as a course writes it on the board.

#include "lessons/explain/snapshot.h"

namespace plab {

struct TraceLine
{
    Position from;
    Position to;
    int firstRow = 0; // of the rows that it learned from, in the order of their turns
    int lastRow = 0;
    int rows = 1;
    std::optional<RowTurn> turn; // under the perceptron or Hebb rule
    std::vector<double> inputs;  // what the last layer was fed in that turn
    std::vector<double> targets;
    double loss = 0; // under backpropagation: of its rows, before the update
    Network after;

    // These two need a turn.
    std::vector<double> errors() const; // t − y
    double change(WeightId id) const;
};

// Replays the updates between two positions. It leaves out those from before the network's shape or
// rule was last changed.
void forEachUpdate(Run run, Position from, Position to,
                   const std::function<void(const TraceLine &)> &visit,
                   const CancelCheck &checkCancelled = {});

// The weights that a trace lists: all of them, but under a row-by-row rule only the last layer's.
std::vector<WeightId> tracedWeights(const Setup &setup);
// The first two lines with the same row and the same weights, with a change between them. From
// there the perceptron repeats itself. Nothing if the rows are shuffled, or the run was edited.
std::optional<std::pair<int, int>> firstRepeat(const Run &run, std::span<const TraceLine> lines);

} // namespace plab
