#pragma once

// An SVG file in memory, in which each line of text is one element.

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace plab {

// QSvgGenerator alone places each italic or foreign part of a line by our own font's widths, so a
// viewer with a wider font would print one part over the next. Here the viewer lays the line out.
class SvgPicture : public QSvgGenerator
{
public:
    SvgPicture();

    // Draws markup with the painter's font and pen. The anchor is the baseline's left end, middle
    // or right end, as the alignment says.
    void drawLine(QPainter &painter, QPointF anchor, Qt::Alignment alignment, const QString &text);
    // The file's contents. Call it after the painter has ended.
    QByteArray finish() const;

private:
    QBuffer m_buffer;
    QStringList m_lines;
};

} // namespace plab
