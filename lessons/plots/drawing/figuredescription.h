#pragma once

// A figure in words, for people who use a screen reader or the keyboard.

#include "lessons/plots/drawing/viewport.h"

namespace plab {

// The figure fills this in as it paints, so the words hide whatever the picture hides.
struct FigureDescription
{
    // A part that the keyboard can jump to.
    struct Stop
    {
        QPointF place;
        QString name; // markup
    };

    QStringList sentences; // markup
    std::vector<Stop> stops;
    std::optional<Viewport> viewport;
    QSizeF keyStep{8, 8}; // how far an arrow key moves the pointer

    QString text() const;
};

// Rounded to two decimals, which is short enough to listen to.
QString roughly(double value);
QString roughly(Point point);
// Such as "towards the upper left", for a step on the canvas.
QString directionInWords(QPointF step);
// Such as "43% of the plane, towards the upper left", for where the samples are positive.
QString positivePartInWords(const Grid &grid, std::span<const double> values);

} // namespace plab
