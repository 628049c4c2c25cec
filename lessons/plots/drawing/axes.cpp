#include "lessons/plots/drawing/axes.h"

#include "lessons/base/tr.h"
#include "lessons/plots/drawing/text.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QGraphicsTextItem>
#include <QGuiApplication>
#include <QLegend>
#include <QLineSeries>
#include <QTextDocument>

#include <cmath>

namespace plab {

namespace {

// The chart's own numeric labels have a hyphen for a minus sign, so it is given these.
struct Tick
{
    double share;
    QString label;

    bool operator==(const Tick &) const = default;
};

// The chart drops a label that rounding puts outside the plot.
constexpr double kInside = 1e-6;

using Ticks = std::vector<Tick>;

Ticks ticksFor(Range range, double room, bool whole, const QLocale &locale)
{
    const double step =
        std::max(whole ? 1.0 : 0.0, roundStep(range.length() / std::clamp(room, 2.0, 9.0)));
    const NumberFormat format{std::clamp(int(-std::floor(std::log10(step))), 0, 12), locale};
    const double first = std::ceil(range.low / step - 1e-9);
    Ticks ticks;
    for (int index = 0; index < 12 && (first + index) * step <= range.high + 1e-9 * step; ++index) {
        const double value = (first + index) * step + 0.0;
        const bool isCount = whole && value >= 0 && value < 1e7;
        ticks.push_back({std::clamp(range.shareOf(value), kInside, 1 - kInside),
                         isCount ? format.count(qint64(value)) : format(value)});
    }
    return ticks;
}

double widestLabel(const Ticks &ticks, const Font &font)
{
    double widest = 0;
    for (const Tick &tick : ticks)
        widest = std::max(widest, textWidth(tick.label, font));
    return widest;
}

// SVG has no clipping in Qt 6.4, so the parts outside the box are removed here.
std::vector<QList<QPointF>> visibleParts(const std::vector<Point> &points, const Box &box)
{
    const Box loose{padded(box.x, 1e-9), padded(box.y, 1e-9)};
    const auto shares = [&box](Point point) {
        return QPointF(std::clamp(box.x.shareOf(point.x), 0.0, 1.0),
                       std::clamp(box.y.shareOf(point.y), 0.0, 1.0));
    };
    std::vector<QList<QPointF>> parts;
    bool isJoined = false;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const std::optional<Stroke> stroke = clip(Stroke{points[index - 1], points[index]}, loose);
        if (stroke && !isJoined)
            parts.push_back({shares(stroke->from)});
        if (stroke && shares(stroke->to) != parts.back().back())
            parts.back() << shares(stroke->to);
        isJoined = stroke && loose.contains(points[index]);
    }
    // Qt would write a line of no length into a PDF as a broken path.
    std::erase_if(parts, [](const QList<QPointF> &part) { return part.size() < 2; });
    return parts;
}

// Qt draws a line of one pixel many times faster than a wider one, so on screen a faint line is
// that, and darker to make up for it.
QPen faintPen(double opacity, const Scene &scene)
{
    const Style &style = scene.style;
    if (!scene.isOnScreen())
        return {faded(style.ink, opacity), style.unit()};
    return {faded(style.ink, std::min(0.6, opacity * style.unit() * scene.pixelsPerUnit)), 0};
}

} // namespace

// Both of its axes run from 0 to 1, so no data can be too large or too fine for it.
class Axes::Chart
{
public:
    Chart()
    {
        m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
        m_scene.addItem(m_chart);
        m_chart->setLayoutDirection(Qt::LeftToRight);
        m_chart->legend()->hide();
        m_chart->setBackgroundVisible(false);
        m_chart->setMargins({});
        m_chart->layout()->setContentsMargins(0, 0, 0, 0);
        for (const auto &[axis, side] : {std::pair(m_x, Qt::AlignBottom), {m_y, Qt::AlignLeft}}) {
            axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
            axis->setTruncateLabels(false);
            axis->setLineVisible(false);
            axis->setRange(0, 1);
            m_chart->addAxis(axis, side);
        }
    }

