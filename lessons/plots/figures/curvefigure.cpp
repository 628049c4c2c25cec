#include "lessons/plots/figures/curvefigure.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/text.h"

#include <cmath>

namespace plab {

namespace {

double epochsAt(const State &state)
{
    return double(state.position.epoch) + 1.0 * state.position.row / state.setup.data->rows();
}

// The curve of an earlier run, which the user has kept for comparison.
std::vector<Point> pinnedPoints(const View &view)
{
    std::vector<Point> points;
    for (std::size_t at = 0; at + 1 < view.pinnedCurve.size(); at += 2)
        points.push_back({view.pinnedCurve[at], view.pinnedCurve[at + 1]});
    return points;
}

QPen pinnedPen(const Style &style)
{
    return style.pen(style.low(), 2, Qt::DotLine);
}

// Keeps only the lowest and highest point in every two pixels of width. Qt Charts is slow with many
// points, and this way spikes still show.
std::vector<Point> thinned(const std::vector<Point> &points, const Viewport &viewport)
{
    std::vector<Point> kept;
    for (auto first = points.begin(); first != points.end();) {
        const double edge = first->x + 2 * viewport.box.x.length() / viewport.area.width();
        const auto last =
            std::find_if(first + 1, points.end(), [edge](Point p) { return p.x >= edge; });
        const auto [low, high] = std::ranges::minmax_element(first, last, {}, &Point::y);
        kept.push_back(*std::min(low, high));
        if (std::abs(viewport.map(*low).y() - viewport.map(*high).y()) > 1
            || (last == points.end() && low != high))
            kept.push_back(*std::max(low, high));
        first = last;
    }
    return kept;
}

QString readingOf(const CurvePoint &point, const Scene &scene)
{
    const NumberFormat &format = scene.format;
    const QString epoch = format.count(point.epoch);
    if (scene.snapshot.setup().training.rule == Rule::Perceptron)
        return Tr::tr("epoch %1: %Ln mistake(s)", nullptr, point.mistakes).arg(epoch);
    const QString withTest = scene.snapshot.data().source().isValidation
                                 ? Tr::tr("epoch %1: %2, validation %3")
                                 : Tr::tr("epoch %1: %2, test %3");
    return scene.snapshot.testScore()
               ? withTest.arg(epoch, format(point.loss), format(point.testLoss))
               : Tr::tr("epoch %1: %2").arg(epoch, format(point.loss));
}

// Describes the loss at a few epochs, evenly spaced up to the present.
void describeLoss(const Scene &scene)
{
    constexpr int kReadings = 5;
    const Snapshot &snapshot = scene.snapshot;
    const std::vector<CurvePoint> &curve = snapshot.run().curve();
    const std::int64_t epoch = snapshot.run().position().epoch;
    const auto earlier =
        std::ranges::lower_bound(curve, epoch, {}, &CurvePoint::epoch) - curve.begin();
    for (std::ptrdiff_t at = 0; at < earlier; at += 1 + earlier / kReadings)
        scene.say(readingOf(curve[at], scene));
    scene.say(readingOf(
        {epoch, snapshot.score().loss, snapshot.testScore() ? snapshot.testScore()->loss : 0},
        scene));
}

// A dotted line wherever the user changed the setup during the run.
void drawEdits(QPainter &painter, const Viewport &viewport, const Scene &scene)
{
    const Style &style = scene.style;
    double labelEdge = 0;
    for (const Run::Segment &segment :
         std::span(scene.snapshot.run().record().segments).subspan(1)) {
        if (epochsAt(*segment.start) > viewport.box.x.high)
            break;
        const double x =
            viewport.map(std::max(epochsAt(*segment.start), viewport.box.x.low), 0).x();
        painter.setPen(style.pen(style.muted, 1, Qt::DotLine));
        painter.drawLine(QLineF(x, viewport.area.top(), x, viewport.area.bottom()));
        const QString text = Tr::tr("edit");
        const QRectF tag = movedInside(tagRect({x, 0}, text, style.smallFont()),
                                       viewport.area.adjusted(1, 1, -1, -1));
        if (tag.left() > labelEdge) {
            drawTag(painter, tag, text, style.smallFont(), style.muted, style);
            labelEdge = tag.right();
        }
    }
}

} // namespace

void CurveFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    m_lastEpoch = scene.snapshot.run().furthest().epoch;
    if (scene.snapshot.setup().training.rule == Rule::Perceptron)
        paintMistakes(painter, rect, scene);
    else
        paintLoss(painter, rect, scene);
    if (m_lastEpoch > 0)
        scene.addStop(m_axes.viewport().area.center(), Tr::tr("An epoch to go to"));
    drawEdits(painter, m_axes.viewport(), scene);
    if (!scene.hides(Part::Outputs))
        paintReading(painter, scene);
}

