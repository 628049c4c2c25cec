#include "lessons/plots/drawing/drawnanswer.h"

#include "lessons/content/unfolding.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/text.h"
#include "lessons/tasks/figurequestion.h"

#include <cmath>

namespace plab {

namespace {

// In a plane, an arrow key takes a stride. With Shift it takes one snap.
constexpr int kSnapsInAStride = 4;

double strideFor(Range range)
{
    return roundStep(range.length() / 15);
}

// An assignment must not show a line that another of its tasks asks for, so it takes the student's
// own.
Line lineToShade(PageTask task, const Work &work)
{
    for (const PageTask other : tasksOf(task.page)) {
        if (other->recorded && other->as<DrawLineTask>() && panelOf(*other) == panelOf(*task)
            && other->as<LineTask>()->neuron == task->as<LineTask>()->neuron) {
            const std::vector<double> &marks = work.answer(other.index).marks;
            return marks.size() == 4 ? lineThrough(marks) : Line();
        }
    }
    return askedLine(task, work);
}

} // namespace

DrawnAnswer::DrawnAnswer(PageTask task, const Work &work, const Viewport &viewport)
    : m_task(task), m_viewport(viewport), m_marks(work.answer(task.index).marks),
      m_isAnswered(!task->recorded && isAnswered(task, work))
{
    if (task->as<ShadeSideTask>())
        m_line = lineToShade(task, work);
    if (task->as<SketchCurveTask>())
        m_epochs =
            sketchEpochs(task.page, task.page.variants[work.answeredVariant(task.index)].setup);
    // A file may have been edited.
    if (m_epochs.empty() ? m_marks.size() != 2 && !(m_marks.size() == 4 && task->as<DrawLineTask>())
                         : m_marks.size() != m_epochs.size())
        m_marks.clear();
}

Point DrawnAnswer::step() const
{
    const Box &box = m_viewport.box;
    if (m_epochs.empty())
        return {strideFor(box.x) / kSnapsInAStride, strideFor(box.y) / kSnapsInAStride};
    return {double(m_epochs.back() - m_epochs.front()) / double(m_epochs.size() - 1),
            roundStep(box.y.length() / 50)};
}

Point DrawnAnswer::snapped(QPointF place) const
{
    const Point exact = m_viewport.unmap(place);
    const auto snap = [](double value, Range range, double unit) {
        const double near = std::round(std::clamp(value, range.low, range.high) / unit) * unit;
        return QString::number(near, 'g', 12).toDouble() + 0.0;
    };
    return {snap(exact.x, m_viewport.box.x, step().x), snap(exact.y, m_viewport.box.y, step().y)};
}

std::vector<Point> DrawnAnswer::points() const
{
    std::vector<Point> all;
    for (std::size_t at = 0; at < m_marks.size(); at += m_epochs.empty() ? 2 : 1)
        all.push_back(m_epochs.empty() ? Point{m_marks[at], m_marks[at + 1]}
                                       : Point{double(m_epochs[at]), m_marks[at]});
    return all;
}

void DrawnAnswer::paintSide(QPainter &painter, const Style &style) const
{
    const std::optional<Stroke> chord = clip(m_line, m_viewport.box);
    if (!chord)
        return;
    const QLineF edge = m_viewport.map(*chord);
    if (!m_marks.empty() && edge.length() > 0) {
        const double reach = 2 * (m_viewport.area.width() + m_viewport.area.height());
        const QPointF along = (edge.p2() - edge.p1()) * reach / edge.length();
        QPointF across(-along.y(), along.x());
        if (QPointF::dotProduct(across, m_viewport.map(points().front()) - edge.p1()) < 0)
            across = -across;
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(style.high(), 0.2));
        painter.drawPolygon(QPolygonF{edge.p1() - along, edge.p1() + along,
                                      edge.p1() + along + across, edge.p1() - along + across});
    }
    painter.setPen(style.pen(style.ink, 2.4));
    painter.drawLine(edge);
}

