#pragma once

#include "lessons/plots/drawing/axes.h"

namespace plab {

// Targets against one input, under the network's curve and the parts that it adds up.
class FitFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &) const override { return 0.75 * width; }
    // Redraws the targets that the pointer passes over.
    std::optional<Gesture> gestureAt(QPointF point, const Snapshot &snapshot) const override;

private:
    Axes m_axes;
};

} // namespace plab
