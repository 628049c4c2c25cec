#include "lessons/plots/figures/networkfigure.h"

#include "core/learning/backprop.h"
#include "lessons/base/tr.h"
#include "lessons/content/setupedits.h"
#include "lessons/plots/drawing/legend.h"
#include "lessons/plots/drawing/text.h"

#include <cmath>

namespace plab {

namespace {

constexpr int kMostShown = 8;
constexpr int kMostLabelled = 12;

QPen linkPen(double weight, const Style &style)
{
    if (weight == 0)
        return style.pen(style.rule, 1);
    const double width = 0.8 + 4.5 * std::tanh(std::abs(weight) / 3);
    return weight > 0 ? style.pen(style.high(), width)
                      : style.pen(style.low(), width, Qt::DashLine);
}

bool isLit(WeightId id, const Scene &scene)
{
    if (scene.focus.weight || scene.focus.neuron)
        return scene.focus.weight ? id == scene.focus.weight : id.neuron == scene.focus.neuron;
    const Snapshot &snapshot = scene.snapshot;
    if (snapshot.walkingNeuron())
        return id.neuron == snapshot.walkingNeuron();
    return scene.isOnScreen() && id == snapshot.view().weight;
}

// Labels sit where the links have fanned out from the shorter column, short of where two cross.
double labelShare(const std::vector<QPointF> &sources, int targets, double targetPitch)
{
    if (targets == 1 || sources.size() == 1)
        return 0.48;
    const double sourcePitch = sources[1].y() - sources[0].y();
    const auto beforeCrossing = [](double pitch, double otherSpan) {
        return 0.8 * pitch / std::max(1.0, pitch + otherSpan);
    };
    if (targets >= int(sources.size()))
        return std::min(0.34, beforeCrossing(sourcePitch, (targets - 1) * targetPitch));
    return 1 - std::min(0.32, beforeCrossing(targetPitch, sources.back().y() - sources[0].y()));
}

} // namespace

void NetworkFigure::arrange(const QRectF &rect, const Scene &scene)
{
    const Network &network = scene.snapshot.network();
    const double unit = scene.style.unit();
    int fullest = 1;
    for (int column = 0; column <= network.depth(); ++column)
        fullest = std::max(fullest, std::min(kMostShown, network.inputsOf(column)));
    m_margin =
        std::clamp(rect.width() / 9,
                   (scene.snapshot.data().source().inputNames.empty() ? 32 : 40) * unit, 56 * unit);
    m_step = std::min((rect.width() - 2 * m_margin) / network.depth(), 300 * unit);
    // A gap with more links to label gets more of the width.
    const auto need = [&network](int layer) {
        return 1
               + std::min(3.0,
                          std::sqrt(network.inputsOf(layer) * (network.layer(layer).neurons - 1.0)))
                     / 4;
    };
    double needs = 0;
    for (int layer = 0; layer < network.depth(); ++layer)
        needs += need(layer);
    double x = rect.center().x() - m_step * network.depth() / 2;
    m_pitch = std::min(rect.height() / fullest, 190 * unit);
    m_radius = std::clamp(std::min(0.22 * m_pitch, 0.16 * m_step), 6 * unit, 24 * unit);

    m_columns.assign(network.depth() + 1, {});
    m_links.clear();
    for (int column = 0; column <= network.depth(); ++column) {
        x += column > 0 ? m_step * network.depth() * need(column - 1) / needs : 0;
        const int count = std::min(kMostShown, network.inputsOf(column));
        const double pitch = std::min(rect.height() / count, 1.5 * m_pitch);
        const double share = column > 0 ? labelShare(m_columns[column - 1], count, pitch) : 0;
        for (int index = 0; index < count; ++index) {
            const QPointF node(x, rect.center().y() + (index - (count - 1) / 2.0) * pitch);
            m_columns[column].push_back(node);
            for (int source = 0; column > 0 && source < int(m_columns[column - 1].size());
                 ++source) {

                m_links.push_back({{{column - 1, index}, source + 1},
                                   {m_columns[column - 1][source], node},
                                   share});
            }
        }
    }
}

void NetworkFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    Legend legend(style);
    if (!scene.hides(Part::Weights)
        && (!scene.isOnScreen() || rect.height() > 260 * style.unit())) {
        legend.addLine(Tr::tr("positive weight"), linkPen(1, style));
        legend.addLine(Tr::tr("negative weight"), linkPen(-1, style));
    }
    const QRectF body = legend.above(rect);
    arrange(body.adjusted(0, style.lineHeight(), 0, -4 * style.unit()), scene);
    m_labels.clear();
    paintCaptions(painter, body, scene);
    paintLinks(painter, scene);
    paintNodes(painter, scene);
    paintLabels(painter, scene);
    describe(scene);
    legend.paint(painter, rect, body.bottom());
}

