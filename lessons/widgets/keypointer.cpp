#include "lessons/widgets/keypointer.h"

#include "lessons/base/tr.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/text.h"

#include <QKeyEvent>

namespace plab {

namespace {

constexpr double kLeading = 0.9;

QStringList linesOf(const QString &text, const QRectF &bounds, const Style &style)
{
    return wrapText(text, style.smallFont(), bounds.width() - 12 * style.unit());
}

} // namespace

QString KeyPointer::whereabouts(const FigureDescription &description) const
{
    if (m_isOnStop && m_stop < int(description.stops.size()))
        return description.stops[m_stop].name;
    const auto isHere = [this](const FigureDescription::Stop &stop) {
        return QLineF(stop.place, place()).length() < 5;
    };
    if (const auto stop = std::ranges::find_if(description.stops, isHere);
        stop != description.stops.end())
        return stop->name;
    return description.viewport ? roughly(description.viewport->unmap(place())) : QString();
}

QString KeyPointer::instructions(bool isHolding)
{
    return isHolding ? Tr::tr("Arrows drag. Space lets go.")
                     : Tr::tr("Page Down: next part. Space grabs or picks. Arrows move.");
}

QRectF KeyPointer::roomIn(const QRectF &bounds, const Style &style) const
{
    if (!m_place)
        return bounds;
    const auto lines = double(1 + linesOf(instructions(false), bounds, style).size());
    return bounds.adjusted(0, 0, 0, -(lines + 0.3) * kLeading * style.lineHeight());
}

void KeyPointer::follow(const FigureDescription &description)
{
    if (m_stop >= int(description.stops.size()))
        m_stop = 0;
    if (m_isOnStop && !description.stops.empty())
        m_place = description.stops[m_stop].place;
}

KeyPointer::Action KeyPointer::handle(const QKeyEvent &event, const FigureDescription &description,
                                      const QRectF &bounds, bool isHolding)
{
    const int key = event.key();
    if (!m_place || description.stops.empty()
        || event.modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return Action::None;
    if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)
        return isHolding ? Action::Release : Action::Press;
    if (key == Qt::Key_Escape && isHolding)
        return Action::Release;
    if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        const int count = int(description.stops.size());
        m_stop = (m_stop + (key == Qt::Key_PageDown ? 1 : count - 1)) % count;
        m_isOnStop = true;
        follow(description);
        return Action::Release;
    }
    const QPointF step(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                       int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    if (step.isNull())
        return Action::None;
    const QSizeF stride = description.keyStep / (event.modifiers() & Qt::ShiftModifier ? 4 : 1);
    const QPointF next = *m_place + QPointF(step.x() * stride.width(), step.y() * stride.height());
    m_place = movedInside({next, next}, bounds).topLeft();
    m_isOnStop = false;
    return Action::Move;
}

void KeyPointer::paint(QPainter &painter, const FigureDescription &description,
                       const QRectF &bounds, const Style &style, bool isHolding) const
{
    if (!m_place)
        return;
    const double radius = 13 * style.unit();
    for (const auto &[colour, width] : {std::pair(style.paper, 5.0), {style.ink, 2.0}}) {
        painter.setPen(stroked(colour, width * style.unit(),
                               isHolding || colour == style.paper ? Qt::SolidLine : Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(*m_place, radius, radius);
    }

    const QStringList lines =
        QStringList(whereabouts(description)) + linesOf(instructions(isHolding), bounds, style);
    const double line = kLeading * style.lineHeight();
    const QRectF bar(roomIn(bounds, style).bottomLeft(), bounds.bottomRight());
    painter.fillRect(bar, style.ink);
    for (int index = 0; index < lines.size(); ++index)
        drawText(painter, {bar.left(), bar.top() + (index + 0.15) * line, bar.width(), line},
                 Qt::AlignHCenter, lines[index], style.smallFont(), style.paper);
}

} // namespace plab
