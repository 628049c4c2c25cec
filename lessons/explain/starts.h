#pragma once

#include "core/learning/setup.h"

#include <QFuture>

namespace plab {

struct StartResult
{
    Network network;
    bool isSolved = false; // every training row is right
};

// The setup with the weights that this number draws, whatever it had before.
Setup startNumber(Setup setup, int number);
// Trains the starts 0 to count − 1 on all cores. Cancelling the future stops them.
QFuture<StartResult> trainStarts(const Setup &setup, int count, std::int64_t epochs);

} // namespace plab
