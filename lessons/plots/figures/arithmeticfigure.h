#pragma once

#include "lessons/plots/drawing/figure.h"

namespace plab {

// The working for the active row, in symbols and then in numbers.
class ArithmeticFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &scene) const override;
};

} // namespace plab
