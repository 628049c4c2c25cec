#include "lessons/plots/drawing/marks.h"

#include "lessons/plots/drawing/text.h"

#include <QPaintEngine>

#include <array>
#include <cmath>
#include <numbers>

namespace plab {

namespace {

void drawPolygon(QPainter &painter, QPointF centre, double radius, int corners, double turn)
{
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (corner + turn) / corners;
        polygon << centre + radius * QPointF(std::sin(angle), -std::cos(angle));
    }
    painter.drawPolygon(polygon);
}

double strokeWidth(double radius)
{
    return std::max(1.0, 0.2 * radius + 0.9);
}

double ringRadius(double markRadius, const Style &style)
{
    return 1.45 * markRadius + 2.4 * style.unit();
}

// Everything that decides how a point is drawn.
struct PointStyle
{
    int kind; // a class, or for a quantity one of kTints steps from low to high
    bool isClass;
    bool isWrong;
    bool isTest;

    static constexpr int kTints = 17;

    int key() const { return kind * 8 + (isClass ? 4 : 0) + (isWrong ? 2 : 0) + (isTest ? 1 : 0); }
};

void drawPoint(QPainter &painter, QPointF centre, const PointStyle &look, double radius,
               const Style &style)
{
    if (look.isTest) {
        const QPointF corner(1.4 * radius, 1.4 * radius);
        painter.setPen(QPen(faded(style.ink, 0.55), 0.8 * style.unit()));
        painter.setBrush(faded(style.paper, 0.8));
        painter.drawRect(QRectF(centre - corner, centre + corner));
    }
    if (look.isClass) {
        drawClassMark(painter, centre, look.kind, look.isTest ? 0.8 * radius : radius, style);
    } else {
        const double value = 2.0 * look.kind / (PointStyle::kTints - 1) - 1;
        drawDot(painter, centre, radius / style.unit(), style.paper, style);
        painter.setPen(QPen(faded(style.ink, 0.4), 0.7 * style.unit()));
        const double depth = style.isGrey ? (value + 1) / 2 : std::abs(value);
        painter.setBrush(faded(value > 0 || style.isGrey ? style.high() : style.low(), depth));
        painter.drawEllipse(centre, radius, radius);
    }
    if (look.isWrong)
        drawRing(painter, centre, radius, style);
}

int tintStepOf(double target, Range targets)
{
    return int(
        std::lround((relativeToTargets(target, targets) + 1) / 2 * (PointStyle::kTints - 1)));
}

// A picture of one mark. It is kept small, because copying it takes time for every pixel.
QImage spriteOf(const PointStyle &look, double radius, const Scene &scene)
{
    const double unit = scene.style.unit();
    const double size =
        look.isWrong ? ringRadius(radius, scene.style) : (look.isTest ? 1.4 : 1.2) * radius;
    const int reach = int(
        std::ceil((size + std::max(strokeWidth(radius), 1.2 * unit) / 2) * scene.pixelsPerUnit));
    QImage sprite(2 * reach, 2 * reach, QImage::Format_ARGB32_Premultiplied);
    sprite.setDevicePixelRatio(scene.pixelsPerUnit);
    sprite.fill(Qt::transparent);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    drawPoint(painter, QPointF(reach, reach) / scene.pixelsPerUnit, look, radius, scene.style);
    return sprite;
}

// Among very many points, leaves out any that would land on a point that looks the same. That
// changes little in the picture, keeps every outlier, and limits the time by the plot's area.
class OverlapFilter
{
public:
    OverlapFilter(const QRectF &area, double radius, int count)
        : m_corner(area.topLeft()), m_pitch(2 * radius), m_columns(int(area.width() / m_pitch) + 2),
          m_stylesInCell(count > kMostUnthinned ? m_columns * (int(area.height() / m_pitch) + 2)
                                                : 0)
    {}

    bool isCovered(QPointF place, const PointStyle &look)
    {
        if (m_stylesInCell.empty())
            return false;
        const QPoint cell = ((place - m_corner) / m_pitch).toPoint();
        std::uint64_t &styles = m_stylesInCell[cell.y() * m_columns + cell.x()];
        const std::uint64_t bit = std::uint64_t(1) << (2 * look.kind + (look.isWrong ? 1 : 0)) % 64;
        return (std::exchange(styles, styles | bit) & bit) != 0;
    }

private:
    static constexpr int kMostUnthinned = 20'000;

