#include "lessons/plots/drawing/warpedgrid.h"

#include "lessons/plots/drawing/text.h"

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

// Up to a pixel wide, Qt strokes lines many times faster.
QPen warpedGridPen(const Style &style)
{
    return {faded(style.accent, 0.5), 0.9, Qt::SolidLine, Qt::FlatCap};
}

void drawWarpedGrid(QPainter &painter, const Viewport &viewport, std::span<const double> xs,
                    std::span<const double> ys, const Style &style)
{
    QList<QLineF> lines;
    for (std::size_t index = 1; index < xs.size(); ++index) {
        const Stroke step{{xs[index - 1], ys[index - 1]}, {xs[index], ys[index]}};
        const std::optional<Stroke> visible = clip(step, viewport.box);
        if (visible && index % kPointsPerLine != 0)
            lines << viewport.map(*visible);
    }
    painter.setPen(warpedGridPen(style));
    painter.drawLines(lines);
}

void drawRowNumbers(QPainter &painter, const Viewport &viewport, std::span<const double> xs,
                    std::span<const double> ys, double radius, const Scene &scene)
{
    constexpr std::size_t kMostNumbered = 8;
    const Style &style = scene.style;
    std::vector<std::pair<QPointF, QStringList>> spots;
    for (std::size_t row = 0; xs.size() <= kMostNumbered && row < xs.size(); ++row) {
        if (!viewport.box.contains({xs[row], ys[row]}))
            continue;
        const QPointF place = viewport.map(xs[row], ys[row]);
        auto spot = std::ranges::find_if(spots, [&](const auto &other) {
            return QLineF(other.first, place).length() < 2.2 * radius;
        });
        if (spot == spots.end())
            spot = spots.insert(spot, {place, {}});
        spot->second << scene.format.count(qint64(row) + 1);
    }
    for (const auto &[place, numbers] : spots) {
        const QString text = numbers.join(", ");
        QRectF tag = tagRect({}, text, style.smallFont());
        const double reach = 1.25 * radius + 2 * style.unit();
        tag.moveBottomLeft(place + QPointF(reach, -reach));
        if (tag.right() > viewport.area.right())
            tag.moveRight(place.x() - reach);
        if (tag.top() < viewport.area.top())
            tag.moveTop(place.y() + reach);
        drawTag(painter, tag, text, style.smallFont(), style.muted, style);
    }
}

} // namespace plab