void NetworkFigure::describe(const Scene &scene) const
{
    const Network &network = scene.snapshot.network();
    for (int layer = 0; layer < network.depth(); ++layer)
        scene.say(Tr::tr("Layer %1: %Ln neuron(s), %2.", nullptr, network.layer(layer).neurons)
                      .arg(layer + 1)
                      .arg(rowOf(network.layer(layer).activation).title));
    const bool isSmall = m_links.size() <= kMostLabelled;
    const auto describeWeight = [&](WeightId id, QPointF place) {
        const QString text = scene.names().weightInWords(id) + " = " + scene.weight(id);
        scene.addStop(place, text);
        if (isSmall)
            scene.say(text);
    };
    for (const Link &link :
         isSmall || scene.hasKeyboard ? std::span(m_links) : std::span<const Link>())
        describeWeight(link.weight, link.line.pointAt(link.labelShare));
    for (const auto &[rect, id] : m_labels) {
        if (id.input == 0)
            describeWeight(id, rect.center());
    }
}

bool NetworkFigure::hasRoomForLabels(const Style &style) const
{
    return m_links.size() <= kMostLabelled
           && m_pitch > (m_links.size() > 9 ? 70 : 42) * style.unit();
}

Font NetworkFigure::labelFont(const Style &style) const
{
    const double room = std::min(m_pitch, 0.7 * m_step) / style.unit();
    return room > 90 ? style.font : room > 40 ? style.smallFont() : style.scaledFont(0.72);
}

void NetworkFigure::paintCaptions(QPainter &painter, const QRectF &rect, const Scene &scene) const
{
    const Network &network = scene.snapshot.network();
    const Style &style = scene.style;
    const bool isRoomy = m_step > 135 * style.unit();
    double top = rect.bottom();
    for (const std::vector<QPointF> &column : m_columns)
        top = std::min(top, column.front().y() - m_radius - 2.6 * style.lineHeight());
    for (int column = 0; column <= network.depth(); ++column) {
        QString text = Tr::tr("inputs");
        if (column > 0) {
            const QString pattern = !isRoomy                    ? "%1"
                                    : column == network.depth() ? Tr::tr("output: %1")
                                                                : Tr::tr("hidden: %1");
            text = pattern.arg(rowOf(network.layer(column - 1).activation).title);
        }
        if (network.inputsOf(column) > kMostShown)
            text = Tr::tr("%1 (%2 of %3)").arg(text).arg(kMostShown).arg(network.inputsOf(column));
        const QPointF centre(m_columns[column][0].x(),
                             std::max(rect.top(), top) + style.lineHeight() / 2);
        QRectF place = tagRect(centre, text, style.smallFont());
        place = place.intersected({centre.x() - m_step / 2, place.top(), m_step, place.height()});
        drawText(painter, movedInside(place, rect), Qt::AlignHCenter, text, style.smallFont(),
                 style.muted);
    }
}

void NetworkFigure::paintLinks(QPainter &painter, const Scene &scene) const
{
    const Style &style = scene.style;
    const bool isCrowded = !hasRoomForLabels(style);
    for (const Link &link : m_links) {
        QPen pen = scene.concealment.hides(link.weight)
                       ? style.pen(style.muted, 1)
                       : linkPen(scene.snapshot.network()[link.weight], style);
        if (isLit(link.weight, scene)) {
            painter.setPen(stroked(faded(style.accent, 0.25), pen.widthF() + 7 * style.unit()));
            painter.drawLine(link.line);
        } else if (isCrowded) {
            pen = stroked(faded(pen.color(), 0.6), 0.6 * pen.widthF(),
                          pen.style() == Qt::SolidLine ? Qt::SolidLine : Qt::DashLine);
        }
        painter.setPen(pen);
        painter.drawLine(link.line);
    }
}

void NetworkFigure::paintLabels(QPainter &painter, const Scene &scene)
{
    const Style &style = scene.style;
    const bool isRoomy = m_pitch > 120 * style.unit() && m_step > 170 * style.unit();
    const Font font = labelFont(style);
    for (const Link &link : m_links) {
        const bool isPointedAt = link.weight == scene.focus.weight;
        if (!hasRoomForLabels(style) && !isPointedAt)
            continue;
        const QString text =
            (isRoomy ? scene.names().weight(link.weight) + " = " : "") + scene.weight(link.weight);
        const QColor colour = isLit(link.weight, scene) ? style.accent : style.ink;
        m_labels.emplace_back(
            drawTag(painter, link.line.pointAt(link.labelShare), text, font, colour, style),
            link.weight);
    }
}

