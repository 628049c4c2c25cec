#include "lessons/plots/figures/network/networkfigure.h"

#include "lessons/base/tr.h"
#include "lessons/content/setupedits.h"
#include "lessons/explain/narration.h"
#include "lessons/plots/drawing/legend.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/text.h"

namespace plab {

namespace {

constexpr std::size_t kFewLinks = 12;

QPen linkPen(double weight, double boldness, const Style &style)
{
    if (weight == 0)
        return style.pen(style.edge(), 0.8, Qt::DotLine);
    const double width = boldness * (0.8 + 4 * std::tanh(std::abs(weight) / 3));
    return weight > 0 ? style.pen(style.high(), width)
                      : style.pen(style.low(), width, Qt::DashLine);
}

bool isPointedAt(WeightId id, const Scene &scene)
{
    if (scene.focus.showsLinksOut)
        return NeuronId{id.neuron.layer - 1, id.input - 1} == scene.focus.neuron;
    if (scene.focus.weight || scene.focus.neuron)
        return scene.focus.weight ? id == scene.focus.weight : id.neuron == scene.focus.neuron;
    return scene.isOnScreen() && id == scene.snapshot.view().weight
           && !scene.snapshot.walkingNeuron();
}

// The perceptron's output neuron, if it has just guessed wrong.
bool hasGuessedWrong(NeuronId id, const Scene &scene)
{
    const RowTurn *turn = scene.guess();
    return turn && !scene.focus.row && !scene.hides(Part::Outputs) && !scene.hides(Part::Rings)
           && id.layer == turn->guesser.depth() - 1
           && turn->values.back().outputs(0, id.index)
                  != scene.snapshot.data().training().targets(turn->row, id.index);
}

} // namespace

double NetworkFigure::heightFor(double width, const Scene &scene) const
{
    const Network &network = scene.snapshot.network();
    int fullest = network.inputs();
    for (const Layer &layer : network.layers())
        fullest = std::max(fullest, layer.neurons);
    // Its buttons must stay under the pointer while they add and remove neurons.
    if (own<NetworkOptions>().build && scene.isOnScreen())
        fullest = DiagramLayout::kMostInColumn;
    const int rows =
        std::min(fullest, DiagramLayout::kMostInColumn) + int(own<NetworkOptions>().biasNode);
    return std::max(0.62 * width, (rows * 52 + 40) * scene.style.unit())
           + DiagramButtons::heightFor(own<NetworkOptions>(), scene);
}

void NetworkFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const NetworkOptions &options = own<NetworkOptions>();
    const double buttons = DiagramButtons::heightFor(options, scene);
    Legend legend(scene);
    Legend whole(scene);
    if (!scene.hides(Part::Weights) && buttons == 0
        && (!scene.isOnScreen() || rect.height() > 260 * style.unit())) {
        for (const int sign : {1, -1}) {
            const QString text = sign > 0 ? Tr::tr("positive weight") : Tr::tr("negative weight");
            whole.addLine(text, linkPen(sign, 1, style));
            if (std::ranges::any_of(scene.shownNetwork().weightIds(), [&](WeightId id) {
                    return (id.input > 0 || options.biasNode)
                           && sign * scene.notation.shown(id, scene.shownNetwork()[id]) > 0
                           && !scene.concealment.hides(id);
                }))
                legend.addLine(text, linkPen(sign, 1, style));
        }
    }
    const QRectF body = whole.above(rect).adjusted(0, 0, 0, -buttons);
    m_layout = DiagramLayout(body.adjusted(0, style.lineHeight(), 0, 0), options, scene);
    m_labels = diagramLabels(m_layout, options, scene);
    if (m_layout.hasMaps)
        m_maps.update(inputPlane(scene.snapshot.data(), {}, scene.snapshot.view()),
                      m_layout.nodes.back().shape.width(), scene);

    const std::vector<Flow> flows = flowsOf(m_layout, scene);
    paintCaptions(painter, body, scene);
    paintLinks(painter, flows, scene);
    for (const DiagramLayout::Node &node : m_layout.nodes)
        paintNode(painter, node, scene);
    paintLabels(painter, scene);
    paintFlows(painter, flows, scene);
    describe(scene);
    m_buttons.paint(painter, {body.left(), body.bottom(), body.width(), buttons}, m_layout, options,
                    scene);
    legend.paint(painter, rect, body.bottom());
}

