#pragma once

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace plab {

// An SVG file in memory. The generator fixes the place of every change of font or script by our
// own font's widths, so a viewer with a wider font would print one part over the next. Here a
// line of text is one element, which the viewer lays out.
class SvgPicture : public QSvgGenerator
{
public:
    SvgPicture();

    // Markup in the painter's font and pen. The anchor is the baseline's left, middle or right.
    void drawLine(QPainter &painter, QPointF anchor, Qt::Alignment alignment, const QString &text);
    // Once the painter has ended.
    QByteArray finish() const;

private:
    QBuffer m_buffer;
    QStringList m_lines;
};

} // namespace plab
