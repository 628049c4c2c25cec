#pragma once

// Tells the user why an edit was refused, right where they made it.

#include <QWidget>

#include <functional>

namespace plab {

// Runs an edit. If that throws Error, the reason appears under the given part of the widget,
// with no dialog to dismiss, and the result is false.
bool tryEdit(QWidget &widget, const QRect &place, const std::function<void()> &edit);

} // namespace plab
