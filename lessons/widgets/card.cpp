#include "lessons/widgets/card.h"

#include <QPainter>

namespace plab {

void Card::setEdge(const QColor &colour)
{
    if (std::exchange(m_edge, colour) != colour)
        update();
}

void Card::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_edge.isValid() ? m_edge : palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace plab
