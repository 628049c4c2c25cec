#pragma once

// A small map of each neuron's output over the input plane, one layer under another.

#include "lessons/plots/drawing/figure.h"
#include "lessons/plots/drawing/neuronmaps.h"

namespace plab {

class NeuronMapsFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &) const override { return 0.8 * width; }
    Focus focusAt(QPointF point) const override;

private:
    NeuronMaps m_maps;
    std::vector<QRectF> m_tiles;
    std::vector<NeuronId> m_neurons;
};

} // namespace plab
