#pragma once

// The diagram of neurons and links. A link's width shows its weight's size, and its colour and
// dashes show the sign.

#include "lessons/plots/drawing/neuronmaps.h"
#include "lessons/plots/figures/network/diagrambuttons.h"
#include "lessons/plots/figures/network/diagramflow.h"

namespace plab {

class NetworkFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &scene) const override;
    Focus focusAt(QPointF point) const override;
    std::optional<Gesture> gestureAt(QPointF point, const Readout &readout) const override;
    std::optional<QPointF> placeOf(WeightId id) const override;
    bool moves(const Readout &readout) const override;
    bool followsPointer() const override { return own<NetworkOptions>().build; }

private:
    void paintCaptions(QPainter &painter, const QRectF &rect, const Scene &scene) const;
    void paintLinks(QPainter &painter, const std::vector<Flow> &flows, const Scene &scene) const;
    void paintNode(QPainter &painter, const DiagramLayout::Node &node, const Scene &scene) const;
    void paintLabels(QPainter &painter, const Scene &scene) const;
    void describe(const Scene &scene) const;

    DiagramLayout m_layout;
    std::vector<DiagramLabel> m_labels;
    DiagramButtons m_buttons;
    NeuronMaps m_maps;
};

} // namespace plab
