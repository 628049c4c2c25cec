#pragma once

// All 16 functions from two bits to one, each with a separating line if it has one.

#include "core/geometry/separability.h"
#include "lessons/plots/drawing/figure.h"

namespace plab {

class GalleryFigure : public Figure
{
public:
    explicit GalleryFigure(const PanelOptions &options);

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &scene) const override;
    // Pressing a function gives its targets to a page that has four rows.
    std::optional<Gesture> gestureAt(QPointF point, const Readout &readout) const override;

private:
    std::vector<Separability> m_answers;
    std::vector<QRectF> m_tiles;
};

} // namespace plab
