#pragma once

// Each neuron's own output over the input plane, as a small picture.

#include "lessons/plots/drawing/shading.h"

namespace plab {

class NeuronMaps
{
public:
    // The pictures will be shown about this wide. It computes them again only after a change.
    void update(const Plane &plane, double side, const Scene &scene);
    // The depth scales the tints: a small picture with no points in it can take stronger ones.
    void paint(QPainter &painter, const QRectF &rect, NeuronId neuron, const Scene &scene,
               double depth = kTileDepth) const;
    // Such as "h₁ is high on 43% of the plane, towards the left."
    QString inWords(NeuronId neuron, const Scene &scene) const;

    static constexpr double kTileDepth = 2.5;

private:
    Network m_network;
    std::shared_ptr<const Dataset> m_data;
    std::tuple<Box, int, int, int> m_sampling;
    Grid m_grid;
    std::vector<LayerValues> m_values; // with the outputs spread over −1 to 1
};

} // namespace plab
