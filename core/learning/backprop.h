#pragma once

#include "data/cancelcheck.h"
#include "learning/setup.h"

namespace plab {

// The backward pass for one row, with the numbers that training uses and then forgets.
struct BackwardPass
{
    Rows deltas;                  // ∂loss/∂z, by layer and neuron
    std::vector<double> gradient; // ∂loss/∂w, in the order of the network's weights
};

// Both include frozen layers.
BackwardPass backward(const Network &network, Loss loss, const Samples &samples, int row);
std::vector<double> meanGradient(const Network &network, Loss loss, const Samples &samples,
                                 const CancelCheck &checkCancelled = {});

double activationSlope(Activation activation, double output);

} // namespace plab
