#pragma once

// The memory in which the forward and backward passes keep each layer's values.

#include "network/network.h"

namespace plab {

// Consecutive rows, or consecutive entries of an order of rows.
struct RowRange
{
    int first = 0;
    int count = 0;
    const int *order = nullptr;

    int row(int index) const { return order ? order[first + index] : first + index; }
};

// One layer's arrays, named as in the lessons.
struct LayerSpace : Layer
{
    kernels::Weights w;
    const double *x = nullptr; // the inputs, and the constant 1 that the bias is multiplied by
    double *z = nullptr;       // the sums
    double *y = nullptr;       // the outputs, which are the next layer's inputs
    double *slope = nullptr;   // f′(z)
    double *delta = nullptr;   // δ = ∂loss/∂z
};

struct Workspace
{
    std::vector<LayerSpace> layers;
    double *t = nullptr; // the targets
};

// For up to kTileRows rows at once. It refers to the network's own weights, so it must not outlive
// them.
class TileWorkspace : public Workspace
{
public:
    explicit TileWorkspace(const Network &network);

    // The first layer's inputs, after its constant.
    double *inputs() const { return m_memory.data() + kernels::kStride; }

private:
    kernels::AlignedArray m_memory;
};

// For one row at a time. It works on a padded copy of the weights, with each bias last.
class RowWorkspace : public Workspace
{
public:
    explicit RowWorkspace(const Network &network);

    void copyWeightsTo(Network &network) const;
    // The copy that layers[layer].w refers to, for changing it.
    double *weights(int layer) const { return m_weights[layer]; }
    // The rate for each term of the layer's sums, which is zero where the weight does not learn.
    const double *rates(int layer) const { return m_rates[layer]; }
    void setRate(double rate);
    // Makes these the inputs and targets.
    void selectRow(const double *paddedInputs, const Matrix &targets, int row)
    {
        layers.front().x = paddedInputs + std::size_t(row) * layers.front().w.stride;
        for (int column = 0; column < targets.columns(); ++column)
            t[column] = targets(row, column);
    }

private:
    kernels::AlignedArray m_memory;
    std::vector<double *> m_weights;
    std::vector<double *> m_rates;
};

} // namespace plab
