#include "lessons/plots/figures/neuronmapsfigure.h"

#include "lessons/base/tr.h"
#include "lessons/plots/drawing/legend.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/shading.h"
#include "lessons/plots/drawing/text.h"

namespace plab {

namespace {

constexpr int kMostMaps = 8;
} // namespace

void NeuronMapsFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const Network &network = scene.snapshot.network();
    Legend legend(scene);
    if (!scene.hides(Part::Shading))
        legend.addOutputTints(NeuronMaps::kTileDepth);
    const QRectF body = legend.above(rect);
    const double caption = 0.9 * style.lineHeight();
    const double gap = 6 * style.unit();

    // Each layer has a band of the figure. All tiles take the size that the tightest band allows.
    std::vector<int> lines;
    int totalLines = 0;
    const int perLine = body.width() > 1.3 * body.height() ? kMostMaps : 4;
    int fullest = 1;
    for (const Layer &layer : network.layers()) {
        totalLines +=
            lines.emplace_back((std::min(layer.neurons, kMostMaps) + perLine - 1) / perLine);
        fullest = std::max(fullest, std::min(layer.neurons, perLine));
    }
    const double pitch = body.height() / totalLines;
    const double side =
        std::max(4.0, std::min(body.width() / fullest - gap, pitch - caption - gap));

    m_maps.update(inputPlane(scene.snapshot.data(), options(), scene.snapshot.view()), side, scene);
    m_tiles.clear();
    m_neurons.clear();
    double top = body.top() + (pitch - side - caption) / 2;
    for (int layer = 0; layer < network.depth(); top += pitch * lines[layer++]) {
        const int count = std::min(network.layer(layer).neurons, kMostMaps);
        for (int index = 0; index < count; ++index) {
            const int line = index / perLine;
            const int inLine = std::min(perLine, count - line * perLine);
            const double left =
                body.center().x() + (index % perLine - inLine / 2.0) * (side + gap) + gap / 2;
            const QRectF tile(left, top + line * pitch, side, side);
            const NeuronId neuron{layer, index};
            const QString name = scene.names().neuron(neuron);
            m_maps.paint(painter, tile, neuron, scene);
            const bool isLit = neuron == scene.focus.neuron;
            drawTileFrame(painter, tile, isLit, false, style);
            drawText(painter, {tile.left() - gap / 2, tile.bottom() + 1, side + gap, caption},
                     Qt::AlignHCenter, name, style.smallFont(),
                     style.neuronColour(network, neuron));
            const QString spoken = m_maps.inWords(neuron, scene);
            scene.say(spoken);
            scene.addStop(tile.center(), spoken);
            m_tiles.push_back(tile);
            m_neurons.push_back(neuron);
        }
    }
    legend.paint(painter, rect, body.bottom());
}

Focus NeuronMapsFigure::focusAt(QPointF point) const
{
    const std::optional<int> tile = tileAt(m_tiles, point);
    return tile ? Focus{.neuron = m_neurons[*tile], .showsMap = true} : Focus();
}

} // namespace plab
