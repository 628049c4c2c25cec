#pragma once

// The output over the input plane in three dimensions, with the rows at the heights of their
// targets. It can also show each hidden neuron's own ridge, or the rows lifted by a third feature.

#include "lessons/plots/drawing/space.h"

namespace plab {

class SurfaceFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &) const override { return 0.85 * width; }
    Focus focusAt(QPointF point) const override;
    // Dragging turns it.
    std::optional<Gesture> gestureAt(QPointF point, const Readout &readout) const override;
    View restored(View view) const override;

private:
    void paintOutput(QPainter &painter, const QRectF &rect, const Plane &plane, const Scene &scene);
    // Returns what is left of the rectangle.
    QRectF paintRidges(QPainter &painter, const QRectF &rect, const Plane &plane,
                       const Scene &scene);
    void paintLift(QPainter &painter, const QRectF &rect, const Plane &plane, const Scene &scene);
    // A stem joins the mark to the foot's height.
    void paintRow(QPainter &painter, const Space &space, int row, Point point, double height,
                  double foot, const Scene &scene);

    std::vector<std::pair<QRectF, Focus>> m_parts;
    bool m_hasRings = false;
};

} // namespace plab
