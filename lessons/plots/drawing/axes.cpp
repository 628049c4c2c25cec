#include "lessons/plots/drawing/axes.h"

#include "lessons/base/tr.h"
#include "lessons/plots/drawing/text.h"

#include <QBarSeries>
#include <QBarSet>
#include <QChart>
#include <QGraphicsLayout>
#include <QLegend>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

namespace plab {

namespace {

constexpr double kBarWidth = 0.68;

// The ticks of one axis. Their labels are drawn directly, because QValueAxis writes a hyphen for a
// minus sign, hides labels at the plot's corners, and cannot write a power of ten as we do.
struct Ticks
{
    double step = 1;
    std::map<double, QString> labels;
    double widestLabel = 0;
};

Ticks ticksFor(Range range, double room, bool whole, const Scene &scene)
{
    const double step =
        std::max(whole ? 1.0 : 0.0, roundStep(range.length() / std::clamp(room, 2.0, 9.0)));
    const NumberFormat format{std::clamp(int(-std::floor(std::log10(step))), 0, 12),
                              scene.format.locale};
    const Font font = scene.style.smallFont();
    const double first = std::ceil(range.low / step - 1e-9);
    Ticks ticks{step};
    for (int index = 0; index < 12 && (first + index) * step <= range.high + 1e-9 * step; ++index) {
        const double value = (first + index) * step + 0.0;
        const bool isCount = whole && value >= 0 && value < 1e7;
        ticks.labels[value] = isCount ? format.count(qint64(value)) : format(value);
        ticks.widestLabel = std::max(ticks.widestLabel, textWidth(ticks.labels[value], font));
    }
    return ticks;
}

// The chart works in the data's own coordinates. But Qt Charts takes a range for empty if its ends
// agree to twelve digits or decimals, so a range near that limit is stretched to run from 0 to 1.
double inChart(double value, Range range)
{
    const bool isTooFine = range.length() < 1e-9 * std::max(1.0, std::abs(range.low));
    return isTooFine ? range.shareOf(value) : value;
}

void setScale(QValueAxis &axis, Range range, double step)
{
    const double tick = step * std::round(range.low / step);
    // The axis makes its ticks at each change, and a new range with the old step may have billions.
    axis.setTickType(QValueAxis::TicksFixed);
    axis.setRange(inChart(range.low, range), inChart(range.high, range));
    axis.setTickAnchor(inChart(tick, range));
    axis.setTickInterval(step / range.length() * (axis.max() - axis.min()));
    axis.setTickType(QValueAxis::TicksDynamic);
}

// The pieces of a curve that lie in the plot. Qt 6.4 writes SVG with no clipping, and QLineSeries
// cannot leave a gap at a value that is not finite, so the curve is cut here.
std::vector<QList<QPointF>> visibleParts(const std::vector<Point> &points, const Viewport &viewport)
{
    const Box &box = viewport.box;
    const Box loose{padded(box.x, 1e-9), padded(box.y, 1e-9)};
    const auto inside = [&box](Point point) {
        return QPointF(inChart(std::clamp(point.x, box.x.low, box.x.high), box.x),
                       inChart(std::clamp(point.y, box.y.low, box.y.high), box.y));
    };
    std::vector<QList<QPointF>> parts;
    bool isJoined = false;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const std::optional<Stroke> stroke = clip(Stroke{points[index - 1], points[index]}, loose);
        if (stroke && !isJoined)
            parts.push_back({inside(stroke->from)});
        // Qt would write a line of no length into a PDF as a broken path.
        if (stroke && viewport.map(*stroke).length() > 1e-4)
            parts.back() << inside(stroke->to);
        isJoined = stroke && loose.contains(points[index]);
    }
    std::erase_if(parts, [](const QList<QPointF> &part) { return part.size() < 2; });
    return parts;
}

// Qt draws a line of one pixel many times faster than a wider one. So on screen a faint line is one
// pixel wide, and darker to make up for it.
QPen faintPen(double opacity, const Scene &scene)
{
    const Style &style = scene.style;
    if (!scene.isOnScreen())
        return {faded(style.ink, opacity), style.unit()};
    return {faded(style.ink, std::min(0.6, opacity * style.unit() * scene.pixelsPerUnit)), 0};
}

void drawTickLabels(QPainter &painter, const Viewport &viewport, const Ticks &across,
                    const Ticks &upwards, Range room, const Style &style)
{
    const Font font = style.smallFont();
    const double height = style.lineHeight();
    for (const auto &[x, label] : across.labels) {
        const double width = textWidth(label, font);
        const QRectF rect(viewport.map(x, 0).x() - width / 2, viewport.area.bottom() + 2, width,
                          height);
        if (rect.left() >= room.low && rect.right() <= room.high)
            drawText(painter, rect, Qt::AlignHCenter, label, font, style.muted);
    }
    for (const auto &[y, label] : upwards.labels) {
        const QRectF rect(viewport.area.left() - 5 - upwards.widestLabel,
                          viewport.map(0, y).y() - height / 2, upwards.widestLabel, height);
        drawText(painter, rect, Qt::AlignRight, label, font, style.muted);
    }
}

// The titles are drawn directly, because QValueAxis turns even a single symbol on its side, and
// makes no room for a title beside a plot area that is fixed.
void drawTitles(QPainter &painter, const QRectF &area, const QRectF &bounds,
                const Axes::Layout &layout, const Style &style)
{
    const double height = style.lineHeight();
    drawText(painter, {area.left(), bounds.bottom() - height, area.width(), height},
             Qt::AlignHCenter, layout.xTitle, style.font, style.ink);
    painter.save();
    painter.translate(bounds.left() + height / 2, area.center().y());
    if (textWidth(layout.yTitle, style.font) > 1.1 * height)
        painter.rotate(-90);
    drawText(painter,
             {-bounds.height() / 2 + height, -height / 2, bounds.height() - 2 * height, height},
             Qt::AlignHCenter, layout.yTitle, style.font, style.ink);
    painter.restore();
}

} // namespace

