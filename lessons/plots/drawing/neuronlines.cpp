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

// Why the old or the new line of an update cannot be drawn.
QString absenceOf(const NeuronLines::Entry &entry, const Scene &scene)
{
    const bool isOld = entry.role == NeuronLines::Role::Old;
    // A tile has no room to say so.
    if (scene.tile)
        return {};
    if (entry.line.exists())
        return isOld ? Tr::tr("The old line is off the plot.")
                     : Tr::tr("The new line is off the plot.");
    return isOld ? Tr::tr("No old line: both weights were zero.")
                 : Tr::tr("No new line: both weights are zero.");
}

// Short strokes along the line, on its high side.
QList<QLineF> combOf(const QLineF &ends, QPointF highSide, const QRectF &area, double offset,
                     double unit)
{
    QList<QLineF> teeth;
    const double pitch = 15 * unit;
    for (int tooth = 0; (tooth + offset) * pitch < ends.length(); ++tooth) {
        const QPointF foot = ends.pointAt((tooth + offset) * pitch / ends.length());
        if (const QPointF tip = foot + 7 * unit * highSide; area.contains(tip))
            teeth << QLineF(foot, tip);
    }
    return teeth;
}

} // namespace

void NeuronLines::arrange(const std::vector<Entry> &entries, const Viewport &viewport,
                          const Scene &scene)
{
    m_viewport = viewport;
    m_drawn.clear();
    m_notes.clear();
    QStringList missing;
    QStringList outside;
    for (const Entry &entry : entries) {
        const bool isOfUpdate = entry.role == Role::Old || entry.role == Role::New;
        const QString name = !isOfUpdate               ? scene.names().neuron(entry.neuron)
                             : entry.role == Role::Old ? Tr::tr("old", "a line")
                                                       : Tr::tr("new", "a line");
        const std::optional<Stroke> stroke = clip(entry.line, viewport.box);
        if (!stroke) {
            isOfUpdate ? m_notes.append(absenceOf(entry, scene))
                       : (entry.line.exists() ? outside : missing).append(name);
            continue;
        }
        // The stroke runs with the high side on its right, in the plane's own orientation.
        const QLineF ends = viewport.map(*stroke);
        const QLineF normal = ends.normalVector().unitVector();
        Drawn drawn{entry, ends, normal.p1() - normal.p2(),
                    entry.role == Role::Boundary ? QString() : name};
        const QString subject = !isOfUpdate               ? Tr::tr("The line of %1").arg(name)
                                : entry.role == Role::Old ? Tr::tr("The old line")
                                                          : Tr::tr("The new line");
        scene.say(Tr::tr("%1 runs from %2 to %3. Its high side is %4.")
                      .arg(subject, roughly(stroke->from), roughly(stroke->to),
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
        m_notes << (scene.tile ? Tr::tr("no line")
                    : isAlone
                        ? Tr::tr("No line: both weights are zero.")
                        : Tr::tr("No line for %1: both weights are zero.").arg(missing.join(", ")));
    }
    if (!outside.isEmpty()) {
        m_notes << (isAlone ? Tr::tr("The line is off the plot.")
                            : Tr::tr("Off the plot: the line of %1.").arg(outside.join(", ")));
    }
}

bool NeuronLines::shows(Role role) const
{
    return std::ranges::any_of(m_drawn,
                               [role](const Drawn &drawn) { return drawn.entry.role == role; });
}

void NeuronLines::placeNames(LabelPlacer &placer, const Scene &scene)
{
    for (const Drawn &drawn : m_drawn)
        placer.avoid(drawn.ends);
    for (Drawn &drawn : m_drawn) {
        // In a grid, the legend tells the old line from the new.
        if (drawn.name.isEmpty()
            || (drawn.entry.role != Role::Neuron && (scene.tile || scene.motion < 1)))
            continue;
        const QSizeF size = tagRect({}, drawn.name, scene.style.font).size();
        std::vector<QPointF> centres;
        for (const double share : {0.25, 0.75, 0.37, 0.63, 0.5, 0.07, 0.93})
            centres.push_back(movedInside(rectAround(drawn.ends.pointAt(share), size),
                                          m_viewport.area.adjusted(1, 1, -1, -1))
                                  .center());
        drawn.tag = placer.place(size, centres);
    }
}

void NeuronLines::paintGlow(QPainter &painter, const Scene &scene) const
{
    for (const Drawn &drawn : m_drawn) {
        const NeuronId neuron = drawn.entry.neuron;
        if (drawn.entry.role != Role::Old
            && (neuron == scene.focus.neuron || neuron == scene.snapshot.walkingNeuron())) {
            painter.setPen(QPen(faded(scene.style.accent, 0.3), 11 * scene.style.unit(),
                                Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(drawn.ends);
        }
    }
}

void NeuronLines::paintLines(QPainter &painter, const Scene &scene) const
{
    for (const Drawn &drawn : m_drawn) {
        if (drawn.entry.role == Role::Boundary)
            continue;
        // Of two lines that coincide, the second shows between the dashes and teeth of the first.
        const bool isSecond = drawn.name.isEmpty();
        QPen pen = drawn.entry.pen;
        if (isSecond && pen.style() != Qt::SolidLine) {
            const QList<double> dashes = pen.dashPattern();
            pen.setDashPattern({0, dashes[0], dashes[1], 0});
        }
        painter.setPen(pen);
        painter.drawLine(drawn.ends);
        if (drawn.entry.role != Role::Old) {
            painter.setPen(QPen(pen.color(), scene.style.unit(), Qt::SolidLine, Qt::FlatCap));
            painter.drawLines(combOf(drawn.ends, drawn.highSide, m_viewport.area,
                                     isSecond ? 0.75 : 0.25, scene.style.unit()));
        }
    }
}

void NeuronLines::paintNames(QPainter &painter, const Scene &scene) const
{
    for (const Drawn &drawn : m_drawn) {
        if (drawn.tag)
            drawTag(painter, *drawn.tag, drawn.name, scene.style.font,
                    drawn.entry.role == Role::Old ? scene.style.muted : drawn.entry.pen.color(),
                    scene.style);
    }
}

void NeuronLines::paintHandles(QPainter &painter, const Scene &scene) const
{
    const Style &style = scene.style;
    for (const Drawn &drawn : m_drawn) {
        if (drawn.entry.role == Role::Old)
            continue;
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
    const auto distance = [point](const Drawn &drawn) {
        return drawn.entry.role == Role::Old ? 2 * kReach : distanceTo(drawn.ends, point);
    };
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
