#include "lessons/plots/export/pdfpages.h"

namespace plab {

PdfPages::PdfPages() : m_writer(&m_buffer)
{
    m_buffer.open(QIODevice::WriteOnly);
    m_writer.setCreator("Perceptron Lab");
}

QPainter &PdfPages::addPage(const QPageSize &size, double width)
{
    m_writer.setPageLayout(QPageLayout(size, QPageLayout::Portrait, {}));
    m_painter.isActive() ? m_writer.newPage() : m_painter.begin(&m_writer);
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform
                             | QPainter::LosslessImageRendering);
    const double scale = m_writer.width() / width;
    m_painter.setTransform(QTransform::fromScale(scale, scale));
    return m_painter;
}

QByteArray PdfPages::finish()
{
    m_painter.end();
    return m_buffer.data();
}

} // namespace plab
