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

int Network::weightCount() const
{
    int count = int(m_weights.size());
    for (const Layer &layer : m_layers)
        count -= layer.hasBias ? 0 : layer.neurons;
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
    for (const NeuronId neuron : neurons())
        std::ranges::copy(weightIds(neuron), std::back_inserter(ids));
    return ids;
}

std::vector<WeightId> Network::weightIds(NeuronId neuron) const
{
    std::vector<WeightId> ids;
    for (WeightId id{neuron, m_layers[neuron.layer].firstInput()}; contains(id); ++id.input)
        ids.push_back(id);
    return ids;
}

bool Network::contains(NeuronId id) const
{
    return id.layer >= 0 && id.layer < depth() && id.index >= 0
           && id.index < m_layers[id.layer].neurons;
}

bool Network::contains(WeightId id) const
{
    return contains(id.neuron) && id.input >= m_layers[id.neuron.layer].firstInput()
           && id.input <= inputsOf(id.neuron.layer);
}

bool Network::hasShapeOf(const Network &other) const
{
    const auto shapeOf = [](const Layer &layer) { return std::pair(layer.neurons, layer.hasBias); };
    return m_inputs == other.m_inputs
           && std::ranges::equal(m_layers, other.m_layers, {}, shapeOf, shapeOf);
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
        result.emplace_back(values.begin() + m_layers[layer].firstInput(), values.end());
    }
    return result;
}

void Network::setRows(int layer, const Rows &rows)
{
    for (int index = 0; index < m_layers[layer].neurons; ++index)
        std::ranges::copy(rows[index], row({layer, index}).begin() + m_layers[layer].firstInput());
}

Network Network::slice(int first, int last) const
{
    Network part(inputsOf(first), {m_layers.begin() + first, m_layers.begin() + last});
    if (!part.isEmpty())
        std::copy_n(&m_weights[m_offsets[first]], part.m_weights.size(), part.m_weights.begin());
    return part;
}

} // namespace plab
