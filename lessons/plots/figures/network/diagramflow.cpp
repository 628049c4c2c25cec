#include "lessons/plots/figures/network/diagramflow.h"

#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/text.h"

namespace plab {

std::vector<Flow> flowsOf(const DiagramLayout &layout, const Scene &scene)
{
    const Snapshot &snapshot = scene.snapshot;
    const std::optional<NeuronId> walking = snapshot.walkingNeuron();
    const int depth = snapshot.network().depth();
    std::vector<Flow> flows;
    if (!scene.activeRow() || (!walking && scene.motion >= 1))
        return flows;

    const DiagramNumbers numbers(scene);
    const auto forward = [&](const DiagramLayout::Link &link, Range span) {
        const WeightId id = link.weight;
        const QString text = id.input == 0 ? scene.format(scene.notation.shown(id, 1))
                                           : numbers.value({id.neuron.layer - 1, id.input - 1});
        flows.push_back({link.line, text, id, false, span});
    };
    for (const DiagramLayout::Link &link : layout.links) {
        const NeuronId fed = link.weight.neuron;
        if (!walking)
            forward(link, {1.0 * fed.layer / depth, (fed.layer + 1.0) / depth});
        else if (!snapshot.isWalkingBack() && fed == *walking)
            forward(link, {});
        // A hidden neuron's δ comes from the neurons that it feeds, along its outgoing links.
        else if (snapshot.isWalkingBack()
                 && NeuronId{fed.layer - 1, link.weight.input - 1} == *walking)
            flows.push_back(
                {{link.line.p2(), link.line.p1()}, numbers.delta(fed), link.weight, true});
    }
    if (const DiagramLayout::Node *node = walking ? layout.nodeOf(*walking) : nullptr;
        node && layout.loss && snapshot.isWalkingBack() && walking->layer == depth - 1)
        flows.push_back(
            {.line = layout.between({*layout.loss, {-1, 0}}, *node), .isBackward = true});
    return flows;
}

void paintFlows(QPainter &painter, const std::vector<Flow> &flows, const Scene &scene)
{
    constexpr std::size_t kMostWithNumbers = 9;
    const Style &style = scene.style;
    const Font font = style.scaledFont(0.88, true);
    for (const Flow &flow : flows) {
        const double share = flow.span.shareOf(scene.motion);
        if (share < 0 || share >= 1)
            continue;
        const QPointF place = flow.line.pointAt(share);
        const QColor colour = flow.isBackward ? style.ink : style.accent;
        if (flow.text.isEmpty() || flows.size() > kMostWithNumbers) {
            drawDot(painter, place, 4.5, colour, style);
            continue;
        }
        const QRectF pill = tagRect(place, flow.text, font).adjusted(-2, 0, 2, 0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
        drawText(painter, pill, Qt::AlignHCenter, flow.text, font, style.paper);
    }
}

} // namespace plab
