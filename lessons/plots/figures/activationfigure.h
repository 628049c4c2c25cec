#pragma once

// The graph of the output neuron's activation, with the current row marked on it. As an option, it
// compares the two losses instead.

#include "lessons/plots/drawing/axes.h"

namespace plab {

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
