#include "lessons/widgets/focusring.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QFocusEvent>
#include <QSlider>
#include <QToolButton>

namespace plab {

namespace {

bool drawsOwnRing(const QWidget *widget)
{
    // A flat button has no face to draw it on.
    if (const auto *tool = qobject_cast<const QToolButton *>(widget); tool && tool->autoRaise())
        return false;
    return qobject_cast<const QSlider *>(widget)
           || (qobject_cast<const QAbstractButton *>(widget)
               && !qobject_cast<const QCheckBox *>(widget));
}

} // namespace

bool FocusRing::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress) {
        s_isKeyboardInUse = false;
    } else if (type == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent *>(event)->key();
        s_isKeyboardInUse = s_isKeyboardInUse || key == Qt::Key_Tab || key == Qt::Key_Backtab;
        return false;
    } else if (type == QEvent::FocusIn
               && static_cast<QFocusEvent *>(event)->reason() == Qt::ShortcutFocusReason) {
        s_isKeyboardInUse = true;
    } else if (type != QEvent::FocusIn) {
        return false;
    }
    auto *widget = qobject_cast<QWidget *>(watched);
    if (!widget)
        return false;
    const bool isRinged = s_isKeyboardInUse && !widget->isWindow() && !drawsOwnRing(widget);
    if (isRinged && !m_frame)
        m_frame = new QFocusFrame(widget->window());
    if (m_frame)
        m_frame->setWidget(isRinged ? widget : nullptr);
    return false;
}

void releaseFocus(const QWidget &control)
{
    if (control.window()->focusWidget() == &control)
        control.parentWidget()->setFocus();
}

} // namespace plab