void NetworkFigure::paintNodes(QPainter &painter, const Scene &scene)
{
    const Snapshot &snapshot = scene.snapshot;
    const Style &style = scene.style;
    const Names names = scene.names();
    std::optional<int> row = scene.focus.row ? scene.focus.row : snapshot.activeRow();
    if (row >= snapshot.data().rows() || m_pitch < 2 * m_radius + 30 * style.unit())
        row.reset();
    const std::vector<LayerValues> values = snapshot.valuesAt(row.value_or(0));
    const Rows deltas = snapshot.isWalkingBack()
                            ? backward(snapshot.network(), snapshot.setup().training.objective(),
                                       snapshot.data().training(), row.value_or(0))
                                  .deltas
                            : Rows();
    const Font font = labelFont(style);
    const QPointF gap(0, m_radius + 0.72 * font.pixelSize());

    for (int column = 0; column < int(m_columns.size()); ++column) {
        for (int index = 0; index < int(m_columns[column].size()); ++index) {
            const QPointF centre = m_columns[column][index];
            const NeuronId neuron{column - 1, index};
            const bool lit = neuron == scene.focus.neuron || neuron == snapshot.walkingNeuron();
            const QString name = names.source(column, index);
            const double widest = column == 0
                                      ? std::clamp(textWidth(name, font) / 2 + 4 * style.unit(),
                                                   m_radius, std::max(m_radius, m_margin))
                                      : m_radius;
            const QPointF corner(widest,
                                 std::max(m_radius, column == 0 ? 0.6 * font.pixelSize() : 0));
            const QRectF shape(centre - corner, centre + corner);
            painter.setPen(lit ? style.pen(style.accent, 2.6) : style.pen(style.ink, 1.3));
            painter.setBrush(style.paper);
            const double rounding = column == 0 ? 0.25 * m_radius : m_radius;
            painter.drawRoundedRect(shape, rounding, rounding);
            if (m_radius >= 9 * style.unit() || column == 0)
                drawText(painter, shape.adjusted(1, 0, -1, 0), Qt::AlignHCenter, name, font,
                         style.ink);
            if (const WeightId bias{neuron, 0}; column > 0 && snapshot.network().contains(bias)) {
                const QString word = scene.notation.threshold ? "*θ* =" : names.bias();
                const QString text = m_radius > 13 * style.unit() ? word + u' ' + scene.weight(bias)
                                                                  : scene.weight(bias);
                // The top neuron's bias goes above it, clear of the links, unless its value is
                // there.
                const bool isAbove = !row && index == 0 && m_columns[column].size() > 1
                                     && m_pitch > 60 * style.unit();
                const QColor colour = isLit(bias, scene) ? style.accent : style.muted;
                m_labels.emplace_back(drawTag(painter, isAbove ? centre - gap : centre + gap, text,
                                              font, colour, style),
                                      bias);
            }
            if (!row)
                continue;
            const QString value = column == 0
                                      ? scene.format(snapshot.data().training().inputs(*row, index))
                                      : scene.computed(values[neuron.layer].outputs(0, index),
                                                       snapshot.hasComputed(neuron)
                                                           && (snapshot.pace() == Pace::Neuron
                                                               || snapshot.hasReached(*row)));
            scene.say(name + " = " + value);
            Font bold = font;
            bold.setBold(true);
            QRectF tag = tagRect(centre - gap, value, bold);
            if (column > 0 && !deltas.empty() && snapshot.hasDelta(neuron)) {
                const QString delta =
                    "*δ* = "
                    + scene.computed(scene.notation.shownDelta(deltas[neuron.layer][index]));
                const QPointF beside = centre - gap + QPointF(tag.width() / 2, 0);
                tag.moveRight(drawTag(painter, beside, delta, font, style.wrong, style).left());
            }
            drawTag(painter, tag, value, bold, style.accent, style);
        }
    }
}

Focus NetworkFigure::focusAt(QPointF point) const
{
    for (const auto &[rect, weight] : m_labels) {
        if (rect.contains(point))
            return Focus::on(weight);
    }
    for (int column = 0; column < int(m_columns.size()); ++column) {
        for (int index = 0; index < int(m_columns[column].size()); ++index) {
            if (QLineF(point, m_columns[column][index]).length() <= m_radius + 2)
                return column == 0 ? Focus() : Focus{NeuronId{column - 1, index}};
        }
    }
    const auto distance = [point](const Link &link) { return distanceTo(link.line, point); };
    const auto nearest = std::ranges::min_element(m_links, {}, distance);
    return nearest != m_links.end() && distance(*nearest) < 6 ? Focus::on(nearest->weight)
                                                              : Focus();
}

std::optional<Gesture> NetworkFigure::gestureAt(QPointF point, const Readout &readout) const
{
    const Snapshot &snapshot = readout.snapshot;
    const std::optional<WeightId> weight = focusAt(point).weight;
    if (!weight || !snapshot.network().contains(*weight))
        return std::nullopt;
    return Gesture{Tr::tr("Drag a weight"),
                   [id = *weight, start = snapshot.network()[*weight], notation = readout.notation,
                    point](Setup setup, QPointF pointer) {
                       const double rise = notation.shown(id, point.y() - pointer.y());
                       setup.network[id] = nudged(start, int(rise / 4));
                       return setup;
                   }};
}

} // namespace plab
