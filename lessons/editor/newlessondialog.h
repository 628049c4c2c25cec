#pragma once

// Asks for a new lesson's title and its first page.

#include "lessons/content/work.h"

class QWidget;

namespace plab {

// Nothing if the user cancels.
std::optional<Workbook> askForNewLesson(QWidget *parent);

} // namespace plab
