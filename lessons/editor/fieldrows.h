#pragma once

// Lays out the editor's fields in rows, and keeps the Tab key in step with rows that come and go.

#include "lessons/widgets/smallwidgets.h"

namespace plab {

// A label of the width that all rows share, and the controls beside it. It names the first control.
QWidget *labelledRow(const QString &label, const QList<LayoutPart> &controls, QWidget *parent);
// Parts side by side, or one under the other, with no margin around them.
QWidget *rowWidget(const QList<LayoutPart> &parts, QWidget *parent);
QWidget *columnWidget(const QList<LayoutPart> &parts, QWidget *parent);
QLabel *mutedNote(const QString &name, const QString &text, QWidget *parent);
// Qt would put a control that is made late at the end of the window's order.
void orderTabsAsLaidOut(const QWidget &form);

} // namespace plab
