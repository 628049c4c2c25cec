#pragma once

#include "tests/support/windowdriver.h"

namespace plab::testing {

// Shows each page of the course and the sandbox, and collects what the check finds, by page.
QStringList onEveryPage(WindowDriver &driver, const std::function<QStringList()> &check);
// Controls that are cut off, overlap or are too narrow for their text.
QStringList layoutFaults(const QWidget &window);

} // namespace plab::testing
