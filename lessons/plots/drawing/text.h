#pragma once

// Draws labels and notes, which may mark italics as "*x*". They stay real text in SVG and PDF.

#include "lessons/plots/drawing/figure.h"

namespace plab {

double textWidth(const QString &text, const Font &font);
// Draws one line. It shrinks to fit the width, and is cut short if it would get too small to read.
void drawText(QPainter &painter, const QRectF &rect, Qt::Alignment alignment, const QString &text,
              Font font, const QColor &colour);
QStringList wrapText(const QString &text, const Font &font, double width);

// A tag is a short label on a patch of the background, which keeps it legible over lines and
// shading.
QRectF tagRect(QPointF centre, const QString &text, const Font &font);
void drawTag(QPainter &painter, const QRectF &rect, const QString &text, const Font &font,
             const QColor &colour, const Style &style);
// Centred on the point, but moved inside the bounds if there are any. Returns where it is.
QRectF drawTag(QPainter &painter, QPointF centre, const QString &text, const Font &font,
               const QColor &colour, const Style &style, const QRectF &bounds = {});
QRectF movedInside(QRectF rect, const QRectF &bounds);
// Says "Computing…" in place of a figure whose numbers are not ready.
void drawPending(QPainter &painter, const QRectF &rect, const Scene &scene);
// Remarks about a plot, along the top of its area.
void drawNotes(QPainter &painter, const QRectF &area, const QStringList &notes, const Scene &scene);

} // namespace plab