void NetworkFigure::paintCaptions(QPainter &painter, const QRectF &rect, const Scene &scene) const
{
    const Network &network = scene.snapshot.network();
    const Style &style = scene.style;
    const std::vector<double> &columns = m_layout.columns;
    double top = rect.bottom();
    for (const DiagramLayout::Node &node : m_layout.nodes)
        top = std::min(top, node.shape.top() - 3.1 * style.lineHeight());
    for (int column = 0; column <= network.depth(); ++column) {
        const QString title =
            column == 0 ? Tr::tr("inputs") : rowOf(network.layer(column - 1).activation).title;
        QStringList texts{
            column == 0 ? title
                        : (column == network.depth() ? Tr::tr("output: %1") : Tr::tr("hidden: %1"))
                              .arg(title),
            title};
        if (const int count = network.inputsOf(column); count > DiagramLayout::kMostInColumn)
            texts = {
                Tr::tr("%1 (%2 of %3)").arg(title).arg(DiagramLayout::kMostInColumn).arg(count),
                Tr::tr("%1 of %2").arg(DiagramLayout::kMostInColumn).arg(count)};
        // Each has the room up to halfway to its neighbours.
        const double left =
            column == 0 ? rect.left() : (columns[column - 1] + columns[column]) / 2 + 2;
        const double right = column == network.depth()
                                 ? rect.right()
                                 : (columns[column] + columns[column + 1]) / 2 - 2;
        const QRectF room(left, std::max(rect.top(), top), right - left, style.lineHeight());
        const auto fitting = std::ranges::find_if(texts, [&](const QString &text) {
            return textWidth(text, style.smallFont()) <= room.width();
        });
        if (fitting != texts.end()) {
            const QRectF place =
                rectAround({columns[column], room.center().y()},
                           {textWidth(*fitting, style.smallFont()), room.height()});
            drawText(painter, movedInside(place, room), Qt::AlignHCenter, *fitting,
                     style.smallFont(), style.muted);
        }
    }
}

void NetworkFigure::paintLinks(QPainter &painter, const std::vector<Flow> &flows,
                               const Scene &scene) const
{
    const Style &style = scene.style;
    const bool isWalking = scene.snapshot.walkingNeuron().has_value();
    const double boldness = m_layout.links.size() > kFewLinks ? 0.55 : 1;
    for (const DiagramLayout::Link &link : m_layout.links) {
        const WeightId id = link.weight;
        QPen pen =
            scene.concealment.hides(id)
                ? style.pen(style.muted, 1)
                : linkPen(scene.notation.shown(id, scene.shownNetwork()[id]), boldness, style);
        const auto flow = std::ranges::find(flows, id, &Flow::weight);
        const bool isUsed = isWalking && flow != flows.end();
        if (isUsed || isPointedAt(id, scene)) {
            painter.setPen(stroked(faded(style.accent, 0.25), pen.widthF() + 7 * style.unit()));
            painter.drawLine(link.line);
        } else if (boldness < 1) {
            pen.setColor(faded(pen.color(), 0.65));
        }
        if (isUsed || own<NetworkOptions>().arrows) {
            drawArrow(painter, isUsed ? flow->line : link.line, pen);
        } else {
            painter.setPen(pen);
            painter.drawLine(link.line);
        }
    }
    if (!m_layout.loss)
        return;
    for (const DiagramLayout::Node &node : m_layout.nodes) {
        if (node.id.layer != scene.snapshot.network().depth() - 1)
            continue;
        const QLineF line = m_layout.between(node, {*m_layout.loss, {-1, 0}});
        painter.setPen(style.pen(style.edge(), 1));
        painter.drawLine(line);
        if (scene.snapshot.isWalkingBack() && node.id == scene.snapshot.walkingNeuron())
            drawArrow(painter, {line.p2(), line.p1()}, style.pen(style.accent, 2.4));
    }
    painter.setPen(style.pen(style.edge(), 1.3));
    painter.setBrush(style.paper);
    painter.drawRoundedRect(*m_layout.loss, 4, 4);
    drawText(painter, *m_layout.loss, Qt::AlignHCenter, "$L$", style.font, style.ink);
}

