#pragma once

// Computes a network's outputs. forward-inl.h has the equations.

#include "data/cancelcheck.h"
#include "data/matrix.h"
#include "network/network.h"

namespace plab {

// One row per sample, one column per neuron.
struct LayerValues
{
    Matrix sums; // z = bias + Σ wᵢxᵢ
    Matrix outputs;
};

// Every layer's values.
std::vector<LayerValues> forward(const Network &network, const Matrix &inputs);
// The last layer's values, without keeping the others.
LayerValues forwardToOutput(const Network &network, const Matrix &inputs,
                            const CancelCheck &checkCancelled = {});
// The last layer's outputs. A network of no layers passes its inputs on.
Matrix predict(const Network &network, const Matrix &inputs,
               const CancelCheck &checkCancelled = {});

// One neuron's output for each of the sums.
std::vector<double> activate(const Layer &layer, std::span<const double> sums);
// f′(z)
double activationSlope(Activation activation, double sum);

} // namespace plab
