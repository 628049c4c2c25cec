#pragma once

#include "lessons/explain/calculation.h"
#include "lessons/plots/drawing/figure.h"

namespace plab {

// The working for the active row, in symbols and then in numbers.
class ArithmeticFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &scene) const override;

private:
    // Nothing while a worker is still at it.
    std::optional<std::vector<CalculationStep>> stepsFor(const Scene &scene) const;

    mutable BackgroundValue<std::vector<CalculationStep>, std::tuple<View, int, Concealment>>
        m_slowSteps;
};

} // namespace plab
