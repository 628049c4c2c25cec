#include "lessons/plots/drawing/neuronlines.h"

#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/content/setupedits.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/text.h"

#include <QtMath>

namespace plab {

namespace {

constexpr double kHandleShare = 0.14;
constexpr double kReach = 11;

QPointF handle(const QLineF &ends, int side)
{
    return ends.pointAt(side == 0 ? kHandleShare : 1 - kHandleShare);
}

LinePose poseThrough(Point normal, Point point)
{
    return {qRadiansToDegrees(std::atan2(normal.y, normal.x)),
            (normal.x * point.x + normal.y * point.y) / std::hypot(normal.x, normal.y)};
}

} // namespace

QPen NeuronLines::pen(const Style &style)
{
    return style.pen(faded(style.ink, 0.75), 1.4, Qt::DashLine);
}

void NeuronLines::arrange(const std::vector<Entry> &entries, const Viewport &viewport,
                          std::vector<QPointF> obstacles, const Scene &scene)
{
    m_viewport = viewport;
    m_drawn.clear();
    m_notes.clear();
    QStringList missing;
    QStringList outside;
    for (const Entry &entry : entries) {
        const QString name = scene.names().neuron(entry.neuron);
        const std::optional<Stroke> stroke = clip(entry.line, viewport.box);
        if (!stroke) {
            (entry.line.exists() ? outside : missing) << name;
            continue;
        }
        // The stroke runs with the high side on its right, in the plane's own orientation.
        const QLineF ends = viewport.map(*stroke);
        const QLineF normal = ends.normalVector().unitVector();
        Drawn drawn{entry, ends, normal.p1() - normal.p2(), entry.isNamed ? name : QString()};
        scene.say(Tr::tr("The line of %1 runs from %2 to %3. Its high side is %4.")
                      .arg(name, roughly(stroke->from), roughly(stroke->to),
                           directionInWords(drawn.highSide)));
        const auto same = std::ranges::find_if(m_drawn, [&entry](const Drawn &other) {
            return !other.name.isEmpty() && other.entry.line.coincidesWith(entry.line);
        });
        if (same != m_drawn.end())
            same->name = Tr::tr("%1 and %2").arg(same->name, std::exchange(drawn.name, {}));
        m_drawn.push_back(drawn);
    }
    const bool isAlone = entries.size() == 1;
    if (!missing.isEmpty()) {
        m_notes << (isAlone
                        ? Tr::tr("No line: both weights are zero.")
                        : Tr::tr("No line for %1: both weights are zero.").arg(missing.join(", ")));
    }
    if (!outside.isEmpty()) {
        m_notes << (isAlone ? Tr::tr("The line is off the plot.")
                            : Tr::tr("Off the plot: the line of %1.").arg(outside.join(", ")));
    }
    for (Drawn &drawn : m_drawn) {
        if (!drawn.name.isEmpty())
            placeName(drawn, obstacles, scene.style);
    }
}

void NeuronLines::placeName(Drawn &drawn, std::vector<QPointF> &obstacles, const Style &style) const
{
    const double enough = 34 * style.unit();
    double best = -1;
    for (const double share : {0.27, 0.73, 0.38, 0.62, 0.5, 0.05, 0.95}) {
        const QRectF tag = movedInside(tagRect(drawn.ends.pointAt(share), drawn.name, style.font),
                                       m_viewport.area);
        double room = enough;
        for (const QPointF obstacle : obstacles)
            room = std::min(room, QLineF(obstacle, tag.center()).length() - tag.width() / 2 + 10);
        if (room > best || drawn.tag.isNull()) {
            best = room;
            drawn.tag = tag;
        }
    }
    obstacles.push_back(drawn.tag.center());
}

void NeuronLines::paintLines(QPainter &painter, const Scene &scene) const
{
    const Style &style = scene.style;
    for (const Drawn &drawn : m_drawn) {
        if (drawn.entry.neuron == scene.focus.neuron
            || drawn.entry.neuron == scene.snapshot.walkingNeuron()) {
            painter.setPen(
                QPen(faded(style.accent, 0.35), 9 * style.unit(), Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(drawn.ends);
        }
        if (!drawn.name.isEmpty()) {
            painter.setPen(pen(style));
            painter.drawLine(drawn.ends);
        }
    }
}

void NeuronLines::paintNames(QPainter &painter, const Scene &scene) const
{
    const Style &style = scene.style;
    for (const Drawn &drawn : m_drawn) {
        if (drawn.name.isEmpty())
            continue;
        const QColor colour = drawn.entry.neuron == scene.focus.neuron ? style.accent : style.ink;
        const QPointF side = drawn.highSide;
        const double edge = std::min(drawn.tag.width() / 2 / std::max(0.01, std::abs(side.x())),
                                     drawn.tag.height() / 2 / std::max(0.01, std::abs(side.y())));
        const QPointF from = drawn.tag.center() + edge * side;
        drawArrow(painter, {from, from + 12 * style.unit() * side}, style.pen(colour, 1.2));
        drawTag(painter, drawn.tag, drawn.name, style.font, colour, style);
    }
}

void NeuronLines::paintHandles(QPainter &painter, const Scene &scene) const
{
    const Style &style = scene.style;
    for (const Drawn &drawn : m_drawn) {
        const QString name = scene.names().neuron(drawn.entry.neuron);
        scene.addStop(drawn.ends.pointAt(0.45), Tr::tr("The line of %1, to slide").arg(name));
        for (const int side : {0, 1}) {
            drawDot(painter, handle(drawn.ends, side), 7, style.accent, style);
            scene.addStop(handle(drawn.ends, side),
                          Tr::tr("A dot on the line of %1, to turn it").arg(name));
        }
    }
}

const NeuronLines::Drawn *NeuronLines::nearest(QPointF point) const
{
    const auto distance = [point](const Drawn &drawn) { return distanceTo(drawn.ends, point); };
    const auto found = std::ranges::min_element(m_drawn, {}, distance);
    return found != m_drawn.end() && distance(*found) <= kReach ? &*found : nullptr;
}

std::optional<NeuronId> NeuronLines::neuronAt(QPointF point) const
{
    const Drawn *drawn = nearest(point);
    return drawn ? std::optional(drawn->entry.neuron) : std::nullopt;
}

std::optional<Gesture> NeuronLines::gestureAt(QPointF point) const
{
    const Drawn *drawn = nearest(point);
    if (!drawn)
        return std::nullopt;
    const NeuronId neuron = drawn->entry.neuron;
    const Viewport viewport = m_viewport;
    for (const int side : {0, 1}) {
        if (QLineF(point, handle(drawn->ends, side)).length() > 1.5 * kReach)
            continue;
        const Point otherDot = viewport.unmap(handle(drawn->ends, 1 - side));
        return Gesture{
            Tr::tr("Turn the line"), [=](const Setup &setup, QPointF pointer) {
                // A line without a bias goes through the origin, and can only turn about that.
                const Point pivot = setup.network.layer(neuron.layer).hasBias ? otherDot : Point();
                const Point to = viewport.unmap(pointer);
                const double sign = side == 1 ? 1 : -1;
                const Point normal{sign * (to.y - pivot.y), sign * (pivot.x - to.x)};
                return to == pivot ? setup : withPose(setup, neuron, poseThrough(normal, pivot));
            }};
    }
    const Line unit = drawn->entry.line.normalised();
    const double grabOffset = unit.sumAt(viewport.unmap(point));
    return Gesture{
        Tr::tr("Move the line"), [=](const Setup &setup, QPointF pointer) {
            if (!setup.network.layer(neuron.layer).hasBias)
                throw Error(Tr::tr("Without a bias, the line goes through the origin. Turn it by "
                                   "one of its dots."));
            const QRectF inside = movedInside({pointer, pointer}, viewport.area);
            LinePose pose = poseThrough({unit.w1, unit.w2}, viewport.unmap(inside.topLeft()));
            pose.offset -= grabOffset;
            return withPose(setup, neuron, pose);
        }};
}

} // namespace plab
