#pragma once

// Support for screen readers that Qt does not give by itself.

#include <QString>

#include <functional>

class QTextBrowser;
class QWidget;

namespace plab {

// Has a screen reader say this after a short pause. Of several texts from one widget, only the
// last is said, so a drag or a run ends in one sentence.
void announce(QWidget &source, const QString &text);

// Qt calls a text browser a label, of which Orca reads only the name. So while a screen reader
// runs, this adds the text to the name that the browser was given.
void nameByItsText(QTextBrowser &browser, const std::function<QString()> &text);

// Tells screen readers about the widgets that are our own.
void installAccessibleWidgets();

} // namespace plab
