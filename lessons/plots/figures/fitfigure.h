#pragma once

// A regression on one input: the targets as dots, the network's output as a curve, and optionally
// each hidden neuron's part of that curve.

#include "lessons/plots/drawing/axes.h"

namespace plab {

class FitFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &) const override { return 0.75 * width; }
    // Redraws the targets that the pointer passes over.
    std::optional<Gesture> gestureAt(QPointF point, const Readout &readout) const override;

private:
    Axes m_axes;
};

} // namespace plab
