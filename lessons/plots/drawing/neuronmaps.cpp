#include "lessons/plots/drawing/neuronmaps.h"

#include "lessons/base/tr.h"

namespace plab {

void NeuronMaps::update(const Plane &plane, double side, const Scene &scene)
{
    const Network &network = scene.shownNetwork();
    const Grid grid = gridFor({plane.box, {0, 0, 1.3 * side, 1.3 * side}}, network, scene);
    const std::tuple sampling{plane.box, plane.xInput, plane.yInput, grid.columns};
    if (network == m_network && scene.snapshot.setup().data == m_data && sampling == m_sampling)
        return;
    m_network = network;
    m_data = scene.snapshot.setup().data;
    m_sampling = sampling;
    m_grid = grid;
    m_values = forward(network, plane.inputsAt(grid.points()));
    for (const NeuronId neuron : network.neurons()) {
        const Activation activation = network.layer(neuron.layer).activation;
        const std::span<double> values = m_values[neuron.layer].outputs.column(neuron.index);
        const double middle = isBounded(activation) ? midpoint(codingOf(activation)) : 0;
        const double reach =
            isBounded(activation) ? 1 - middle : std::max(1e-9, largestMagnitude(values));
        for (double &value : values)
            value = (value - middle) / reach;
    }
}

void NeuronMaps::paint(QPainter &painter, const QRectF &rect, NeuronId neuron, const Scene &scene,
                       double depth) const
{
    if (!scene.hides(Part::Shading))
        painter.drawImage(
            rect,
            tintedImage(m_grid, m_values[neuron.layer].outputs.column(neuron.index), scene, depth));
}

QString NeuronMaps::inWords(NeuronId neuron, const Scene &scene) const
{
    const QString name = scene.names().neuron(neuron);
    return scene.hides(Part::Shading)
               ? name
               : Tr::tr("%1 is high on %2.")
                     .arg(name, positivePartInWords(
                                    m_grid, m_values[neuron.layer].outputs.column(neuron.index)));
}

} // namespace plab
