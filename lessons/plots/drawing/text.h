#pragma once

#include "lessons/plots/drawing/figure.h"

// Text in markup, drawn as real text on every device.
namespace plab {

double textWidth(const QString &text, const Font &font);
// One line. It shrinks to fit the rectangle's width, and is cut short only past reading.
void drawText(QPainter &painter, const QRectF &rect, Qt::Alignment alignment, const QString &text,
              Font font, const QColor &colour);
QStringList wrapText(const QString &text, const Font &font, double width);

// A short label on a patch of paper, legible over lines and shading.
QRectF tagRect(QPointF centre, const QString &text, const Font &font);
void drawTag(QPainter &painter, const QRectF &rect, const QString &text, const Font &font,
             const QColor &colour, const Style &style);
// Centred on the point, but moved inside the bounds if there are any. Returns where it is.
QRectF drawTag(QPainter &painter, QPointF centre, const QString &text, const Font &font,
               const QColor &colour, const Style &style, const QRectF &bounds = {});
QRectF movedInside(QRectF rect, const QRectF &bounds);
// In place of a figure that a worker has not done yet.
void drawPending(QPainter &painter, const QRectF &rect, const Scene &scene);
// Remarks about a plot, along the top of its area.
void drawNotes(QPainter &painter, const QRectF &area, const QStringList &notes, const Scene &scene);

} // namespace plab
