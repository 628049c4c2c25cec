#pragma once

// What Check my homework does outside its own pages: taking an exercise from a lesson, and saving
// its solution.

#include "app/window/mainwindow.h"

namespace plab {

PageView::Extras homeworkExtras(MainWindow &window, int page);
// Throws Error on a students' copy.
void checkPageAsHomework(MainWindow &window);

} // namespace plab
