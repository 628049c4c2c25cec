#include "backprop.h"

#include "kernels/kernels.h"

#include <algorithm>

namespace plab {

namespace {

Network thawed(const Network &network)
{
    std::vector<Layer> layers = network.layers();
    for (Layer &layer : layers)
        layer.frozen = Frozen::None;
    Network result(network.inputs(), std::move(layers));
    std::ranges::copy(network.weights(), result.weights().begin());
    return result;
}

} // namespace

BackwardPass backward(const Network &network, Loss loss, const Samples &samples, int row)
{
    BackwardPass pass{Rows(network.depth()), std::vector<double>(network.weights().size())};
    kernels::Workspace workspace(network);
    kernels::sumGradient(thawed(network), loss, samples, {row, 1}, workspace, pass.gradient);
    for (const NeuronId neuron : network.neurons())
        pass.deltas[neuron.layer].push_back(*workspace.deltas(neuron));
    return pass;
}

std::vector<double> meanGradient(const Network &network, Loss loss, const Samples &samples,
                                 const CancelCheck &checkCancelled)
{
    std::vector<double> gradient(network.weights().size());
    kernels::Workspace workspace(network);
    kernels::sumGradient(thawed(network), loss, samples, {0, samples.rows()}, workspace, gradient,
                         checkCancelled);
    for (double &slope : gradient)
        slope /= samples.rows();
    return gradient;
}

double activationSlope(Activation activation, double output)
{
    return kernels::slope(activation, output);
}

} // namespace plab
