#pragma once

// The label beside a point that says what the neuron guessed for that row, and whether that was
// right.

#include "lessons/plots/drawing/text.h"

namespace plab {

class VerdictTag
{
public:
    // The outputs are those of the row alone.
    VerdictTag(const Matrix &outputs, bool isRight, const Scene &scene);

    // Takes the fullest form for which there is room beside the point's mark.
    void place(const QRectF &mark, LabelPlacer &placer);
    void paint(QPainter &painter) const;

private:
    const Scene &m_scene;
    int m_class = 0;
    QString m_output;
    bool m_isRight = false;
    Font m_font;
    // What stands before the guessed class's mark. The short form has neither.
    QString m_guess;
    QString m_verdict;
    QRectF m_mark;
    std::optional<QRectF> m_rect;
};

} // namespace plab
