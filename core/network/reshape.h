#pragma once

// Makes networks from others: with new weights, other layers or another activation.

#include "network/network.h"

#include <cstdint>

namespace plab {

// Glorot-uniform weights and zero biases. Frozen weights keep their values.
Network withDrawnWeights(Network network, std::int64_t seed);

// A network of another shape. It keeps the weights that both shapes have and draws the others.
Network reshaped(const Network &network, int inputs, std::vector<Layer> layers, std::int64_t seed);

// The one layer that computes the same as the whole network would if every hidden neuron
// were linear.
Network collapsed(const Network &network);

// Every layer's activation replaced, and its sums multiplied by gain.
Network withActivation(const Network &network, Activation activation, double gain = 1);

} // namespace plab
