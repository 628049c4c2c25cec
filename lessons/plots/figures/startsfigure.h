#pragma once

// The same network trained from many random starts, as a grid of small planes.

#include "lessons/explain/starts.h"
#include "lessons/plots/drawing/shading.h"

namespace plab {

class StartsFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &) const override { return width; }
    // Pressing a tile restarts the page from that tile's first weights.
    std::optional<Gesture> gestureAt(QPointF point, const Readout &readout) const override;

private:
    void trainNext(const Scene &scene);

    Setup m_setup;                      // start number 0, to notice when the page changes
    std::vector<StartResult> m_results; // as far as they have been trained
    BackgroundJob<std::vector<StartResult>> m_training;
    std::vector<Shading> m_shadings;
    std::vector<QRectF> m_tiles;
};

} // namespace plab
