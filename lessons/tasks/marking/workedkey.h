#pragma once

// A task's right answer in words, with its working and its reasons. Each needs the task's key.

#include "lessons/base/numberformat.h"
#include "lessons/content/work.h"

namespace plab {

// Lines of markup. There are none for an answer that the author typed.
QStringList workingOf(PageTask task, const Work &work, const NumberFormat &format);
// What the author says of the right answer, in Markdown.
QString reasonOf(PageTask task);

// These two are markup. The first is for a task on a figure or on the network.
QString rightAnswerInWords(PageTask task, const Work &work, const NumberFormat &format);
QString drawnInWords(const Task &task, std::span<const double> marks, const NumberFormat &format);

} // namespace plab
