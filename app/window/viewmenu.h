#pragma once

// Builds the View menu.

namespace plab {

class MainWindow;

// The user's choices of how the window looks and speaks.
void addViewMenu(MainWindow &window);

} // namespace plab
