#pragma once

// Finds labels in figures and tables that overlap or are cut off.

#include <QStringList>

class QWidget;

namespace plab::testing {

// For every panel that is on show in the window.
QStringList labelFaults(const QWidget &window);

} // namespace plab::testing
