#pragma once

// Measures how wrong a network is.

#include "learning/setup.h"
#include "network/forward.h"

namespace plab {

// A row's squared loss is ½ Σ (y − t)², with or without the ½. Its cross-entropy is −Σ t ln y, plus
// −(1 − t) ln(1 − y) for a sigmoid. These give the mean or the sum over the rows.
double lossOf(Objective objective, Activation activation, const LayerValues &output,
              const Matrix &targets);
double lossOf(Objective objective, const Network &network, const Samples &samples,
              const CancelCheck &checkCancelled = {});

struct Score
{
    double loss = 0; // of all the rows
    // Both stay empty unless the targets are classes.
    std::optional<int> correct;
    std::vector<bool> right;
};

Score score(const Setup &setup, const LayerValues &output, const Matrix &targets);
Score score(const Setup &setup, const Samples &samples, const CancelCheck &checkCancelled = {});

// Whether the weights, and the training rows' outputs and loss, are all finite.
bool isFinite(const Setup &setup, const CancelCheck &checkCancelled = {});
// While no weight is larger than this, no output or loss can overflow, and no row need be tried.
double safeWeight(const Setup &setup);

} // namespace plab
