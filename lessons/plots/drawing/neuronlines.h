#pragma once

// The lines in a plane where neurons' sums are zero. This draws and names them, finds the one under
// the pointer, and turns a drag into new weights.

#include "lessons/plots/drawing/figure.h"
#include "lessons/plots/drawing/labelplacer.h"

namespace plab {

class NeuronLines
{
public:
    enum class Role {
        Neuron,
        Boundary, // Shading draws it, so it is only here to be dragged
        Old,      // the line that judged the row whose update is on show
        New       // the line that replaces it
    };
    struct Entry
    {
        NeuronId neuron;
        Line line;
        Role role = Role::Neuron;
        QPen pen;
    };

    // Works out where the lines go, and later their names.
    void arrange(const std::vector<Entry> &entries, const Viewport &viewport, const Scene &scene);
    void placeNames(LabelPlacer &placer, const Scene &scene);
    // Whether a line of this role crosses the plot.
    bool shows(Role role) const;
    // Under the line of the neuron that is pointed at or being worked out.
    void paintGlow(QPainter &painter, const Scene &scene) const;
    void paintLines(QPainter &painter, const Scene &scene) const;
    void paintNames(QPainter &painter, const Scene &scene) const;
    void paintHandles(QPainter &painter, const Scene &scene) const;
    // Sentences that explain why some lines cannot be drawn.
    const QStringList &notes() const { return m_notes; }

    std::optional<NeuronId> neuronAt(QPointF point) const;
    // Dragging a handle turns the line about its other handle. Dragging elsewhere slides the line.
    std::optional<Gesture> gestureAt(QPointF point) const;

private:
    struct Drawn
    {
        Entry entry;
        QLineF ends;
        QPointF highSide; // a unit vector on the canvas
        QString name;     // empty where an earlier line coincides and carries both names
        std::optional<QRectF> tag;
    };

    const Drawn *nearest(QPointF point) const;

    Viewport m_viewport;
    std::vector<Drawn> m_drawn;
    QStringList m_notes;
};

} // namespace plab
