#pragma once

#include "account.h"
#include "style.h"

class QKeyEvent;
class QPainter;

namespace plab {

// A pointer in a figure that the keyboard moves, so that every click and drag has a way by keys.
class KeyPointer
{
public:
    enum class Action { None, Move, Press, Release };

    QPointF place() const { return m_place.value_or(QPointF()); }
    // What it is on, in markup.
    QString whereabouts(const Account &account) const;
    static QString instructions(bool isHolding);

    // Puts it on the first stop, unless it has a place already.
    void appear(const Account &account, const QRectF &bounds);
    void vanish() { m_place.reset(); }
    Action handle(const QKeyEvent &event, const Account &account, const QRectF &bounds,
                  bool isHolding);
    void paint(QPainter &painter, const Account &account, const QRectF &bounds, const Style &style,
               bool isHolding) const;

private:
    std::optional<QPointF> m_place;
    int m_stop = 0;
};

} // namespace plab
