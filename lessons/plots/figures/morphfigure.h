#pragma once

// An animation of the points, and a grid, moving from the input plane through each hidden layer.

#include "lessons/plots/drawing/axes.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/shading.h"

namespace plab {

// The rows, followed by the grid's points, after one layer and in two dimensions.
struct MorphStage
{
    Matrix points;
    Box box;
};

class MorphFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &) const override { return width; }

private:
    Axes m_axes;
    Shading m_shading;
    PointPainter m_points;
    BackgroundValue<std::vector<MorphStage>, bool> m_stages;
};

} // namespace plab
