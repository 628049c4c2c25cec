#pragma once

// Builds a PDF in memory, one page at a time.

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace plab {

class PdfPages
{
public:
    PdfPages();

    // The painter is scaled so that the page is this many units wide.
    QPainter &addPage(const QPageSize &size, double width);
    QByteArray finish();

private:
    QBuffer m_buffer;
    QPdfWriter m_writer;
    QPainter m_painter;
};

} // namespace plab
