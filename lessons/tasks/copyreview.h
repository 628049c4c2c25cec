#pragma once

// What a teacher should know before a students' copy is written.

#include "lessons/content/work.h"

#include <QStringList>

namespace plab {

// A sentence for each page that starts solved or shows its own answer. Throws Error if no copy
// should be made of this lesson at all.
QStringList reviewForStudents(const Lesson &lesson);

// A sentence for each page on which the teacher has set weights or data that are not its start.
QStringList unkeptStarts(const Workbook &workbook);

} // namespace plab
