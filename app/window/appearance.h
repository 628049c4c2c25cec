#pragma once

// Applies the user's choices of colours, text size and animation.

class QWidget;

namespace plab {

// Sets the application's colours, type and animation from the preferences.
void applyAppearance(QWidget &window);
// A large window gets larger type, so that it looks like the same page and not an emptier one.
// Returns whether the type changed.
bool fitFont(QWidget &window);

} // namespace plab