void DrawnAnswer::paint(QPainter &painter, const Scene &scene, bool isActive) const
{
    const Style &style = scene.style;
    const std::vector<Point> marks = points();
    painter.save();
    painter.setClipRect(m_viewport.area, Qt::IntersectClip);
    // Once it is answered, the plane has its own shading.
    if (m_task->as<ShadeSideTask>() && !m_isAnswered)
        paintSide(painter, style);
    painter.setPen(style.pen(m_epochs.empty() ? style.accent : style.ink, 2, Qt::DashLine));
    if (!m_epochs.empty())
        painter.drawPolyline(m_viewport.map(marks));
    else if (marks.size() == 2)
        m_viewport.drawClipped(painter, lineThrough(m_marks));
    painter.restore();

    const QString tag = m_task.page.tasks.size() > 1 ? u'(' + m_task.id() + ") " : QString();
    QStringList places;
    for (const Point point : marks) {
        places << scene.format.tuple(std::array{point.x, point.y});
        if (!m_viewport.box.contains(point))
            continue;
        const QPointF place = m_viewport.map(point);
        drawClassShape(painter, place, kDiamondShape, (m_epochs.empty() ? 7 : 4) * style.unit(),
                       style.pen(m_epochs.empty() ? style.accent : style.ink, 2));
        // By then the rows have their own labels there.
        if (m_epochs.empty()
            && !(m_isAnswered && m_task->as<PlacePointTask>()
                 && m_task->as<PlacePointTask>()->dataRow && !scene.hides(Part::Outputs)))
            drawTag(painter, place - QPointF(0, 21 * style.unit()), tag + places.last(),
                    style.smallFont(), style.accent, style, m_viewport.area);
    }
    if (!places.isEmpty())
        scene.say(Tr::tr("You have marked %1.").arg(places.join(", ")));
    if (isActive)
        addStops(scene);
}

// They come before the figure's own, so that the keyboard starts on the grid.
void DrawnAnswer::addStops(const Scene &scene) const
{
    std::vector<Point> places = points();
    if (places.empty()) {
        const Point middle = snapped(m_viewport.area.center());
        places = {m_epochs.empty() ? middle : Point{double(m_epochs.front()), middle.y}};
    }
    std::vector<FigureDescription::Stop> stops;
    stops.reserve(places.size());
    for (const Point point : places)
        stops.push_back({m_viewport.map(point), roughly(point)});
    FigureDescription &description = *scene.description;
    description.stops.insert_range(description.stops.begin(), stops);
    const QPointF stride = m_viewport.map(step()) - m_viewport.map(0, 0);
    description.keyStep =
        QSizeF(stride.x(), -stride.y()) * (m_epochs.empty() ? kSnapsInAStride : 1);
}

DrawnAnswer::Drag DrawnAnswer::sketchFrom(QPointF press) const
{
    const auto knotAt = [*this](QPointF place) {
        const double epoch = m_viewport.unmap(place).x;
        return std::ranges::min_element(
                   m_epochs, {},
                   [epoch](std::int64_t own) { return std::abs(double(own) - epoch); })
               - m_epochs.begin();
    };
    // A first stroke carries its height on to the end, so that the sketch is always whole.
    return [*this, knotAt, isFirst = m_marks.empty(), last = knotAt(press),
            heights = m_marks.empty() ? std::vector(m_epochs.size(), snapped(press).y)
                                      : m_marks](QPointF pointer) mutable {
        const auto knot = knotAt(pointer);
        const double height = snapped(pointer).y;
        for (auto between = std::min(last, knot) + 1; between < std::max(last, knot); ++between)
            heights[between] =
                std::lerp(heights[last], height, double(between - last) / double(knot - last));
        isFirst = isFirst && knot >= last;
        std::fill(heights.begin() + knot, isFirst ? heights.end() : heights.begin() + knot + 1,
                  height);
        last = knot;
        return heights;
    };
}

DrawnAnswer::Drag DrawnAnswer::dragFrom(QPointF press) const
{
    if (!m_epochs.empty())
        return sketchFrom(press);
    // Of a line's two points, the nearer one moves and the other stays.
    std::optional<Point> fixed;
    if (const std::vector<Point> marks = points(); m_task->as<DrawLineTask>()) {
        const auto distance = [&](Point point) {
            return QLineF(m_viewport.map(point), press).length();
        };
        fixed = marks.empty() ? snapped(press) : std::ranges::max(marks, {}, distance);
    }
    return [*this, fixed](QPointF pointer) -> std::vector<double> {
        const Point point = snapped(pointer);
        if (m_line.exists() && std::abs(m_line.sumAt(point)) < 1e-9)
            return m_marks;
        if (!fixed || fixed == point)
            return {point.x, point.y};
        return {fixed->x, fixed->y, point.x, point.y};
    };
}

void paintDrawnAnswers(QPainter &painter, const Page &page, const Work &work, Panel panel,
                       const Scene &scene, std::optional<int> active)
{
    for (const PageTask task : tasksOf(page)) {
        if (task->as<FigureTask>() && panelOf(*task) == panel && isReached(task, work)
            && scene.description->viewport)
            DrawnAnswer(task, work, *scene.description->viewport)
                .paint(painter, scene, task.index == active);
    }
}

} // namespace plab
