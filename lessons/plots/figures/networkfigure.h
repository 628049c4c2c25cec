#pragma once

// The diagram of neurons and links. A link's width shows its weight's size, and its colour and
// dashes show the sign.

#include "lessons/plots/drawing/figure.h"

namespace plab {

class NetworkFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    Focus focusAt(QPointF point) const override;
    std::optional<Gesture> gestureAt(QPointF point, const Readout &readout) const override;

private:
    struct Link
    {
        WeightId weight;
        QLineF line;
        double labelShare = 0; // how far along the line the label sits
    };

    void arrange(const QRectF &rect, const Scene &scene);
    void describe(const Scene &scene) const;
    bool hasRoomForLabels(const Style &style) const;
    Font labelFont(const Style &style) const;
    void paintLinks(QPainter &painter, const Scene &scene) const;
    void paintLabels(QPainter &painter, const Scene &scene);
    void paintNodes(QPainter &painter, const Scene &scene);
    void paintCaptions(QPainter &painter, const QRectF &rect, const Scene &scene) const;

    std::vector<std::vector<QPointF>> m_columns; // the inputs, then each layer
    std::vector<Link> m_links;
    std::vector<std::pair<QRectF, WeightId>> m_labels;
    double m_radius = 0;
    double m_margin = 0; // beside the outer columns
    double m_step = 0;   // between columns, on average
    double m_pitch = 0;  // between the nodes of the fullest column
};

} // namespace plab
