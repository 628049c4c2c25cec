#pragma once

// Shows the manual in a window of its own.

#include <QString>

class QWidget;

namespace plab {

// The pages of docs that are for users, which are compiled in. The window stays usable beside it.
void showManual(QWidget *parent, const QString &firstPage = "window");

} // namespace plab
