#pragma once

// What the front page shows under its text: three pictures, and the ways into the program.

#include "app/window/mainwindow.h"

namespace plab {

PageView::Extras frontPageExtras(MainWindow &window);

} // namespace plab
