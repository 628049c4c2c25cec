#pragma once

#include "network/network.h"

#include <memory>

namespace plab::kernels {

// Rows go through the network a tile at a time, so that their values stay in the cache.
inline constexpr int kTileRows = 128;
// Not a power of two, which would map every neuron's values to the same cache sets.
inline constexpr int kStride = kTileRows + 8;

// Scratch space for one tile. Each pointer is to one value per row; the next neuron's values
// lie kStride further on.
class Workspace
{
public:
    explicit Workspace(const Network &network);

    // A layer's inputs, led by the bias's constant 1.
    double *inputs(int layer) { return m_values + m_starts[layer]; }
    double *outputs(NeuronId id) { return inputs(id.layer + 1) + (id.index + 1) * kStride; }
    double *sums(NeuronId id) { return outputs(id) + m_size; }
    // The slope of each row's loss with respect to the neuron's sum.
    double *deltas(NeuronId id) { return outputs(id) + 2 * m_size; }
    double *targets() { return m_values + 3 * m_size; }

private:
    std::vector<int> m_starts;
    int m_size = 0;
    std::unique_ptr<double[]> m_storage;
    double *m_values = nullptr;
};

} // namespace plab::kernels
