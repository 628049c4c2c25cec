#pragma once

// Uses the window with the keyboard alone, and hears it as a screen reader would.

#include "lessons/widgets/figureview.h"
#include "tests/support/windowdriver.h"

#include <QAccessible>

namespace plab::testing {

QString spoken(QWidget &widget, QAccessible::Text kind);
FigureView &figureOf(const WindowDriver &driver, const QString &panel);

void tabTo(const WindowDriver &driver, const QWidget &widget);
void pressMany(const WindowDriver &driver, Qt::Key key, int times);
// Tab leads to a group of choices, and the arrows on within it.
void pressByKeys(const WindowDriver &driver, const QString &name);
// Moves a plane's pointer by so many steps to the right and upwards.
void movePointer(const WindowDriver &driver, int right, int up);
// Gives each task of the page its right answer. One that takes training, finding a network's
// shape, or marks between whole numbers, is left to "Show solution". An assignment needs its key's
// page.
void solveByKeys(const WindowDriver &driver, const std::optional<Page> &key = {});

// These two list the controls that have no name, and those that Tab does not reach.
QStringList namelessIn(const QWidget &window);
QStringList unreachedIn(QWidget &window);

} // namespace plab::testing