Axes::Axes() : m_chart(new QChart), m_x(new QValueAxis), m_y(new QValueAxis)
{
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene.addItem(m_chart);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    for (const auto &[axis, side] : {std::pair(m_x, Qt::AlignBottom), {m_y, Qt::AlignLeft}}) {
        axis->setLabelsVisible(false);
        axis->setLabelFormat(" "); // or the axis would still lay out its hidden labels
        axis->setLineVisible(false);
        m_chart->addAxis(axis, side);
    }
}

const Viewport &Axes::place(QPainter &painter, const QRectF &rect, Layout layout,
                            const Legend &legend, const Scene &scene)
{
    const double unit = scene.style.unit();
    const Box &box = layout.box;
    const QRectF body = legend.above(rect);
    const double below = 38 * unit;
    const double labelWidth =
        ticksFor(box.y, body.height() / (34 * unit), layout.wholeY, scene).widestLabel;
    // The margin grows in steps, so that the plot stays put while its labels change.
    const double left = 26 * unit + 12 * unit * std::ceil(std::max(labelWidth, 1.0) / (12 * unit));
    QRectF area = scene.tile
                      ? body
                      : body.adjusted(left, 8 * unit, -(layout.isPlane ? 10 : 18) * unit, -below);
    area.setSize(area.size().expandedTo({20, 20}));
    QSizeF size(area.width(), std::min(area.height(), 1.5 * area.width()));
    if (layout.isPlane) {
        const double ratio = box.x.length() / box.y.length();
        size = QSizeF(ratio > 4 || ratio < 0.25 ? 1 : ratio, 1)
                   .scaled(area.size(), Qt::KeepAspectRatio);
    }
    area = QRectF(area.center() - QPointF(size.width(), size.height()) / 2, size);
    const double xPitch =
        std::max((layout.isPlane ? 44 : 30) * unit,
                 ticksFor(box.x, 5, layout.wholeX, scene).widestLabel + 22 * unit);
    const double yPitch = layout.isPlane ? xPitch : 30 * unit;
    const Ticks across = ticksFor(box.x, area.width() / xPitch, layout.wholeX, scene);
    const Ticks upwards = ticksFor(box.y, area.height() / yPitch, layout.wholeY, scene);
    arrangeChart({box, area}, {across.step, upwards.step});

    for (const auto &[index, title] : {std::pair(0, &layout.xTitle), {1, &layout.yTitle}}) {
        if (!scene.axisTitles.value(index).isEmpty())
            *title = scene.axisTitles[index];
    }
    const QRectF bounds = area.adjusted(-left, -8 * unit, 8 * unit, below);
    const auto [hasLeft, hasBottom] = scene.tile.value_or(Tile{true, true});
    const double spill = scene.tile ? 7.6 * unit : 0;
    drawTickLabels(painter, m_viewport, hasBottom ? across : Ticks(), hasLeft ? upwards : Ticks(),
                   {rect.left() - spill, rect.right() + spill}, scene.style);
    drawTitles(painter, area, bounds,
               {box, hasBottom ? layout.xTitle : "", hasLeft ? layout.yTitle : ""}, scene.style);
    m_bottom = bounds.bottom();
    legend.paint(painter, rect, m_bottom);
    if (scene.description)
        scene.description->viewport = m_viewport;
    scene.say(Tr::tr("Across: %1, from %2 to %3. Upwards: %4, from %5 to %6.")
                  .arg(layout.xTitle, roughly(box.x.low), roughly(box.x.high),
                       layout.yTitle.isEmpty() ? "$y$" : layout.yTitle, roughly(box.y.low),
                       roughly(box.y.high)));
    return m_viewport;
}

