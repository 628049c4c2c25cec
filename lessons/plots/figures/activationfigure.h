#pragma once

#include "lessons/plots/drawing/axes.h"

namespace plab {

// The graph of the output neuron's activation, with the rows' sums on it.
class ActivationFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;

private:
    void paintLosses(QPainter &painter, const QRectF &rect, const Scene &scene);

    Axes m_axes;
};

} // namespace plab
