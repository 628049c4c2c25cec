#pragma once

// The buttons under the network diagram that add and remove neurons and layers.

#include "lessons/plots/figures/network/diagramlayout.h"

namespace plab {

class DiagramButtons
{
public:
    static double heightFor(const NetworkOptions &options, const Scene &scene);

    void paint(QPainter &painter, const QRectF &rect, const DiagramLayout &layout,
               const NetworkOptions &options, const Scene &scene);
    std::optional<Gesture> gestureAt(QPointF point) const;

private:
    struct Button
    {
        QRectF rect;
        QString name;
        std::vector<Layer> layers; // that the network then has
    };

    void add(QPainter &painter, const Button &button, const QString &text, const Scene &scene);

    std::vector<Button> m_buttons;
};

} // namespace plab
