// Runs the forward pass of forward-inl.h over any number of rows.
#include "forward.h"

#include <algorithm>

// Highway compiles the first part of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "network/forward.cpp"
#include <hwy/foreach_target.h>

#include "network/forward-inl.h"

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {

template <typename Layout>
void forwardRows(const Matrix &inputs, const RowRange &rows, const TileWorkspace &workspace)
{
    const Layout tile(rows.count);
    gather(tile, inputs, rows, workspace.inputs());
    forwardPass(tile, workspace.layers);
}

void forwardTile(const Matrix &inputs, const RowRange &rows, const TileWorkspace &workspace)
{
    const auto pass = rows.count <= Lanes<Narrow>::kCount ? forwardRows<Tile<Narrow, 1>>
                                                          : forwardRows<Tile<Wide, 0>>;
    pass(inputs, rows, workspace);
}

double slopeOf(Activation kind, double z)
{
    return activation(kind, AtZero::High, Lanes<Narrow>(z)).slope.first();
}

} // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab {

HWY_EXPORT(forwardTile);
HWY_EXPORT(slopeOf);

namespace {

std::vector<LayerValues> keepFrom(int firstKept, const Network &network, const Matrix &inputs,
                                  const CancelCheck &checkCancelled)
{
    std::vector<LayerValues> kept;
    for (int layer = firstKept; layer < network.depth(); ++layer) {
        const int neurons = network.layer(layer).neurons;
        kept.push_back({Matrix(inputs.rows(), neurons), Matrix(inputs.rows(), neurons)});
    }
    const TileWorkspace workspace(network);
    for (int first = 0; first < inputs.rows(); first += kernels::kTileRows) {
        if (first > 0 && checkCancelled)
            checkCancelled();
        const int count = std::min(kernels::kTileRows, inputs.rows() - first);
        HWY_DYNAMIC_DISPATCH(forwardTile)(inputs, {first, count}, workspace);
        for (int layer = firstKept; layer < network.depth(); ++layer) {
            const LayerSpace &space = workspace.layers[layer];
            LayerValues &values = kept[layer - firstKept];
            for (int index = 0; index < values.sums.columns(); ++index) {
                std::copy_n(space.z + index * kernels::kStride, count, &values.sums(first, index));
                std::copy_n(space.y + index * kernels::kStride, count,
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

double activationSlope(Activation activation, double sum)
{
    return HWY_DYNAMIC_DISPATCH(slopeOf)(activation, sum);
}

} // namespace plab
#endif
