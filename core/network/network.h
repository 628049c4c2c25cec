#pragma once

// A network's layers and weights.

#include "network/activation.h"

#include <span>
#include <vector>

namespace plab {

enum class Frozen { None, Biases, All };

struct Layer
{
    int neurons = 1;
    Activation activation = Activation::Sigmoid;
    AtZero atZero = AtZero::High;
    Frozen frozen = Frozen::None;
    bool hasBias = true;

    // The first value of WeightId::input that the layer has.
    int firstInput() const { return hasBias ? 0 : 1; }

    bool learns(int input) const
    {
        return input > 0 ? frozen != Frozen::All : hasBias && frozen == Frozen::None;
    }
    bool operator==(const Layer &) const = default;
};

struct NeuronId
{
    int layer = 0;
    int index = 0;

    bool operator==(const NeuronId &) const = default;
};

struct WeightId
{
    NeuronId neuron;
    int input = 0; // 0 is the bias

    bool operator==(const WeightId &) const = default;
};

// Fully connected layers. All weights lie in one array: layer by layer, one row per neuron,
// bias first. A layer without a bias has a zero in its place, which is no weight of the network.
class Network
{
public:
    Network() = default;
    // All weights start at zero.
    Network(int inputs, std::vector<Layer> layers);

    bool isEmpty() const { return m_layers.empty(); }
    int depth() const { return int(m_layers.size()); }
    int inputs() const { return m_inputs; }
    int inputsOf(int layer) const { return layer == 0 ? m_inputs : m_layers[layer - 1].neurons; }
    const std::vector<Layer> &layers() const { return m_layers; }
    const Layer &layer(int index) const { return m_layers[index]; }
    const Layer &outputLayer() const { return m_layers.back(); }
    int hiddenNeurons() const;
    int weightCount() const;
    // In the order of the forward pass.
    std::vector<NeuronId> neurons() const;
    std::vector<WeightId> weightIds() const;
    std::vector<WeightId> weightIds(NeuronId neuron) const;
    bool contains(NeuronId id) const;
    bool contains(WeightId id) const;
    bool hasShapeOf(const Network &other) const;

    std::span<const double> weights() const { return m_weights; }
    std::span<double> weights() { return m_weights; }
    int indexOf(WeightId id) const
    {
        return m_offsets[id.neuron.layer] + id.neuron.index * (inputsOf(id.neuron.layer) + 1)
               + id.input;
    }
    double operator[](WeightId id) const { return m_weights[indexOf(id)]; }
    double &operator[](WeightId id) { return m_weights[indexOf(id)]; }
    // Bias first, even where that is only the zero.
    std::span<const double> row(NeuronId id) const;
    std::span<double> row(NeuronId id);
    // As they are written down: with the bias first only if the layer has one.
    Rows rows(int layer) const;
    void setRows(int layer, const Rows &rows);

    // The layers from first up to, but without, last, as a network of their own.
    Network slice(int first, int last) const;

    bool operator==(const Network &) const = default;

private:
    int m_inputs = 0;
    std::vector<Layer> m_layers;
    std::vector<int> m_offsets;
    std::vector<double> m_weights;
};

} // namespace plab
