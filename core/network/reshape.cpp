#include "reshape.h"

#include "data/random.h"

#include <algorithm>
#include <cmath>

namespace plab {

namespace {

Network drawn(int inputs, std::vector<Layer> layers, std::int64_t seed)
{
    Network network(inputs, std::move(layers));
    for (int layer = 0; layer < network.depth(); ++layer) {
        Random random(seed, Random::Stream::Weights, layer);
        const int neurons = network.layer(layer).neurons;
        const double reach = std::sqrt(6.0 / (network.inputsOf(layer) + neurons));
        for (int index = 0; index < neurons; ++index) {
            for (double &weight : network.row({layer, index}).subspan(1))
                weight = random.uniform(-reach, reach);
        }
    }
    return network;
}

} // namespace

Network withDrawnWeights(Network network, std::int64_t seed)
{
    const Network fresh = drawn(network.inputs(), network.layers(), seed);
    for (const WeightId id : network.weightIds()) {
        if (network.layer(id.neuron.layer).learns(id.input))
            network[id] = fresh[id];
    }
    return network;
}

Network reshaped(const Network &network, int inputs, std::vector<Layer> layers, std::int64_t seed)
{
    Network result = drawn(inputs, std::move(layers), seed);
    // An output layer keeps its weights only while it is fed by the same layer.
    const int shared = std::min(network.depth(), result.depth());
    const int kept = network.depth() == result.depth() ? shared : shared - 1;
    for (const WeightId id : result.weightIds()) {
        if (id.neuron.layer < kept && network.contains(id))
            result[id] = network[id];
    }
    return result;
}

Network collapsed(const Network &network)
{
    const auto withBiases = [&network](int layer) {
        Rows all;
        for (NeuronId id{layer, 0}; network.contains(id); ++id.index)
            all.emplace_back(network.row(id).begin(), network.row(id).end());
        return all;
    };
    Rows rows = withBiases(0);
    for (int layer = 1; layer < network.depth(); ++layer) {
        Rows next;
        for (const std::vector<double> &weights : withBiases(layer)) {
            std::vector<double> &row = next.emplace_back(network.inputs() + 1);
            row[0] = weights[0];
            for (std::size_t source = 0; source < rows.size(); ++source) {
                for (std::size_t input = 0; input < row.size(); ++input)
                    row[input] += weights[source + 1] * rows[source][input];
            }
        }
        rows = std::move(next);
    }
    Layer output = network.outputLayer();
    output.hasBias = true;
    Network single(network.inputs(), {output});
    single.setRows(0, rows);
    return single;
}

Network withActivation(const Network &network, Activation activation, double gain)
{
    std::vector<Layer> layers = network.layers();
    for (Layer &layer : layers)
        layer.activation = activation;
    Network result(network.inputs(), std::move(layers));
    std::ranges::transform(network.weights(), result.weights().begin(),
                           [gain](double weight) { return gain * weight; });
    return result;
}

} // namespace plab