    void arrange(const QRectF &area, const Ticks &xTicks, const Ticks &yTicks, const Scene &scene)
    {
        const Style &style = scene.style;
        const QPen gridPen = faintPen(0.09, scene);
        const bool isRestyled = m_x->labelsFont() != style.smallFont()
                                || m_x->labelsColor() != style.muted
                                || m_x->gridLinePen() != gridPen;
        if (!isRestyled && area == m_area && xTicks == m_xTicks && yTicks == m_yTicks)
            return;
        for (QCategoryAxis *axis : {m_x, m_y}) {
            axis->setLabelsFont(style.smallFont());
            axis->setLabelsColor(style.muted);
            axis->setGridLinePen(gridPen);
        }
        setTicks(*m_x, m_xTicks, xTicks);
        setTicks(*m_y, m_yTicks, yTicks);
        m_area = area;
        const QRectF local({kRoom, kRoom}, area.size());
        m_chart->setGeometry(local.adjusted(-kRoom, -kRoom, kRoom, kRoom));
        m_chart->setPlotArea(local);
        // With a fixed plot area, only a layout call with that very rectangle moves the labels.
        m_chart->layout()->setGeometry(local);
        // That call also hides a label that reaches past the plot's corner, though there is room.
        for (QGraphicsItem *item : m_scene.items()) {
            auto *label = qgraphicsitem_cast<QGraphicsTextItem *>(item);
            if (!label)
                continue;
            label->show();
            // A number has no direction of its own, and its minus sign would change sides.
            if (QGuiApplication::isRightToLeft()) {
                QTextOption option = label->document()->defaultTextOption();
                option.setTextDirection(Qt::LeftToRight);
                label->document()->setDefaultTextOption(option);
            }
        }
    }

    void setCurves(const std::vector<Curve> &curves, const Box &box)
    {
        std::size_t used = 0;
        for (const Curve &curve : curves) {
            for (const QList<QPointF> &part : visibleParts(curve.points, box)) {
                if (used == m_series.size()) {
                    m_series.push_back(new QLineSeries);
                    m_chart->addSeries(m_series.back());
                    m_series.back()->attachAxis(m_x);
                    m_series.back()->attachAxis(m_y);
                }
                m_series[used]->setPen(curve.pen);
                m_series[used++]->replace(part);
            }
        }
        for (std::size_t index = 0; index < m_series.size(); ++index)
            m_series[index]->setVisible(index < used);
    }

    void render(QPainter &painter)
    {
        const QRectF all = m_area.adjusted(-kRoom, -kRoom, kRoom, kRoom);
        m_scene.render(&painter, all, {{}, all.size()});
    }

private:
    static constexpr double kRoom = 200;

    static void setTicks(QCategoryAxis &axis, Ticks &shown, const Ticks &ticks)
    {
        if (ticks == shown)
            return;
        for (const QString &label : axis.categoriesLabels())
            axis.remove(label);
        axis.setStartValue(-1);
        for (const Tick &tick : ticks)
            axis.append(tick.label, tick.share);
        shown = ticks;
    }

    QGraphicsScene m_scene;
    QChart *m_chart = new QChart;
    QCategoryAxis *m_x = new QCategoryAxis;
    QCategoryAxis *m_y = new QCategoryAxis;
    std::vector<QLineSeries *> m_series;
    QRectF m_area;
    Ticks m_xTicks;
    Ticks m_yTicks;
};

Axes::Axes() : m_chart(std::make_unique<Chart>()) {}

Axes::~Axes() = default;

