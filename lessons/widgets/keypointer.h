#pragma once

// Lets the keyboard point, click and drag in a figure.

#include "lessons/plots/drawing/figuredescription.h"
#include "lessons/plots/drawing/style.h"

class QKeyEvent;
class QPainter;

namespace plab {

// A pointer in a figure that the keyboard moves, so that every click and drag has a way by keys.
class KeyPointer
{
public:
    enum class Action { None, Move, Press, Release };

    QPointF place() const { return m_place.value_or(QPointF()); }
    // Says in markup what the pointer is on.
    QString whereabouts(const FigureDescription &description) const;
    static QString instructions(bool isHolding);

    // What is left for the figure, above the pointer's caption.
    QRectF roomIn(const QRectF &bounds, const Style &style) const;
    // It starts on the first stop, and stays with its stop until an arrow moves it.
    void follow(const FigureDescription &description);
    void vanish() { *this = {}; }
    Action handle(const QKeyEvent &event, const FigureDescription &description,
                  const QRectF &bounds, bool isHolding);
    void paint(QPainter &painter, const FigureDescription &description, const QRectF &bounds,
               const Style &style, bool isHolding) const;

private:
    std::optional<QPointF> m_place;
    int m_stop = 0;
    bool m_isOnStop = true;
};

} // namespace plab
