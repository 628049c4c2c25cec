#pragma once

#include "drawing/axes.h"

// The loss as the weights vary. Dragging in either figure sets them.
namespace plab {

class LossSliceFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &) const override { return 0.75 * width; }
    std::optional<Gesture> gestureAt(QPointF point, const Snapshot &snapshot) const override;

private:
    Axes m_axes;
    WeightId m_weight;
};

// Seen from above, with the path that training took.
class LossMapFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &) const override { return width; }
    std::optional<Gesture> gestureAt(QPointF point, const Snapshot &snapshot) const override;

private:
    void survey(const Setup &setup, const Box &box, const Scene &scene);
    std::vector<Point> path(const Run &run) const;

    Axes m_axes;
    WeightId m_x;
    WeightId m_y;
    Setup m_surveyed; // with the two weights zeroed
    std::tuple<Box, QRgb> m_look;
    QImage m_image;
    std::vector<Stroke> m_contours;
    Range m_losses;
};

} // namespace plab