void NetworkFigure::paintNode(QPainter &painter, const DiagramLayout::Node &node,
                              const Scene &scene) const
{
    const Style &style = scene.style;
    const bool isConstant = node.id.index < 0;
    const bool hasMap = m_layout.hasMaps && node.isNeuron();
    const QColor colour =
        isConstant ? style.muted : style.neuronColour(scene.snapshot.network(), node.id);
    const double rounding =
        isConstant || (node.isNeuron() && !hasMap) ? node.shape.width() / 2 : 4 * style.unit();
    if (node.isNeuron()
        && (node.id == scene.focus.neuron || node.id == scene.snapshot.walkingNeuron())) {
        painter.setPen(style.pen(faded(style.accent, 0.3), 9));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(node.shape, rounding, rounding);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.paper);
    painter.drawRoundedRect(node.shape, rounding, rounding);
    if (hasMap)
        m_maps.paint(painter, node.shape.adjusted(1, 1, -1, -1), node.id, scene);
    const bool isWrong = node.isNeuron() && hasGuessedWrong(node.id, scene);
    painter.setPen(isWrong ? style.pen(style.wrong, 3)
                           : style.pen(colour, colour == style.ink || isConstant ? 1.3 : 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(node.shape, rounding, rounding);

    const QString name = isConstant ? (scene.notation.threshold ? "−1" : "+1")
                                    : scene.names().source(node.id.layer + 1, node.id.index);
    const bool isSmall = node.shape.height() < 30 * style.unit() || isConstant;
    const QRectF inside = node.shape.adjusted(1, 0, -1, 0);
    // A small node goes without its name, but an input's is always tried.
    const bool hasRoom =
        node.shape.height() >= 11
        && (node.id.layer < 0 || textWidth(name, style.scaledFont(0.75)) <= inside.width());
    if (!hasMap && hasRoom)
        drawText(painter, inside, Qt::AlignHCenter, name, isSmall ? style.smallFont() : style.font,
                 colour);
}

void NetworkFigure::paintLabels(QPainter &painter, const Scene &scene) const
{
    const Style &style = scene.style;
    for (const DiagramLabel &label : m_labels) {
        const QColor own = style.neuronColour(scene.snapshot.network(), label.id.neuron);
        QColor colour = label.kind == DiagramLabel::Kind::Delta ? own : style.accent;
        if (label.kind == DiagramLabel::Kind::Value && label.id.neuron.layer >= 0
            && hasGuessedWrong(label.id.neuron, scene))
            colour = style.wrong;
        else if (label.kind == DiagramLabel::Kind::Weight && !isPointedAt(label.id, scene))
            colour = style.ink;
        else if (label.kind == DiagramLabel::Kind::Bias && !isPointedAt(label.id, scene))
            colour = own == style.ink ? style.muted : own;
        // The patch is only as wide as the text, though the label may have room for more.
        const double width = std::min(label.rect.width(), textWidth(label.text, label.font)
                                                              + DiagramLabel::marginFor(label.text)
                                                                    * label.font.pixelSize());
        drawTag(painter, rectAround(label.rect.center(), {width, label.rect.height()}), label.text,
                label.font, colour, style);
    }

    // A weight that has no room for a label gets one while it is pointed at.
    const std::optional<WeightId> id = scene.focus.weight;
    const auto isItsLabel = [id](const DiagramLabel &label) {
        return label.id == id && label.kind <= DiagramLabel::Kind::Bias;
    };
    if (const auto place =
            id && scene.snapshot.network().contains(*id) ? placeOf(*id) : std::nullopt;
        place && std::ranges::none_of(m_labels, isItsLabel))
        drawTag(painter, *place, scene.names().weight(*id) + " = " + scene.changingWeight(*id),
                style.font, style.accent, style, m_layout.area);
}

void NetworkFigure::describe(const Scene &scene) const
{
    const Network &network = scene.snapshot.network();
    for (int layer = 0; layer < network.depth(); ++layer)
        scene.say(Tr::tr("Layer %1: %Ln neuron(s), %2.", nullptr, network.layer(layer).neurons)
                      .arg(layer + 1)
                      .arg(rowOf(network.layer(layer).activation).title));
    const bool isSmall = m_layout.links.size() <= kFewLinks;
    const DiagramNumbers numbers(scene);
    for (const DiagramLayout::Node &node : m_layout.nodes) {
        if (const QString value = numbers.value(node.id); !value.isEmpty())
            scene.say(scene.names().source(node.id.layer + 1, node.id.index) + " = " + value);
        scene.say(numbers.delta(node.id));
    }
    if (scene.guess() && !scene.hides(Part::Outputs))
        scene.say(Tr::tr("The guess is %1.").arg(verdictWord(!scene.guess()->isWrong)));
    // Naming every weight of a large network in each frame is slow, so it is done only for a
    // keyboard user.
    for (const DiagramLayout::Node &node : isSmall || scene.hasKeyboard
                                               ? std::span(m_layout.nodes)
                                               : std::span<const DiagramLayout::Node>()) {
        for (const WeightId id :
             node.isNeuron() ? network.weightIds(node.id) : std::vector<WeightId>()) {
            const QString text = scene.names().weightInWords(id) + " = " + scene.changingWeight(id);
            if (const std::optional<QPointF> place = placeOf(id);
                place && focusAt(*place).weight == id)
                scene.addStop(*place, text);
            if (isSmall)
                scene.say(text);
        }
        if (m_layout.hasMaps && node.isNeuron())
            scene.addStop(node.shape.center(), m_maps.inWords(node.id, scene));
    }
}

std::optional<QPointF> NetworkFigure::placeOf(WeightId id) const
{
    for (const DiagramLabel &label : m_labels) {
        if (label.id == id && label.kind <= DiagramLabel::Kind::Bias)
            return label.rect.center();
    }
    // Off the middle, where links cross.
    if (const auto link = std::ranges::find(m_layout.links, id, &DiagramLayout::Link::weight);
        link != m_layout.links.end())
        return link->line.pointAt(0.43);
    const DiagramLayout::Node *node = id.input == 0 ? m_layout.nodeOf(id.neuron) : nullptr;
    return node ? std::optional(node->shape.center()) : std::nullopt;
}

bool NetworkFigure::moves(const Readout &readout) const
{
    const Snapshot &snapshot = readout.snapshot;
    if (snapshot.pace() == Pace::Neuron)
        return snapshot.walkingNeuron().has_value();
    // With two beats to a row, the values have gone forward in the first.
    const bool isForward = readout.guess()
                               ? snapshot.pace() != Pace::Guess || !readout.showsUpdate()
                               : !snapshot.setup().learns();
    return isForward && readout.activeRow() && snapshot.hasReached(*readout.activeRow());
}

Focus NetworkFigure::focusAt(QPointF point) const
{
    for (const DiagramLabel &label : m_labels) {
        if (label.kind <= DiagramLabel::Kind::Bias && label.rect.contains(point))
            return Focus::on(label.id);
    }
    for (const DiagramLayout::Node &node : m_layout.nodes) {
        if (node.shape.adjusted(-2, -2, 2, 2).contains(point))
            return node.isNeuron() ? Focus{.neuron = node.id, .showsMap = m_layout.hasMaps}
                                   : Focus();
    }
    const auto distance = [point](const DiagramLayout::Link &link) {
        return distanceTo(link.line, point);
    };
    const auto nearest = std::ranges::min_element(m_layout.links, {}, distance);
    return nearest != m_layout.links.end() && distance(*nearest) < 6 ? Focus::on(nearest->weight)
                                                                     : Focus();
}

std::optional<Gesture> NetworkFigure::gestureAt(QPointF point, const Readout &readout) const
{
    if (std::optional<Gesture> pressed = m_buttons.gestureAt(point))
        return pressed;
    const Network &network = readout.snapshot.network();
    const std::optional<WeightId> weight = focusAt(point).weight;
    if (!weight || !network.contains(*weight))
        return std::nullopt;
    return Gesture{Tr::tr("Drag a weight"),
                   [id = *weight, start = network[*weight], notation = readout.notation,
                    point](Setup setup, QPointF pointer) {
                       const double rise = notation.shown(id, point.y() - pointer.y());
                       setup.network[id] = nudged(start, int(rise / 4));
                       return setup;
                   }};
}

} // namespace plab
