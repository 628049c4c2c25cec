#pragma once

#include <QFocusFrame>
#include <QPointer>

namespace plab {

// Rings whatever the keyboard has moved to. Buttons and sliders draw a ring of their own shape.
class FocusRing : public QObject
{
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QPointer<QFocusFrame> m_frame;
};

} // namespace plab
