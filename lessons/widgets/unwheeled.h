#pragma once

// A control for a column that scrolls.

#include "lessons/widgets/smallwidgets.h"

#include <QWheelEvent>

namespace plab {

// Scrolling down the column must not change every control that passes under the pointer.
template <typename Widget>
class Unwheeled : public Widget
{
public:
    Unwheeled(const QString &name, const QString &title, QWidget *parent) : Widget(parent)
    {
        named(name, this, title);
        this->setFocusPolicy(Qt::StrongFocus);
        this->setMinimumWidth(50);
    }

protected:
    void wheelEvent(QWheelEvent *event) override
    {
        this->hasFocus() ? Widget::wheelEvent(event) : event->ignore();
    }
};

} // namespace plab
