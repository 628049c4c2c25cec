#include "lessons/plots/drawing/space.h"

#include <QtMath>

#include <numbers>
#include <numeric>

namespace plab {

namespace {

// The floor runs from −1 to 1 each way, and the box is this tall.
constexpr double kBoxTallness = 1.15;

QColor shaded(const QColor &colour, double light)
{
    return QColor::fromRgbF(float(colour.redF() * light), float(colour.greenF() * light),
                            float(colour.blueF() * light), colour.alphaF());
}

std::array<Point, 4> cornersOf(const Box &box)
{
    return {{{box.x.low, box.y.low},
             {box.x.high, box.y.low},
             {box.x.high, box.y.high},
             {box.x.low, box.y.high}}};
}

std::vector<double> roundValuesIn(Range range)
{
    const double step = roundStep(range.length() / 4);
    std::vector<double> values;
    const double first = std::ceil(range.low / step - 1e-9);
    for (int index = 0; index < 5 && (first + index) * step <= range.high + 1e-9 * step; ++index)
        values.push_back((first + index) * step + 0.0);
    return values;
}

} // namespace

Space::Space(const Box &floor, Range heights, const QRectF &rect, const View &view)
    : m_floor(floor), m_heights(heights), m_centre(rect.center()),
      m_turn(qDegreesToRadians(view.turn)), m_tilt(qDegreesToRadians(view.tilt))
{
    const double across = 2 * std::numbers::sqrt2;
    m_scale =
        std::min(rect.width() / across,
                 rect.height() / (across * std::sin(m_tilt) + kBoxTallness * std::cos(m_tilt)));
}

double Space::depthOf(Point point) const
{
    return (2 * m_floor.y.shareOf(point.y) - 1) * std::cos(m_turn)
           - (2 * m_floor.x.shareOf(point.x) - 1) * std::sin(m_turn);
}

QPointF Space::map(Point point, double height) const
{
    const double across = (2 * m_floor.x.shareOf(point.x) - 1) * std::cos(m_turn)
                          + (2 * m_floor.y.shareOf(point.y) - 1) * std::sin(m_turn);
    const double share = std::isnan(height) ? 0 : std::clamp(m_heights.shareOf(height), 0.0, 1.0);
    return m_centre
           + m_scale
                 * QPointF(across, -depthOf(point) * std::sin(m_tilt)
                                       - (share - 0.5) * kBoxTallness * std::cos(m_tilt));
}

void Space::paintFrame(QPainter &painter, const Scene &scene) const
{
    const Style &style = scene.style;
    const std::array<Point, 4> corners = cornersOf(m_floor);
    QPolygonF floor;
    painter.setPen(style.pen(style.rule, 1));
    painter.setBrush(Qt::NoBrush);
    for (int index = 0; index < 4; ++index) {
        const Stroke edge{corners[index], corners[(index + 1) % 4]};
        floor << map(edge.from, m_heights.low);
        if (depthOf(edge.at(0.5)) > 0) {
            painter.drawPolygon(
                QPolygonF{map(edge.from, m_heights.low), map(edge.from, m_heights.high),
                          map(edge.to, m_heights.high), map(edge.to, m_heights.low)});
        }
    }
    painter.setPen(style.pen(style.edge(), 1));
    painter.setBrush(faded(style.ink, 0.04));
    painter.drawPolygon(floor);
}

void Space::paintAxes(QPainter &painter, const QStringList &titles, const QRectF &bounds,
                      const Scene &scene) const
{
    const Style &style = scene.style;
    LabelPlacer placer(bounds);
    const auto write = [&](const QString &text, QPointF at, QPointF outwards, double gap,
                           bool isTitle) {
        const Font font = isTitle ? style.font : style.smallFont();
        const QSizeF size(textWidth(text, font), 1.1 * font.pixelSize());
        const double reach =
            gap * style.unit()
            + (std::abs(outwards.x()) * size.width() + std::abs(outwards.y()) * size.height()) / 2;
        if (const auto rect =
                placer.place(size, std::array{movedInside(rectAround(at + reach * outwards, size),
                                                          bounds.adjusted(1, 1, -1, -1))
                                                  .center()}))
            drawText(painter, *rect, Qt::AlignHCenter, text, font,
                     isTitle ? style.ink : style.muted);
    };

    // Each input is written along its nearer edge.
    for (const int axis : {0, 1}) {
        const Range along = axis == 0 ? m_floor.x : m_floor.y;
        const Range other = axis == 0 ? m_floor.y : m_floor.x;
        const auto pointAt = [axis](double value, double side) {
            return axis == 0 ? Point{value, side} : Point{side, value};
        };
        const double side =
            depthOf(pointAt(along.at(0.5), other.low)) <= 0 ? other.low : other.high;
        const QPointF middle = map(pointAt(along.at(0.5), side), m_heights.low);
        const QLineF out =
            QLineF(map(pointAt(along.at(0.5), other.at(0.5)), m_heights.low), middle).unitVector();
        write(titles[axis], middle, {out.dx(), out.dy()}, 26, true);
        for (const double value : roundValuesIn(along))
            write(scene.format(value), map(pointAt(value, side), m_heights.low),
                  {out.dx(), out.dy()}, 5, false);
    }
    const Point left = std::ranges::min(cornersOf(m_floor), {},
                                        [this](Point corner) { return map(corner, 0).x(); });
    painter.setPen(style.pen(style.edge(), 1));
    painter.drawLine(map(left, m_heights.low), map(left, m_heights.high));
    write(titles[2], map(left, m_heights.high), {0, -1}, 9, true);
    for (const double value : roundValuesIn(m_heights))
        write(scene.format(value), map(left, value), {-1, 0}, 5, false);
}

std::vector<Point> Space::corners(int cells) const
{
    std::vector<Point> points;
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column)
            points.push_back({m_floor.x.at(1.0 * column / cells), m_floor.y.at(1.0 * row / cells)});
    }
    return points;
}

