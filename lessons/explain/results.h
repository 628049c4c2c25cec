#pragma once

// The network's outputs and scores on all the rows, and estimates of how long they take to compute.

#include "core/learning/loss.h"
#include "lessons/content/work.h"

namespace plab {

// Up to this many rows are followed one by one, as on a blackboard.
inline constexpr int kFewRows = 16;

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
    // The training rows under the last of those, with which the perceptron made its latest guess.
    LayerValues guessOutput;
    Score guessScore;
};

using ResultsPtr = std::shared_ptr<const Results>;

ResultsPtr resultsOf(const Run &run, Pace pace, const CancelCheck &checkCancelled = {});
ResultsPtr unknownResults(const Setup &setup);

// A cost is a number of multiplications. This many take a few milliseconds, and so fit in a frame.
inline constexpr double kCostPerFrame = 6e7;
// The cost of one forward pass over this many rows.
double costOfPass(const Network &network, double rows);
// The cost of training again from the start to the present.
double costOfReplay(const Run &run);
double costOfResults(const Run &run, Pace pace);

// Seeks all the way to the target, unless it is cancelled.
void seekCancellably(Run &run, Position target, const CancelCheck &checkCancelled);

} // namespace plab
