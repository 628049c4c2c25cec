#pragma once

// Finds text and controls that do not fit in the window.

#include "tests/support/windowdriver.h"

namespace plab::testing {

// Runs the check on each page of the course and on the sandbox. Returns the faults that it finds,
// each with the name of its page.
QStringList onEveryPage(WindowDriver &driver, const std::function<QStringList()> &check);
// Lists the controls that are cut off, overlap or are too narrow for their text.
QStringList layoutFaults(const QWidget &window);
// Lists what keeps a page from showing its figures and its first question without scrolling.
QStringList openingFaults(const WindowDriver &driver);

} // namespace plab::testing
