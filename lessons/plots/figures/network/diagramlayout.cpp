#include "lessons/plots/figures/network/diagramlayout.h"

#include "lessons/plots/drawing/text.h"

namespace plab {

namespace {

// Where a ray from the shape's middle leaves it.
QPointF edgeOf(const QRectF &shape, QPointF towards, bool isRound)
{
    const QPointF step = towards - shape.center();
    if (isRound)
        return shape.center()
               + step * shape.width() / 2 / std::max(1e-9, std::hypot(step.x(), step.y()));
    // A box takes all its links on its side, which leaves the room above and below it for labels.
    return {step.x() > 0 ? shape.right() : shape.left(),
            shape.center().y()
                + std::clamp(step.y() / 12, -shape.height() / 3, shape.height() / 3)};
}

} // namespace

DiagramLayout::DiagramLayout(const QRectF &rect, const NetworkOptions &options, const Scene &scene)
    : area(rect)
{
    const Network &network = scene.snapshot.network();
    const double unit = scene.style.unit();
    const auto hasConstant = [&](int column) {
        return options.biasNode && column < network.depth() && network.layer(column).hasBias;
    };
    const auto countIn = [&](int column) {
        return std::min(kMostInColumn, network.inputsOf(column)) + int(hasConstant(column));
    };
    int fullest = 1;
    for (int column = 0; column <= network.depth(); ++column)
        fullest = std::max(fullest, countIn(column));

    hasMaps = options.maps && scene.snapshot.data().rawInputs() >= 2;
    const double pitch = std::min(rect.height() / fullest, 190 * unit);
    const double step = std::min(rect.width() / (network.depth() + 0.6), 300 * unit);
    const double radius = hasMaps ? std::clamp(std::min((pitch - 20 * unit) / 2, 0.2 * step),
                                               std::min(0.4 * pitch, 11 * unit), 30 * unit)
                                  : std::clamp(std::min(0.21 * pitch, 0.15 * step),
                                               std::min(0.42 * pitch, 11 * unit), 24 * unit);
    const double inputRadius = std::min(radius, hasMaps ? 15 * unit : radius);
    double inputWidth = 2 * inputRadius;
    for (int input = 0; input < std::min(kMostInColumn, network.inputs()); ++input)
        inputWidth =
            std::max(inputWidth,
                     textWidth(scene.names().source(0, input), scene.style.smallFont()) + 8 * unit);
    inputWidth = std::min(inputWidth, 0.3 * rect.width());
    placeColumns(inputWidth, radius, scene);

    for (int column = 0; column <= network.depth(); ++column) {
        const int count = countIn(column);
        const double ownPitch = std::min(rect.height() / count, 1.5 * pitch);
        // Each neuron has its bias underneath, so in a tight column they all move up to make room.
        const double lift = column > 0 && !options.biasNode
                                ? std::clamp(radius + 19 * unit - ownPitch / 2, 0.0,
                                             std::max(0.0, ownPitch / 2 - radius - 1))
                                : 0;
        for (int index = 0; index < count; ++index) {
            const bool isConstant = hasConstant(column) && index == count - 1;
            const QSizeF size = isConstant    ? QSizeF(2, 2) * std::min(radius, 15 * unit)
                                : column == 0 ? QSizeF(inputWidth, 2 * inputRadius)
                                              : QSizeF(2, 2) * radius;
            const QPointF centre(columns[column],
                                 rect.center().y() + (index - (count - 1) / 2.0) * ownPitch - lift);
            nodes.push_back({rectAround(centre, size), {column - 1, isConstant ? -1 : index}});
        }
    }
    for (const Node &to : nodes) {
        for (const Node &from : nodes) {
            if (to.isNeuron() && from.id.layer == to.id.layer - 1)
                links.push_back({{to.id, from.id.index + 1}, between(from, to)});
        }
    }
}

void DiagramLayout::placeColumns(double inputWidth, double radius, const Scene &scene)
{
    const Network &network = scene.snapshot.network();
    const double unit = scene.style.unit();
    const bool hasLoss = scene.snapshot.pace() == Pace::Neuron
                         && scene.snapshot.setup().training.rule == Rule::Backprop;
    const double lossRoom = hasLoss ? std::min(2 * radius + 22 * unit, 0.16 * area.width()) : 0;
    const double left = std::max(inputWidth / 2 + 2, std::min(24 * unit, area.width() / 12));
    const double right = std::max(radius + 2 + lossRoom, std::min(44 * unit, area.width() / 9));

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
    const double extra = std::max(0.0, inputWidth / 2 - radius);
    const double span = std::min(area.width() - left - right - extra, 300 * unit * network.depth());
    columns = {area.center().x() + (left - right - span - extra) / 2};
    for (int layer = 0; layer < network.depth(); ++layer)
        columns.push_back(columns.back() + span * need(layer) / needs + (layer == 0 ? extra : 0));
    if (hasLoss)
        loss = rectAround({columns.back() + radius + lossRoom - 11 * unit, area.center().y()},
                          QSizeF(22, 22) * unit);
}

QLineF DiagramLayout::between(const Node &from, const Node &to) const
{
    const auto isRound = [this](const Node &node) {
        return node.id.index < 0 || (node.isNeuron() && !hasMaps);
    };
    return {edgeOf(from.shape, to.shape.center(), isRound(from)),
            edgeOf(to.shape, from.shape.center(), isRound(to))};
}

const DiagramLayout::Node *DiagramLayout::nodeOf(NeuronId id) const
{
    const auto found = std::ranges::find(nodes, id, &Node::id);
    return found == nodes.end() ? nullptr : &*found;
}

} // namespace plab
