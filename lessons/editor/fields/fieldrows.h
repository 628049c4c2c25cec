#pragma once

// Lays out the editor's fields in rows, and keeps the Tab key in step with rows that come and go.

#include "lessons/widgets/smallwidgets.h"

class QAbstractItemView;

namespace plab {

// In units. Beside the sandbox's forms, labels are as narrow as theirs.
enum class LabelWidth { Narrow = 92, Wide = 120 };

// The label names the first control.
QWidget *labelledRow(const QString &label, const QList<LayoutPart> &controls, QWidget *parent,
                     LabelWidth width = LabelWidth::Wide);
// Parts side by side, or one under the other, with no margin around them.
QWidget *rowWidget(const QList<LayoutPart> &parts, QWidget *parent);
QWidget *columnWidget(const QList<LayoutPart> &parts, QWidget *parent);
QLabel *mutedNote(const QString &name, const QString &text, QWidget *parent);
// Qt sets the rows of a list so close that subscripts touch the next.
void spaceRowsOf(QAbstractItemView &list);
// Qt would put a control that is made late at the end of the window's order.
void orderTabsAsLaidOut(const QWidget &form);

} // namespace plab
