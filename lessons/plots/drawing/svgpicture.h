#pragma once

#include "lessons/plots/drawing/text.h"

// An SVG file in memory, in which each line of text is one element.

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace plab {

// QSvgGenerator alone places each italic or foreign part of a line by our own font's widths, so a
// viewer with a wider font would print one part over the next. Here the viewer lays the line out.
class SvgPicture : public QSvgGenerator, public TextSink
{
public:
    SvgPicture();

    void take(QPainter &painter, const Line &line, const std::vector<QColor> &runColours) override;
    // The file's contents. Call it after the painter has ended.
    QByteArray finish() const;

private:
    QBuffer m_buffer;
    QStringList m_lines;
};

} // namespace plab
