#pragma once

#include <QString>

class QWidget;

namespace plab {

// Has a screen reader say this once the window is calm. Of several texts from one widget, only the
// last is said, so a drag or a run ends in one sentence.
void announce(QWidget &source, const QString &text);

// Tells screen readers about the widgets that are our own.
void installAccessibleWidgets();

} // namespace plab
