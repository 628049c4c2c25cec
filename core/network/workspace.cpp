#include "workspace.h"

#include <algorithm>
#include <utility>

namespace plab {

using kernels::kStride;
using kernels::paddedLength;

TileWorkspace::TileWorkspace(const Network &network)
{
    const int outputs = network.inputsOf(network.depth());
    const int neurons = network.hiddenNeurons() + outputs;
    m_memory = kernels::AlignedArray((network.inputs() + network.depth() + 3 * neurons + outputs)
                                     * kStride);
    double *free = m_memory.data();
    const auto take = [&free](int columns) {
        return std::exchange(free, free + columns * kStride);
    };
    layers.reserve(network.depth());
    // Each layer's inputs directly follow its column of ones, and are the outputs of the one
    // before.
    for (int index = 0; index < network.depth(); ++index) {
        LayerSpace &layer = layers.emplace_back(LayerSpace{network.layer(index)});
        const int terms = network.inputsOf(index) + 1;
        layer.w = {network.row({index, 0}).data(), layer.neurons, terms, terms};
        std::fill_n(free, kernels::kTileRows, 1.0);
        layer.x = take(terms);
        layer.y = index + 1 < network.depth() ? free + kStride : take(outputs);
    }
    for (LayerSpace &layer : layers) {
        layer.z = take(layer.neurons);
        // Each δ replaces the slope that it is made from, which leaves more room in the cache.
        layer.delta = layer.slope = take(layer.neurons);
    }
    t = take(outputs);
}

RowWorkspace::RowWorkspace(const Network &network)
{
    std::size_t size = paddedLength(network.outputLayer().neurons);
    for (int index = 0; index < network.depth(); ++index) {
        const int neurons = network.layer(index).neurons;
        size += (paddedLength(neurons) + 1) * paddedLength(network.inputsOf(index) + 1)
                + 4 * paddedLength(neurons + 1);
    }
    m_memory = kernels::AlignedArray(size);
    double *free = m_memory.data();
    std::fill_n(free, size, 0.0);
    const auto take = [&free](int count) {
        return std::exchange(free, free + paddedLength(count));
    };
    for (int index = 0; index < network.depth(); ++index) {
        LayerSpace layer{network.layer(index)};
        const int terms = network.inputsOf(index) + 1;
        const int stride = paddedLength(terms);
        m_weights.push_back(take(paddedLength(layer.neurons) * stride));
        m_rates.push_back(take(terms));
        layer.w = {m_weights.back(), layer.neurons, terms, stride};
        for (int neuron = 0; neuron < layer.neurons; ++neuron) {
            const std::span<const double> row = network.row({index, neuron});
            std::ranges::rotate_copy(row, row.begin() + 1, m_weights.back() + neuron * stride);
        }
        layer.x = index > 0 ? layers.back().y : nullptr;
        for (double **array : {&layer.z, &layer.y, &layer.slope, &layer.delta})
            *array = take(layer.neurons + 1);
        layer.y[layer.neurons] = 1;
        layers.push_back(layer);
    }
    t = take(network.outputLayer().neurons);
}

void RowWorkspace::copyWeightsTo(Network &network) const
{
    double *to = network.weights().data();
    for (const LayerSpace &layer : layers) {
        for (int neuron = 0; neuron < layer.neurons; ++neuron) {
            const double *row = layer.w.row(neuron);
            to = std::rotate_copy(row, row + layer.w.terms - 1, row + layer.w.terms, to);
        }
    }
}

void RowWorkspace::setRate(double rate)
{
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const LayerSpace &layer = layers[index];
        for (int term = 0; term < layer.w.terms; ++term)
            m_rates[index][term] = layer.learns((term + 1) % layer.w.terms) ? rate : 0;
    }
}

} // namespace plab
