#include "lessons/plots/drawing/terms.h"

#include "lessons/base/markup.h"

namespace plab {

void Terms::update(const Readout &readout)
{
    constexpr int kMostNamed = 12; // neurons of a layer, and weights of a neuron
    const Network &network = readout.snapshot.network();
    if (network.hasShapeOf(m_shape) && readout.notation == m_notation)
        return;
    m_shape = network;
    m_notation = readout.notation;
    m_parts.clear();
    const Names names = readout.names();
    for (const NeuronId neuron : network.neurons()) {
        if (neuron.index >= kMostNamed)
            continue;
        for (const QString &name : {names.neuron(neuron), names.sum(neuron), names.delta(neuron)})
            m_parts[markup::toPlain(name)] = {neuron};
        for (const WeightId id : network.weightIds(neuron)) {
            if (id.input <= kMostNamed)
                m_parts[markup::toPlain(names.weight(id))] = Focus::on(id);
        }
    }
}

TermStyle Terms::styleFor(const Style &style, const Focus &focus) const
{
    return [this, &style, focus](const QString &term) {
        const Focus part = focusOf(term);
        TermLook look;
        if (part.neuron && !part.weight && part.neuron->layer < m_shape.depth() - 1)
            look.colour = style.neuronColour(m_shape, *part.neuron);
        if (part.neuron && part.neuron == focus.neuron && part.weight == focus.weight)
            look.glow = faded(style.accent, 0.22);
        return look;
    };
}

void Terms::notePlaces(const math::Box &box, QPointF origin)
{
    for (const auto &[term, rect] : box.terms()) {
        if (m_parts.contains(term))
            m_places.emplace_back(rect.translated(origin).adjusted(-2, -1, 2, 1), focusOf(term));
    }
}

Focus Terms::focusAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        m_places, [point](const auto &place) { return place.first.contains(point); });
    return found == m_places.end() ? Focus() : found->second;
}

} // namespace plab
