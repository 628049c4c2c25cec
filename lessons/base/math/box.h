#pragma once

// A piece of typeset text, ready to be painted.

#include <QFont>
#include <QPainterPath>

#include <vector>

namespace plab::math {

// Its origin is the left end of its baseline, and y grows downwards.
struct Box
{
    // Characters in one font, on one baseline.
    struct Run
    {
        QPointF origin;
        QString text;
        QFont font;
        double width = 0;
        QString term; // the variable that it is part of, such as "h₁", if any
        bool isFault = false;
    };

    // Puts another box into this one, which grows to hold it.
    void add(const Box &other, QPointF origin);
    void append(const Box &other, double gap = 0) { add(other, {width + gap, 0}); }
    double height() const { return ascent + descent; }
    // Each variable, with the rectangle that it covers.
    std::vector<std::pair<QString, QRectF>> terms() const;

    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::vector<Run> runs;
    QPainterPath shapes; // to be filled: bars, roots and tall brackets
};

// A bracket, one of ( ) [ ] { } | ‖ ⟨ ⟩, that reaches from the top to the bottom. A font has only
// a few sizes of each, and Qt cannot reach those.
Box tallBracket(QChar bracket, double top, double bottom, double em);
// A line through the points, to be added to a box's shapes.
QPainterPath strokeThrough(const QPolygonF &points, double thickness);

} // namespace plab::math
