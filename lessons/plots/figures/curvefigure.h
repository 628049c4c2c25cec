#pragma once

// The learning curve: the perceptron's mistakes in each epoch as bars, or the loss as a line.

#include "lessons/plots/drawing/axes.h"

namespace plab {

class CurveFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &) const override { return 0.6 * width; }
    std::optional<Position> positionAt(QPointF point) const override;
    bool followsPointer() const override { return true; }

private:
    void paintMistakes(QPainter &painter, const QRectF &rect, const Scene &scene);
    void paintLoss(QPainter &painter, const QRectF &rect, const Scene &scene);
    void paintReading(QPainter &painter, const Scene &scene) const;

    Axes m_axes;
    std::int64_t m_lastEpoch = 0;
};

} // namespace plab
