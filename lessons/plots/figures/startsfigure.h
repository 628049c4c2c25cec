#pragma once

#include "lessons/explain/starts.h"
#include "lessons/plots/drawing/shading.h"

namespace plab {

// The same network trained from many random starts, side by side.
class StartsFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &) const override { return width; }
    // Makes that start the page's own.
    std::optional<Gesture> gestureAt(QPointF point, const Snapshot &snapshot) const override;

private:
    void trainNext(const Scene &scene);

    Setup m_setup;                      // with no weights or seed of its own
    std::vector<StartResult> m_results; // as far as they have been trained
    BackgroundJob<std::vector<StartResult>> m_training;
    std::vector<Shading> m_shadings;
    std::vector<QRectF> m_tiles;
};

} // namespace plab
