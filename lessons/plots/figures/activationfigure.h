#pragma once

// The graph of the output neuron's activation, with the current row marked on it. As an option, it
// compares the two losses instead.

#include "lessons/plots/drawing/axes.h"

namespace plab {

class ActivationFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    std::optional<Gesture> gestureAt(QPointF point, const Readout &readout) const override;

private:
    void noteDot(const Scene &scene);
    void paintLosses(QPainter &painter, const QRectF &rect, const Scene &scene);

    Axes m_axes;
    std::optional<double> m_sum; // of the dot, if it can be dragged
};

} // namespace plab
