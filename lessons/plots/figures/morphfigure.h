#pragma once

#include "lessons/plots/drawing/axes.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/shading.h"

namespace plab {

// The points, and a grid, on their way from the input plane through each hidden layer.
class MorphFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &) const override { return width; }

private:
    // The rows, followed by the grid's points, in two dimensions.
    struct Stage
    {
        Matrix points;
        Box box;
    };

    static std::vector<Stage> stagesOf(const Setup &setup, bool hasGrid,
                                       const CancelCheck &checkCancelled);

    Axes m_axes;
    Shading m_shading;
    PointPainter m_points;
    BackgroundValue<std::vector<Stage>, bool> m_stages;
};

} // namespace plab