    QPointF m_corner;
    double m_pitch = 0;
    int m_columns = 0;
    std::vector<std::uint64_t> m_stylesInCell;
};

} // namespace

void drawArrow(QPainter &painter, const QLineF &line, const QPen &pen)
{
    if (line.length() < 1)
        return;
    const double head =
        std::min(std::min(3 * pen.widthF() + 3, 1.6 * pen.widthF() + 6), line.length());
    const QPointF along = (line.p2() - line.p1()) / line.length() * head;
    const QPointF across(-along.y() * 0.45, along.x() * 0.45);
    painter.setPen(pen);
    painter.drawLine(line.p1(), line.p2() - along);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(
        QPolygonF{line.p2(), line.p2() - along + across, line.p2() - along - across});
}

void drawDot(QPainter &painter, QPointF centre, double radius, const QColor &colour,
             const Style &style)
{
    painter.setPen(QPen(style.paper, 1.2));
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius * style.unit(), radius * style.unit());
}

void drawClassShape(QPainter &painter, QPointF centre, int classIndex, double radius,
                    const QPen &pen)
{
    painter.setPen(pen);
    // Ten outlines, and then the same ten filled. But the low class is a dot, or it would look like
    // a ring.
    const bool isFilled = (classIndex % 20 >= 10) != (classIndex % 10 == 0);
    painter.setBrush(isFilled ? QBrush(pen.color()) : QBrush());
    const auto cross = [&](QPointF arm) {
        painter.drawLine(centre - arm, centre + arm);
        const QPointF other(-arm.y(), arm.x());
        painter.drawLine(centre - other, centre + other);
    };
    switch (const int shape = classIndex % 10) {
    case 0:
        return painter.drawEllipse(centre, (isFilled ? 0.8 : 1) * radius,
                                   (isFilled ? 0.8 : 1) * radius);
    case 1:
        if (isFilled) // A cross cannot be filled, so it becomes a star.
            cross({1.15 * radius, 0});
        return cross({0.85 * radius, 0.85 * radius});
    case 5:
        return isFilled ? painter.drawRect(QRectF(centre - QPointF(1.2, 0.3) * radius,
                                                  QSizeF(2.4, 0.6) * radius))
                        : cross({1.15 * radius, 0});
    default:
        constexpr std::array kCorners{0, 0, 3, 4, 4, 0, 3, 5, 3, 3};
        constexpr std::array kTurns{0.0, 0.0, 0.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.25, 0.75};
        return drawPolygon(painter, centre, 1.2 * radius, kCorners[shape], kTurns[shape]);
    }
}

void drawClassMark(QPainter &painter, QPointF centre, int classIndex, double radius,
                   const Style &style)
{
    drawClassShape(painter, centre, classIndex, radius,
                   stroked(style.classColour(classIndex), strokeWidth(radius)));
}

void drawRing(QPainter &painter, QPointF centre, double radius, const Style &style)
{
    painter.setPen(stroked(style.wrong, (radius > 6 ? 1 : 0.7) * strokeWidth(radius)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, ringRadius(radius, style), ringRadius(radius, style));
}

void drawHalo(QPainter &painter, QPointF centre, double radius, const Style &style)
{
    const double size = 1.6 * radius + 7 * style.unit();
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(style.accent, 0.22));
    painter.drawEllipse(centre, size, size);
}

void drawRowHalos(QPainter &painter, const Viewport &viewport, PointColumns points, double radius,
                  const Scene &scene)
{
    for (const std::optional<int> row : {scene.activeRow(), scene.focus.row}) {
        if (row && *row < points.size() && viewport.box.contains(points[*row]))
            drawHalo(painter, viewport.map(points[*row]), radius, scene.style);
    }
}

QRectF markRect(QPointF centre, double radius, const Style &style)
{
    return rectAround(centre, QSizeF(2, 2) * ringRadius(radius, style));
}

