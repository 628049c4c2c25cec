#pragma once

#include "lessons/plots/drawing/figure.h"

namespace plab {

// The lines where neurons' sums are zero: drawn, named, pointed at and dragged.
class NeuronLines
{
public:
    struct Entry
    {
        NeuronId neuron;
        Line line;
        bool isNamed = true; // else it is the decision boundary, which is drawn with the shading
    };

    // Names keep clear of the obstacles where they can.
    void arrange(const std::vector<Entry> &entries, const Viewport &viewport,
                 std::vector<QPointF> obstacles, const Scene &scene);
    void paintLines(QPainter &painter, const Scene &scene) const;
    void paintNames(QPainter &painter, const Scene &scene) const;
    void paintHandles(QPainter &painter, const Scene &scene) const;
    // About the lines that cannot be drawn.
    const QStringList &notes() const { return m_notes; }

    std::optional<NeuronId> neuronAt(QPointF point) const;
    // A handle turns its line about the other handle; anywhere else slides it.
    std::optional<Gesture> gestureAt(QPointF point) const;

    static QPen pen(const Style &style);

private:
    struct Drawn
    {
        Entry entry;
        QLineF ends;
        QPointF highSide; // a unit vector on the canvas
        QString name;     // empty where an earlier line coincides and carries both names
        QRectF tag;
    };

    void placeName(Drawn &drawn, std::vector<QPointF> &obstacles, const Style &style) const;
    const Drawn *nearest(QPointF point) const;

    Viewport m_viewport;
    std::vector<Drawn> m_drawn;
    QStringList m_notes;
};

} // namespace plab
