#pragma once

// Shows where the keyboard is.

#include <QFocusFrame>
#include <QPointer>

namespace plab {

// Rings whatever the keyboard has moved to. Buttons and sliders draw a ring of their own shape.
class FocusRing : public QObject
{
public:
    using QObject::QObject;

    // From a press of Tab, or of a mnemonic, until the next click. Qt's own reason for a change of
    // focus says Tab also when a widget was merely hidden.
    static bool isKeyboardInUse() { return s_isKeyboardInUse; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    static inline bool s_isKeyboardInUse = false;

    QPointer<QFocusFrame> m_frame;
};

// Call it before a control is hidden or disabled. Qt would pass its focus to the next control,
// which the user's next Space would then press; this rests the focus on the control's parent.
void releaseFocus(const QWidget &control);

} // namespace plab
