#pragma once

// Two figures of the loss as the weights vary. Dragging in either one sets the weights.

#include "lessons/plots/drawing/axes.h"

namespace plab {

// The loss against one weight, as a curve.
class LossSliceFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &) const override { return 0.75 * width; }
    std::optional<Gesture> gestureAt(QPointF point, const Readout &readout) const override;

private:
    struct Slice
    {
        Range range;
        std::vector<Point> withSteps; // with step activations, to compare
        std::vector<Point> smooth;
        Point now;
        double slope = 0;
    };

    const Slice *slice(const Scene &scene, double gain);

    Axes m_axes;
    WeightId m_weight;
    BackgroundValue<Slice, std::tuple<WeightId, double, Notation>> m_slice;
};

// The loss against two weights, as a contour map, with the path that training took.
class LossMapFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &) const override { return width; }
    std::optional<Gesture> gestureAt(QPointF point, const Readout &readout) const override;

private:
    struct LossMap
    {
        QImage image;
        std::vector<Stroke> contours;
        Range losses;
        Point lowest;
    };

    const LossMap *lossMap(const Box &box, const Scene &scene);
    const std::vector<Point> *path(const Scene &scene);

    Axes m_axes;
    WeightId m_x;
    WeightId m_y;
    BackgroundValue<LossMap, std::tuple<Box, QRgb, Notation>> m_map;
    BackgroundValue<std::vector<Point>, std::shared_ptr<const State>> m_path;
};

} // namespace plab