void Space::paintSheet(QPainter &painter, int cells, std::span<const double> heights,
                       const Tint &tint, const Scene &scene) const
{
    const std::vector<Point> points = corners(cells);
    std::vector<QPointF> places(points.size());
    std::ranges::transform(points, heights, places.begin(),
                           [this](Point point, double height) { return map(point, height); });
    const auto shareAt = [&](int index) {
        return std::isnan(heights[index]) ? 0
                                          : std::clamp(m_heights.shareOf(heights[index]), 0.0, 1.0);
    };
    const int meshPitch = std::max(1, cells / 12);
    const QPen mesh(faded(scene.style.ink, 0.22),
                    scene.isOnScreen() ? 0 : 0.5 * scene.style.unit());

    // From the back to the front, row by row.
    const bool rowsRise = std::cos(m_turn) < 0;
    const bool columnsRise = std::sin(m_turn) > 0;
    for (int step = 0; step < cells * cells; ++step) {
        const int row = rowsRise ? step / cells : cells - 1 - step / cells;
        const int column = columnsRise ? step % cells : cells - 1 - step % cells;
        const int first = row * (cells + 1) + column;
        const std::array ids{first, first + 1, first + cells + 2, first + cells + 1};
        const std::array quad{places[ids[0]], places[ids[1]], places[ids[2]], places[ids[3]]};

        // The light comes from the upper left, and a steep face is darker.
        const double slopeX =
            (shareAt(ids[1]) + shareAt(ids[2]) - shareAt(ids[0]) - shareAt(ids[3])) * cells
            * kBoxTallness / 4;
        const double slopeY =
            (shareAt(ids[2]) + shareAt(ids[3]) - shareAt(ids[0]) - shareAt(ids[1])) * cells
            * kBoxTallness / 4;
        const double facing = (0.9 + 0.43 * (slopeX * std::cos(m_turn) + slopeY * std::sin(m_turn)))
                              / std::hypot(1, slopeX, slopeY);
        const QColor colour = shaded(tint(m_heights.at((shareAt(ids[0]) + shareAt(ids[2])) / 2)),
                                     std::clamp(0.8 + 0.22 * facing, 0.72, 1.0));

        // Smoothed faces would show seams, unless each had an outline. A screen has no time for
        // those.
        const bool hasOutline = !scene.isOnScreen() && colour.alpha() == 255;
        painter.setRenderHint(QPainter::Antialiasing, hasOutline);
        painter.setPen(hasOutline ? QPen(colour, 0.5, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin)
                                  : QPen(Qt::NoPen));
        painter.setBrush(colour);
        painter.drawConvexPolygon(quad.data(), 4);
        painter.setRenderHint(QPainter::Antialiasing);
        const std::array isMeshEdge{row % meshPitch == 0, (column + 1) % meshPitch == 0,
                                    (row + 1) % meshPitch == 0, column % meshPitch == 0};
        painter.setPen(mesh);
        for (int edge = 0; edge < 4; ++edge) {
            if (isMeshEdge[edge])
                painter.drawLine(quad[edge], quad[(edge + 1) % 4]);
        }
    }
}

void Space::paintTerraces(QPainter &painter, const Regions &regions, Range levels, const Tint &tint,
                          const Style &style) const
{
    const auto paintLevel = [&](double level) {
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        for (int cell = 0; cell < std::ssize(regions.cells); ++cell) {
            QPolygonF polygon;
            for (const Point corner : regions.cells[cell])
                polygon << map(corner, level);
            if (regions.outputs(cell, 0) == level) {
                path.addPolygon(polygon);
                path.closeSubpath();
            }
        }
        painter.fillPath(path, faded(tint(level), level == levels.low ? 1 : 0.7));
    };
    paintLevel(levels.low);
    std::vector<Stroke> walls = regions.boundary;
    std::ranges::sort(walls, std::greater(),
                      [this](const Stroke &wall) { return depthOf(wall.at(0.5)); });
    painter.setPen(style.pen(faded(style.ink, 0.45), 1));
    // The floor shows through them, or the rows down there would seem to hang on a wall.
    painter.setBrush(faded(style.muted, 0.16));
    for (const Stroke &wall : walls)
        painter.drawPolygon(QPolygonF{map(wall.from, levels.low), map(wall.to, levels.low),
                                      map(wall.to, levels.high), map(wall.from, levels.high)});
    paintLevel(levels.high);
}

QPolygonF Space::section(const std::function<double(Point, double)> &linear) const
{
    QPolygonF polygon;
    const auto cut = [&](const Stroke &edge, Range heights) {
        const double from = linear(edge.from, heights.low);
        const double to = linear(edge.to, heights.high);
        if (const double share = from / (from - to); (from < 0) != (to < 0) && std::isfinite(share))
            polygon << map(edge.at(share), heights.at(share));
    };
    const std::array<Point, 4> corners = cornersOf(m_floor);
    for (int index = 0; index < 4; ++index) {
        cut({corners[index], corners[index]}, m_heights);
        for (const double height : {m_heights.low, m_heights.high})
            cut({corners[index], corners[(index + 1) % 4]}, {height, height});
    }
    // The section is convex, so its corners go round its middle in order.
    const QPointF middle =
        std::reduce(polygon.begin(), polygon.end()) / std::max(1.0, double(polygon.size()));
    std::ranges::sort(polygon, {},
                      [middle](QPointF corner) { return QLineF(middle, corner).angle(); });
    return polygon;
}

} // namespace plab
