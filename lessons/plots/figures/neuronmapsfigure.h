#pragma once

#include "lessons/plots/drawing/figure.h"

namespace plab {

// Each neuron's output over the input plane, layer under layer.
class NeuronMapsFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &) const override { return 0.8 * width; }
    Focus focusAt(QPointF point) const override;

private:
    std::vector<QRectF> m_tiles;
    std::vector<NeuronId> m_neurons;
};

} // namespace plab
