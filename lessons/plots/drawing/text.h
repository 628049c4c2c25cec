#pragma once

// Draws labels and notes, which are markup and so may hold formulas. They stay real text in SVG and
// PDF.

#include "lessons/plots/drawing/figure.h"
#include "lessons/plots/drawing/labelplacer.h"

namespace plab {

// How one variable of a formula looks.
struct TermLook
{
    QColor colour; // invalid for that of the rest
    QColor glow;   // behind it, if valid
};
using TermStyle = std::function<TermLook(const QString &term)>;

// A paint device that takes each line of text whole, instead of having its glyphs painted.
class TextSink
{
public:
    struct Line
    {
        math::Box box;
        QPointF origin;
        double anchorShare =
            0;        // which point must stay in place: 0 for the left end, 1 for the right
        QString text; // markup
        bool isCutShort = false;
    };

    virtual ~TextSink() = default;
    virtual void take(QPainter &painter, const Line &line,
                      const std::vector<QColor> &runColours) = 0;
};

void drawTypeset(QPainter &painter, const TextSink::Line &line, const QColor &colour,
                 const TermStyle &terms = {});

double textWidth(const QString &text, const Font &font);
// The height of a rectangle that drawText() keeps the line within.
double heightOf(const QString &text, const Font &font);
// Draws one line. It shrinks to fit the width, and is cut short if it would get too small to read.
// Returns the left end of its baseline.
QPointF drawText(QPainter &painter, const QRectF &rect, Qt::Alignment alignment,
                 const QString &text, Font font, const QColor &colour, const TermStyle &terms = {});
// A formula stays whole if it fits on a line.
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
// Remarks about a plot, along the top of its area. Labels that are placed later keep clear of them.
void blockNotes(LabelPlacer &placer, const QRectF &area, const QStringList &notes,
                const Style &style);
void drawNotes(QPainter &painter, const QRectF &area, const QStringList &notes, const Scene &scene);

} // namespace plab
