#pragma once

#include "learning/setup.h"
#include "network/forward.h"

namespace plab {

// Squared: ½ Σ (y − t)². Cross-entropy: −Σ t ln y, plus −(1 − t) ln(1 − y) for a sigmoid.
double rowLoss(Loss loss, Activation activation, const LayerValues &output, const Matrix &targets,
               int row);
double meanLoss(Loss loss, const Network &network, const Samples &samples,
                const CancelCheck &checkCancelled = {});

struct Score
{
    double loss = 0; // the mean over rows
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