void blockPoints(LabelPlacer &placer, const Viewport &viewport, PointColumns points, double radius,
                 const Style &style)
{
    for (int row = 0; points.size() <= kFewRows && row < points.size(); ++row)
        placer.block(markRect(viewport.map(points[row]), radius, style));
}

void drawRowNumbers(QPainter &painter, const Viewport &viewport, PointColumns points, double radius,
                    LabelPlacer &placer, const Scene &scene)
{
    if (scene.hides(Part::RowNumbers)
        || (scene.tile && viewport.area.width() < 170 * scene.style.unit()))
        return;
    constexpr int kMostNumbered = 8;
    const Style &style = scene.style;
    std::vector<std::pair<QPointF, QStringList>> spots;
    for (int row = 0; points.size() <= kMostNumbered && row < points.size(); ++row) {
        if (!viewport.box.contains(points[row]))
            continue;
        const QPointF place = viewport.map(points[row]);
        auto spot = std::ranges::find_if(spots, [&](const auto &other) {
            return QLineF(other.first, place).length() < 2.2 * radius;
        });
        if (spot == spots.end())
            spot = spots.insert(spot, {place, {}});
        spot->second << scene.format.count(row + 1);
    }
    for (const auto &[place, numbers] : spots) {
        const QString text = numbers.join(", ");
        if (const auto tag = placer.placeAround(tagRect({}, text, style.smallFont()).size(),
                                                markRect(place, radius, style)))
            drawTag(painter, *tag, text, style.smallFont(), style.muted, style);
    }
}

void drawTileFrame(QPainter &painter, const QRectF &tile, bool isChosen, bool isWrong,
                   const Style &style)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(isChosen  ? QPen(style.accent, 3 * style.unit())
                   : isWrong ? QPen(style.wrong, 2 * style.unit())
                             : QPen(style.rule, style.unit()));
    painter.drawRect(tile);
}

double markRadius(int count, const QRectF &area, const Style &style)
{
    const double size = count <= 16 ? 8.5 : count <= 120 ? 4.4 : count <= 1000 ? 3.4 : 2;
    return size * std::clamp(area.height() / (380 * style.unit()), 0.55, 1.25) * style.unit();
}

double relativeToTargets(double value, Range targets)
{
    // Zero stays uncoloured when the targets lie on both sides of it.
    if (targets.low < 0 && targets.high > 0)
        return std::clamp(value / std::max(-targets.low, targets.high), -1.0, 1.0);
    return std::clamp(2 * targets.shareOf(value) - 1, -1.0, 1.0);
}

void PointPainter::paint(QPainter &painter, const Viewport &viewport, const Rows &rows,
                         double radius, const Scene &scene)
{
    const Style &style = scene.style;
    const std::optional<Coding> coding = scene.snapshot.setup().coding();
    const Range targets =
        coding ? Range() : rangeOf(scene.snapshot.data().training().targets.column(0));
    const bool usesSprites = painter.paintEngine()->type() == QPaintEngine::Raster
                             && rows.points.size() > (scene.isOnScreen() ? 16 : 2000);
    const std::tuple key{radius, scene.pixelsPerUnit, style.paper.rgb()};
    if (std::exchange(m_spriteKey, key) != key)
        m_sprites.clear();
    OverlapFilter overlaps(viewport.area, radius, rows.points.size());
    for (int row = 0; row < rows.points.size(); ++row) {
        const Point point = rows.points[row];
        if (!viewport.box.contains(point))
            continue;
        const PointStyle look{coding ? classOf(rows.targets, row, *coding)
                                     : tintStepOf(rows.targets(row, 0), targets),
                              coding.has_value(),
                              rows.right && !rows.right->empty() && !(*rows.right)[row],
                              rows.isTest};
        if (overlaps.isCovered(viewport.map(point), look))
            continue;
        if (!usesSprites) {
            drawPoint(painter, viewport.map(point), look, radius, style);
            continue;
        }
        QImage &sprite = m_sprites[look.key()];
        if (sprite.isNull())
            sprite = spriteOf(look, radius, scene);
        const QPointF corner =
            viewport.map(point) * scene.pixelsPerUnit - QRectF(sprite.rect()).center();
        painter.drawImage(QPointF(corner.toPoint()) / scene.pixelsPerUnit, sprite);
    }
}

} // namespace plab
