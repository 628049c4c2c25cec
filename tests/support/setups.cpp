#include "tests/support/setups.h"

namespace plab::testing {

Setup makeSetup(const Rows &inputs, const Rows &targets, Activation activation,
                const std::vector<Rows> &weights, const Training &training)
{
    std::vector<Layer> layers;
    layers.reserve(weights.size());
    for (const Rows &rows : weights)
        layers.push_back({int(rows.size()), activation});
    Network network(int(inputs.front().size()), layers);
    for (int layer = 0; layer < network.depth(); ++layer)
        network.setRows(layer, weights[layer]);
    const Dataset::Source source{{Matrix::fromRows(inputs), Matrix::fromRows(targets)}};
    return {std::make_shared<const Dataset>(source), network, training};
}

Setup xorPerceptron()
{
    Setup setup = makeSetup({{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}, {{-1}, {1}, {1}, {-1}},
                            Activation::Sign, {}, {Rule::Perceptron, 0.5});
    setup.network = Network(2, {{1, Activation::Sign, AtZero::Low}});
    return setup;
}

Setup wideSetup(int rows)
{
    constexpr int kNeurons = 256;
    std::vector<double> output(1 + kNeurons, 1.0 / kNeurons);
    output[0] = 0;
    return makeSetup(Rows(rows, {3}), Rows(rows, {2}), Activation::Linear,
                     {Rows(kNeurons, {0, 1}), Rows{output}}, {Rule::Backprop, 0.0001});
}

} // namespace plab::testing
