#include "network.h"

#include <algorithm>

namespace plab {

Network::Network(int inputs, std::vector<Layer> layers)
    : m_inputs(inputs), m_layers(std::move(layers))
{
    int count = 0;
    for (int index = 0; index < depth(); ++index) {
        m_offsets.push_back(count);
        count += m_layers[index].neurons * (inputsOf(index) + 1);
    }
    m_weights.resize(count);
}

int Network::hiddenNeurons() const
{
    int count = 0;
    for (int index = 0; index < depth() - 1; ++index)
        count += m_layers[index].neurons;
    return count;
}

std::vector<NeuronId> Network::neurons() const
{
    std::vector<NeuronId> ids;
    for (int layer = 0; layer < depth(); ++layer) {
        for (int index = 0; index < m_layers[layer].neurons; ++index)
            ids.push_back({layer, index});
    }
    return ids;
}

std::vector<WeightId> Network::weightIds() const
{
    std::vector<WeightId> ids;
    for (const NeuronId neuron : neurons()) {
        for (int input = 0; input <= inputsOf(neuron.layer); ++input)
            ids.push_back({neuron, input});
    }
    return ids;
}

bool Network::contains(NeuronId id) const
{
    return id.layer >= 0 && id.layer < depth() && id.index >= 0
           && id.index < m_layers[id.layer].neurons;
}

bool Network::contains(WeightId id) const
{
    return contains(id.neuron) && id.input >= 0 && id.input <= inputsOf(id.neuron.layer);
}

bool Network::hasShapeOf(const Network &other) const
{
    return m_inputs == other.m_inputs
           && std::ranges::equal(m_layers, other.m_layers, {}, &Layer::neurons, &Layer::neurons);
}

std::span<const double> Network::row(NeuronId id) const
{
    return weights().subspan(indexOf({id, 0}), inputsOf(id.layer) + 1);
}

std::span<double> Network::row(NeuronId id)
{
    return weights().subspan(indexOf({id, 0}), inputsOf(id.layer) + 1);
}

Rows Network::rows(int layer) const
{
    Rows result;
    for (int index = 0; index < m_layers[layer].neurons; ++index) {
        const std::span<const double> values = row({layer, index});
        result.emplace_back(values.begin(), values.end());
    }
    return result;
}

void Network::setRows(int layer, const Rows &rows)
{
    for (int index = 0; index < m_layers[layer].neurons; ++index)
        std::ranges::copy(rows[index], row({layer, index}).begin());
}

Network Network::slice(int first, int last) const
{
    Network part(inputsOf(first), {m_layers.begin() + first, m_layers.begin() + last});
    if (!part.isEmpty())
        std::copy_n(&m_weights[m_offsets[first]], part.m_weights.size(), part.m_weights.begin());
    return part;
}

} // namespace plab
