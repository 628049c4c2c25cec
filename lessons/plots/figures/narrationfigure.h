#pragma once

// The card that says what just happened: the moment and its verdict, and beside them the working.

#include "lessons/explain/narration.h"
#include "lessons/plots/drawing/terms.h"

#include <QElapsedTimer>

namespace plab {

class NarrationFigure : public Figure
{
public:
    using Figure::Figure;

    void paint(QPainter &painter, const QRectF &rect, const Scene &scene) override;
    double heightFor(double width, const Scene &scene) const override;
    bool hasFixedHeight() const override { return true; }
    Focus focusAt(QPointF point) const override { return m_terms.focusAt(point); }

    // Said in place of the narration, if it is not empty.
    void setNotice(const QString &notice) { m_notice = notice; }
    // In a rush, it changes only a few times a second.
    const Narration &narration(const Readout &readout) const;

private:
    QString m_notice;
    mutable Narration m_told;
    mutable QElapsedTimer m_age;
    Terms m_terms;
};

} // namespace plab