void Axes::arrangeChart(const Viewport &viewport, Point tickSteps)
{
    if (viewport == m_viewport && tickSteps == m_tickSteps)
        return;
    m_viewport = viewport;
    m_tickSteps = tickSteps;
    // Otherwise the chart would lay out the old curves again for each of the changes below.
    for (QLineSeries *line : m_lines)
        line->clear();
    setScale(*m_x, viewport.box.x, tickSteps.x);
    setScale(*m_y, viewport.box.y, tickSteps.y);
    const QRectF plot({}, viewport.area.size());
    m_chart->setPlotArea(plot);
    // The chart would wait for the event loop before it moved the grid, and an export has none.
    m_chart->layout()->setGeometry(plot);
}

void Axes::addSeries(QAbstractSeries *series)
{
    m_chart->addSeries(series);
    series->attachAxis(m_x);
    series->attachAxis(m_y);
}

void Axes::setCurves(const std::vector<Curve> &curves)
{
    std::size_t used = 0;
    for (const Curve &curve : curves) {
        for (const QList<QPointF> &part : visibleParts(curve.points, m_viewport)) {
            if (used == m_lines.size())
                addSeries(m_lines.emplace_back(new QLineSeries));
            m_lines[used]->setPen(curve.pen);
            m_lines[used++]->replace(part);
        }
    }
    for (std::size_t index = 0; index < m_lines.size(); ++index)
        m_lines[index]->setVisible(index < used);
}

// A QBarSeries holds a value and a graphics item for every whole number from 0, and SVG would not
// cut its bars off at the frame. So it takes the usual plots, and the bars are filled directly if
// the run is long or the frame cuts through one.
void Axes::paintBars(QPainter &painter, const Bars &bars, const QColor &colour)
{
    constexpr int kMostInSeries = 101;
    const Box &box = m_viewport.box;
    const QColor finished = faded(colour, 0.85);
    const QColor unfinished = faded(colour, 0.35);
    const double width = std::max(1.0, kBarWidth * m_viewport.area.width() / box.x.length());
    const bool suitsSeries = !bars.tops.empty() && box.x.high <= kMostInSeries && box.y.low == 0
                             && box.x.contains(bars.tops.front().x - kBarWidth / 2)
                             && box.x.contains(bars.tops.back().x + kBarWidth / 2);
    QList<double> heights;
    for (const Point top : bars.tops) {
        if (suitsSeries) {
            heights.resize(qsizetype(top.x));
            heights << top.y;
        } else {
            const QRectF bar(m_viewport.map(top) - QPointF(width / 2, 0),
                             QSizeF(width, m_viewport.area.height()));
            painter.fillRect(bar & m_viewport.area,
                             top.x == double(bars.unfinished) ? unfinished : finished);
        }
    }
    if (!m_bars) {
        if (heights.isEmpty())
            return;
        auto *series = new QBarSeries;
        m_bars = new QBarSet({});
        series->append(m_bars);
        series->setBarWidth(kBarWidth);
        addSeries(series);
        m_bars->setPen(Qt::NoPen);
    }
    m_bars->deselectAllBars();
    if (std::exchange(m_barHeights, heights) != heights) {
        m_bars->remove(0, m_bars->count());
        m_bars->append(heights);
    }
    m_bars->setColor(finished);
    m_bars->setSelectedColor(unfinished);
    if (bars.unfinished < heights.size())
        m_bars->selectBar(int(bars.unfinished));
}

void Axes::paint(QPainter &painter, const Scene &scene, const std::vector<Curve> &curves,
                 const Bars &bars)
{
    const QRectF &area = m_viewport.area;
    // Qt Charts draws an axis only along an edge, so these are the frame and the lines at zero.
    painter.setBrush(Qt::NoBrush);
    painter.setPen(faintPen(0.22, scene));
    painter.drawRect(area);
    m_viewport.drawClipped(painter, Line{0, 1, 0});
    m_viewport.drawClipped(painter, Line{0, 0, 1});

    for (QValueAxis *axis : {m_x, m_y})
        axis->setGridLinePen(faintPen(0.09, scene));
    setCurves(curves);
    paintBars(painter, bars, scene.style.accent);
    const QMarginsF spill(2, 2, 2, 2);
    m_scene.render(&painter, area + spill, m_chart->plotArea() + spill);
}

std::vector<double> samplesOf(Range range, int count)
{
    std::vector<double> values(count);
    for (int index = 0; index < count; ++index)
        values[index] = range.at(double(index) / (count - 1));
    return values;
}

} // namespace plab
