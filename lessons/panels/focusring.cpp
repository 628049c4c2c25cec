#include "focusring.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QFocusEvent>
#include <QSlider>

namespace plab {

namespace {

bool drawsOwnRing(const QWidget *widget)
{
    return qobject_cast<const QSlider *>(widget)
           || (qobject_cast<const QAbstractButton *>(widget)
               && !qobject_cast<const QCheckBox *>(widget));
}

} // namespace

bool FocusRing::eventFilter(QObject *watched, QEvent *event)
{
    if ((event->type() != QEvent::FocusIn && event->type() != QEvent::FocusOut)
        || !watched->isWidgetType())
        return false;
    const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
    if (reason == Qt::ActiveWindowFocusReason || reason == Qt::PopupFocusReason
        || reason == Qt::MenuBarFocusReason)
        return false;
    auto *widget = static_cast<QWidget *>(watched);
    const bool isByKey = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason
                         || reason == Qt::ShortcutFocusReason;
    const bool isRinged =
        event->type() == QEvent::FocusIn && isByKey && !widget->isWindow() && !drawsOwnRing(widget);
    if (isRinged && !m_frame)
        m_frame = new QFocusFrame(widget->window());
    if (m_frame)
        m_frame->setWidget(isRinged ? widget : nullptr);
    return false;
}

} // namespace plab
