#pragma once

// The lines in a plane where neurons' sums are zero. This draws and names them, finds the one under
// the pointer, and turns a drag into new weights.

#include "lessons/plots/drawing/figure.h"

namespace plab {

class NeuronLines
{
public:
    struct Entry
    {
        NeuronId neuron;
        Line line;
        bool isNamed = true; // false for the decision boundary, which Shading draws
    };

    // Works out where the lines and their names go. Names avoid the obstacles where they can.
    void arrange(const std::vector<Entry> &entries, const Viewport &viewport,
                 std::vector<QPointF> obstacles, const Scene &scene);
    void paintLines(QPainter &painter, const Scene &scene) const;
    void paintNames(QPainter &painter, const Scene &scene) const;
    void paintHandles(QPainter &painter, const Scene &scene) const;
    // Sentences that explain why some lines cannot be drawn.
    const QStringList &notes() const { return m_notes; }

    std::optional<NeuronId> neuronAt(QPointF point) const;
    // Dragging a handle turns the line about its other handle. Dragging elsewhere slides the line.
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
