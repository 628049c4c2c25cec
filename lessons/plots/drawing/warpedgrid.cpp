#include "lessons/plots/drawing/warpedgrid.h"

namespace plab {

std::vector<Point> gridPoints(const Dataset &data, const Plane &plane)
{
    const Matrix &inputs = data.source().training.inputs;
    const Box box{rangeOf(inputs.column(plane.xInput)), rangeOf(inputs.column(plane.yInput))};
    std::vector<Point> points;
    for (int line = 0; line < 2 * kGridLines; ++line) {
        const double across = double(line % kGridLines) / (kGridLines - 1);
        for (int index = 0; index < kPointsPerLine; ++index) {
            const double along = double(index) / (kPointsPerLine - 1);
            points.push_back(line < kGridLines ? Point{box.x.at(across), box.y.at(along)}
                                               : Point{box.x.at(along), box.y.at(across)});
        }
    }
    return points;
}

void drawWarpedGrid(QPainter &painter, const Viewport &viewport, PointColumns points,
                    const Style &style)
{
    QList<QLineF> lines;
    for (int index = 1; index < points.size(); ++index) {
        const std::optional<Stroke> visible =
            clip(Stroke{points[index - 1], points[index]}, viewport.box);
        if (visible && index % kPointsPerLine != 0)
            lines << viewport.map(*visible);
    }
    painter.setPen(style.hairline());
    painter.drawLines(lines);
}

} // namespace plab