const Viewport &Axes::place(const QRectF &rect, const Layout &layout, const Scene &scene)
{
    const Style &style = scene.style;
    const double unit = style.unit();
    const Box &box = layout.box;
    const QLocale &locale = scene.format.locale;
    const double below = 38 * unit;
    const double labelWidth = widestLabel(
        ticksFor(box.y, rect.height() / (34 * unit), layout.wholeY, locale), style.smallFont());
    // In steps, so that the plot stays put while its labels change.
    const double left = 26 * unit + 12 * unit * std::ceil(std::max(labelWidth, 1.0) / (12 * unit));
    QRectF area = rect.adjusted(left, 8 * unit, -(layout.isPlane ? 8 : 18) * unit, -below);
    area.setSize(area.size().expandedTo({20, 20}));
    QSizeF size(area.width(), std::min(area.height(), 1.5 * area.width()));
    if (layout.isPlane) {
        const double ratio = box.x.length() / box.y.length();
        size = QSizeF(ratio > 4 || ratio < 0.25 ? 1 : ratio, 1)
                   .scaled(area.size(), Qt::KeepAspectRatio);
    }
    area = QRectF(area.center() - QPointF(size.width(), size.height()) / 2, size);
    const double xPitch = std::max(
        (layout.isPlane ? 44 : 30) * unit,
        widestLabel(ticksFor(box.x, 5, layout.wholeX, locale), style.smallFont()) + 22 * unit);
    const double yPitch = layout.isPlane ? xPitch : 30 * unit;
    m_chart->arrange(area, ticksFor(box.x, area.width() / xPitch, layout.wholeX, locale),
                     ticksFor(box.y, area.height() / yPitch, layout.wholeY, locale), scene);
    m_layout = layout;
    for (const auto &[index, title] : {std::pair(0, &m_layout.xTitle), {1, &m_layout.yTitle}}) {
        if (!scene.axisTitles.value(index).isEmpty())
            *title = scene.axisTitles[index];
    }
    m_bounds = area.adjusted(-left, -8 * unit, 8 * unit, below);
    m_viewport = {box, area};
    if (scene.description)
        scene.description->viewport = m_viewport;
    scene.say(Tr::tr("Across: %1, from %2 to %3. Upwards: %4, from %5 to %6.")
                  .arg(m_layout.xTitle, roughly(box.x.low), roughly(box.x.high),
                       m_layout.yTitle.isEmpty() ? "*y*" : m_layout.yTitle, roughly(box.y.low),
                       roughly(box.y.high)));
    return m_viewport;
}

void Axes::paint(QPainter &painter, const Scene &scene, const std::vector<Curve> &curves)
{
    const Style &style = scene.style;
    const QRectF &area = m_viewport.area;
    const Box &box = m_viewport.box;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(faintPen(0.22, scene));
    painter.drawRect(area);
    for (const Line &axis : {Line{0, 1, 0}, Line{0, 0, 1}}) {
        if (const std::optional<Stroke> stroke = clip(axis, box))
            painter.drawLine(m_viewport.map(*stroke));
    }
    m_chart->setCurves(curves, box);
    m_chart->render(painter);

    const double height = style.lineHeight();
    drawText(painter, {area.left(), m_bounds.bottom() - height, area.width(), height},
             Qt::AlignHCenter, m_layout.xTitle, style.font, style.ink);
    painter.save();
    painter.translate(m_bounds.left() + height / 2, area.center().y());
    // A symbol reads better upright; words run along the axis.
    if (textWidth(m_layout.yTitle, style.font) > 1.1 * height)
        painter.rotate(-90);
    drawText(painter,
             {-m_bounds.height() / 2 + height, -height / 2, m_bounds.height() - 2 * height, height},
             Qt::AlignHCenter, m_layout.yTitle, style.font, style.ink);
    painter.restore();
}

std::vector<double> samplesOf(Range range, int count)
{
    std::vector<double> values(count);
    for (int index = 0; index < count; ++index)
        values[index] = range.at(double(index) / (count - 1));
    return values;
}

std::vector<Point> zipped(std::span<const double> xs, std::span<const double> ys)
{
    std::vector<Point> points(xs.size());
    for (std::size_t index = 0; index < xs.size(); ++index)
        points[index] = {xs[index], ys[index]};
    return points;
}

} // namespace plab