void CurveFigure::paintMistakes(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const Run &run = scene.snapshot.run();
    std::vector<CurvePoint> bars = run.curve();
    std::erase_if(bars, [&run](const CurvePoint &bar) {
        return bar.epoch == 0 || bar.epoch > run.position().epoch;
    });
    Bars shown{.unfinished = run.position().epoch + 1};
    if (run.position().row > 0)
        bars.push_back({shown.unfinished, 0, 0, run.state().mistakes.thisEpoch});
    if (scene.hides(Part::Outputs))
        bars.clear();
    int most = std::min(4, scene.snapshot.data().rows());
    for (const CurvePoint &bar : bars)
        most = std::max(most, bar.mistakes);
    std::vector<Point> pinned = pinnedPoints(scene.snapshot.view());
    std::erase_if(pinned, [](Point point) { return point.x == 0; });
    Legend legend(scene);
    if (!pinned.empty()) {
        most = std::max(most, int(std::min(1e9, std::ranges::max(pinned, {}, &Point::y).y)));
        legend.addLine(markup::literal(scene.snapshot.view().pinnedLabel), pinnedPen(style));
    }
    const double epochs =
        rounded({0, std::max({5.0, double(m_lastEpoch + 1), pinned.empty() ? 0 : pinned.back().x})})
            .high;
    const Viewport &viewport =
        m_axes.place(painter, rect,
                     {boxOr({{0.4, epochs + 0.6}, {0, most * 1.28}}), Tr::tr("epoch"),
                      Tr::tr("mistakes"), false, true, true},
                     legend, scene);
    for (const CurvePoint &bar : bars) {
        if (const Point top{double(bar.epoch), double(bar.mistakes)}; viewport.box.contains(top))
            shown.tops.push_back(top);
    }
    m_axes.paint(painter, scene, {{thinned(pinned, viewport), pinnedPen(style)}}, shown);

    constexpr std::size_t kMostDescribed = 8;
    for (const CurvePoint &bar : std::span(bars).last(std::min(bars.size(), kMostDescribed)))
        scene.say(readingOf(bar, scene));
    // QBarSeries would leave out the label of an epoch with no mistakes, which matters most.
    const QSizeF label(viewport.area.width() / viewport.box.x.length(), 16 * style.unit());
    for (const Point top : shown.tops) {
        if (label.width() > 15 * style.unit())
            drawText(
                painter, {viewport.map(top) - QPointF(label.width() / 2, label.height()), label},
                Qt::AlignHCenter, scene.format.count(qint64(top.y)), style.smallFont(), style.ink);
    }
    if (run.position() == Position{})
        drawNotes(painter, viewport.area, {Tr::tr("Each epoch adds a bar.")}, scene);
}

void CurveFigure::paintLoss(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const Snapshot &snapshot = scene.snapshot;
    const double now = epochsAt(snapshot.run().state());
    const bool hasTest = snapshot.testScore().has_value();
    std::vector<Point> past;
    std::vector<Point> test;
    std::vector<Point> future{{now, snapshot.score().loss}};
    std::vector<double> losses{0, snapshot.score().loss};
    for (const CurvePoint &point : snapshot.run().curve()) {
        const auto epoch = double(point.epoch);
        (epoch < now ? past : future).push_back({epoch, point.loss});
        if (hasTest && epoch < now)
            test.push_back({epoch, point.testLoss});
        losses.insert(losses.end(), {point.loss, point.testLoss});
    }
    past.push_back(future.front());
    if (hasTest) {
        test.push_back({now, snapshot.testScore()->loss});
        losses.push_back(test.back().y);
    }

    const QPen pen = style.pen(style.accent, 2);
    const QPen testPen = style.pen(style.ink, 1.5, Qt::DashLine);
    Legend legend(scene);
    if (hasTest) {
        legend.addLine(Tr::tr("training"), pen);
        legend.addLine(
            snapshot.data().source().isValidation ? Tr::tr("validation") : Tr::tr("test"), testPen);
    }
    const std::vector<Point> pinned = pinnedPoints(snapshot.view());
    std::ranges::transform(pinned, std::back_inserter(losses), &Point::y);
    if (!pinned.empty())
        legend.addLine(markup::literal(snapshot.view().pinnedLabel), pinnedPen(style));
    const Box fitting{rounded({0, std::max({10.0, now, double(m_lastEpoch),
                                            pinned.empty() ? 0 : pinned.back().x})}),
                      rounded({0, 1.04 * rangeOf(losses).high})};
    const Axes::Layout layout{boxOr(fitting), Tr::tr("epoch"), Tr::tr("loss"), false, true};
    // The legend's room stays free, so that the plot does not move when the curves appear.
    const Viewport &viewport =
        m_axes.place(painter, legend.above(rect), layout, Legend(scene), scene);
    if (scene.hides(Part::Outputs))
        return m_axes.paint(painter, scene);
    if (past.size() > 1 || !pinned.empty())
        legend.paint(painter, rect, m_axes.bottom());
    m_axes.paint(painter, scene,
                 {{thinned(future, viewport), stroked(faded(style.accent, 0.3), pen.widthF())},
                  {thinned(pinned, viewport), pinnedPen(style)},
                  {thinned(test, viewport), testPen},
                  {thinned(past, viewport), pen}});
    describeLoss(scene);
    if (layout.box.contains(past.back()))
        drawDot(painter, viewport.map(past.back()), 4.5, style.accent, style);
}

// The numbers of the epoch under the pointer.
void CurveFigure::paintReading(QPainter &painter, const Scene &scene) const
{
    const std::vector<CurvePoint> &curve = scene.snapshot.run().curve();
    const std::optional<Position> wanted =
        scene.pointer ? positionAt(*scene.pointer) : std::nullopt;
    if (!wanted || curve.empty())
        return;
    const CurvePoint &point = *std::ranges::min_element(
        curve, {}, [&wanted](const CurvePoint &p) { return std::abs(p.epoch - wanted->epoch); });
    const Style &style = scene.style;
    const QRectF &area = m_axes.viewport().area;
    const double x = std::max(area.left(), m_axes.viewport().map(double(point.epoch), 0).x());
    painter.setPen(style.pen(style.muted, 1));
    painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    drawTag(painter, QPointF(x, 0), readingOf(point, scene), style.smallFont(), style.ink, style,
            area.adjusted(1, 1, -1, -1));
}

std::optional<Position> CurveFigure::positionAt(QPointF point) const
{
    if (!m_axes.viewport().area.contains(point) || m_lastEpoch == 0)
        return std::nullopt;
    return Position{
        std::clamp<std::int64_t>(std::llround(m_axes.viewport().unmap(point).x), 0, m_lastEpoch)};
}

} // namespace plab
