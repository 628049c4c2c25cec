#pragma once

// The chain rule as a picture: weight → sum → output → loss, with each link's slope. A bar under
// each number shows how far a nudge of the weight moves it.

#include "lessons/explain/chain.h"
#include "lessons/plots/drawing/terms.h"

namespace plab {

class ChainFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &scene) const override;
    Focus focusAt(QPointF point) const override;
    // Dragging the weight changes the nudge, and leaves the network as it is.
    std::optional<Gesture> gestureAt(QPointF point, const Readout &readout) const override;

private:
    // The chain as it is laid out, in columns and one row for each path.
    struct Plan
    {
        Chain chain;
        NumberFormat slopes;
        bool isKnown = true; // else the page hides what the slopes would give away
        QRectF area;
        double pitch = 0; // of the columns
        double rowHeight = 0;
        double labelHeight = 0;
        double barScale = 0; // the length for a reach of 1 and a nudge of 1
    };

    Plan planFor(const Readout &readout) const;
    QRectF boxAt(const Plan &plan, int column, double row, const Style &style) const;
    void paintNode(QPainter &painter, const Plan &plan, const Chain::Node &node, const QRectF &box,
                   const Scene &scene);
    void paintLink(QPainter &painter, const Plan &plan, const QRectF &from, const QRectF &to,
                   const QString &name, double slope, const Scene &scene) const;
    void paintPaths(QPainter &painter, const Plan &plan, const Scene &scene);

    Terms m_terms;
    std::vector<std::pair<QRectF, Focus>> m_boxes;
    QRectF m_handle; // the weight's box and its bar
    double m_barScale = 1;
};

} // namespace plab
