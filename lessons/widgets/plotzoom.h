#pragma once

// Zooms and pans a figure, by changing its range.

#include "lessons/plots/drawing/figure.h"

namespace plab {

class PlotZoom
{
public:
    explicit PlotZoom(Figure &figure) : m_figure(figure), m_ownRange(figure.options().range) {}

    bool isZoomed() const { return m_figure.options().range != m_ownRange; }
    // The viewport is that of the figure as it was painted. A factor above 1 enlarges.
    void zoom(const Viewport &viewport, QPointF about, double factor);
    void pan(const Viewport &viewport, QPointF shift);
    void restore() { m_figure.setRange(m_ownRange); }

private:
    void show(const Box &box);

    Figure &m_figure;
    std::vector<double> m_ownRange;
};

} // namespace plab
