#pragma once

#include "core/learning/loss.h"
#include "lessons/content/work.h"

namespace plab {

// All that takes a pass over the rows to know about one moment of a run. It describes the weights
// held still, and is empty without a network.
struct Results
{
    bool isKnown = true; // else it is zeros of the right sizes, until a worker has done
    LayerValues output;
    LayerValues testOutput;
    Score score;
    std::optional<Score> testScore;
    // The weights before each of this epoch's latest updates, oldest first.
    std::vector<Network> trail;
};

using ResultsPtr = std::shared_ptr<const Results>;

ResultsPtr resultsOf(const Run &run, Pace pace, const CancelCheck &checkCancelled = {});
ResultsPtr unknownResults(const Setup &setup);

// Work is counted in multiplications. This many take a few milliseconds.
inline constexpr double kCostPerFrame = 6e7;
// Of one forward pass over this many rows.
double costOfPass(const Network &network, double rows);
// Of training again from the start to the present.
double costOfReplay(const Run &run);
double costOfResults(const Run &run, Pace pace);

// Seeks all the way, unless the poll throws.
void seekCancellably(Run &run, Position target, const CancelCheck &checkCancelled);

} // namespace plab
