#pragma once

// Backpropagation: the slope of the loss with respect to every sum and every weight.

#include "data/cancelcheck.h"
#include "learning/setup.h"
#include "network/workspace.h"

namespace plab {

// The backward pass for one row, with the numbers that training uses and then forgets.
struct BackwardPass
{
    Rows deltas;                  // ∂loss/∂z, by layer and neuron
    std::vector<double> gradient; // ∂loss/∂w, in the order of the network's weights
};

// Both include frozen layers.
BackwardPass backward(const Network &network, Objective objective, const Samples &samples, int row);
std::vector<double> gradientOf(const Network &network, Objective objective, const Samples &samples,
                               const CancelCheck &checkCancelled = {});

// The rest is for Trainer. Both leave out the layers before firstLayer.

// The gradient summed over the rows.
void sumGradient(const TileWorkspace &workspace, int firstLayer, const Objective &objective,
                 const Samples &samples, const RowRange &rows, double *gradient,
                 const CancelCheck &checkCancelled);
// Plain gradient descent on each row in turn. It stops early after a row that takes a weight past
// the limit, and returns the number of rows before that one.
int descendRowByRow(RowWorkspace &workspace, int firstLayer, Objective objective,
                    const Dataset &data, RowRange rows, double limit);

} // namespace plab
