#pragma once

// The calculation for the current row, step by step, in symbols and then in numbers.

#include "lessons/explain/calculation.h"
#include "lessons/plots/drawing/figure.h"
#include "lessons/plots/drawing/terms.h"

namespace plab {

class ArithmeticFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &scene) const override;

    Focus focusAt(QPointF point) const override { return m_terms.focusAt(point); }

private:
    // Nothing while the steps are being computed in the background.
    std::optional<std::vector<CalculationStep>> stepsFor(const Scene &scene) const;

    mutable BackgroundValue<std::vector<CalculationStep>, std::tuple<View, int, Concealment>>
        m_slowSteps;
    Terms m_terms;
};

} // namespace plab
