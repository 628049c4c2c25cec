#include "forward.h"

#include "kernels/kernels.h"

#include <algorithm>

namespace plab {

namespace {

std::vector<LayerValues> keepFrom(int firstKept, const Network &network, const Matrix &inputs,
                                  const CancelCheck &checkCancelled)
{
    std::vector<LayerValues> kept;
    for (int layer = firstKept; layer < network.depth(); ++layer) {
        const int neurons = network.layer(layer).neurons;
        kept.push_back({Matrix(inputs.rows(), neurons), Matrix(inputs.rows(), neurons)});
    }
    kernels::Workspace workspace(network);
    for (int first = 0; first < inputs.rows(); first += kernels::kTileRows) {
        if (first > 0 && checkCancelled)
            checkCancelled();
        const int count = std::min(kernels::kTileRows, inputs.rows() - first);
        kernels::forward(network, inputs, {first, count}, workspace);
        for (int layer = firstKept; layer < network.depth(); ++layer) {
            LayerValues &values = kept[layer - firstKept];
            for (int index = 0; index < values.sums.columns(); ++index) {
                std::copy_n(workspace.sums({layer, index}), count, &values.sums(first, index));
                std::copy_n(workspace.outputs({layer, index}), count,
                            &values.outputs(first, index));
            }
        }
    }
    return kept;
}

} // namespace

std::vector<LayerValues> forward(const Network &network, const Matrix &inputs)
{
    return keepFrom(0, network, inputs, {});
}

LayerValues forwardToOutput(const Network &network, const Matrix &inputs,
                            const CancelCheck &checkCancelled)
{
    return std::move(keepFrom(network.depth() - 1, network, inputs, checkCancelled).front());
}

Matrix predict(const Network &network, const Matrix &inputs, const CancelCheck &checkCancelled)
{
    return network.isEmpty() ? inputs : forwardToOutput(network, inputs, checkCancelled).outputs;
}

std::vector<double> activate(const Layer &layer, std::span<const double> sums)
{
    Network neuron(1, {{1, layer.activation, layer.atZero}});
    neuron[{{0, 0}, 1}] = 1;
    Matrix inputs(int(sums.size()), 1);
    std::ranges::copy(sums, inputs.column(0).begin());
    const Matrix outputs = predict(neuron, inputs);
    return {outputs.values().begin(), outputs.values().end()};
}

} // namespace plab
