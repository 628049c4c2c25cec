#pragma once

// Trains one network from many random starting weights, to show how often training succeeds.

#include "core/data/cancelcheck.h"
#include "core/learning/setup.h"

namespace plab {

struct StartResult
{
    Network network;
    bool isSolved = false; // every training row is right
};

// The setup with the weights that this number draws, whatever it had before.
Setup startNumber(Setup setup, int number);
// Trains so many starts on all cores, from the one with this number on.
std::vector<StartResult> trainStarts(
    const Setup &setup, int first, int count, std::int64_t epochs,
    const CancelCheck &checkCancelled = [] {});

} // namespace plab
