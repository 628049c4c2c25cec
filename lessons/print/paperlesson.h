#pragma once

// Which of a lesson's pages and tasks go on paper, and in what form.

#include "lessons/content/lesson.h"

namespace plab {

// By page, its tasks. All count from 0, and a page that is left out has no entry.
using PrintChoice = std::map<int, std::vector<int>>;

// What its author has said; else whether it can be done with a pencil.
bool suitsPaper(PageTask task);
// Every task that suits paper. A page whose tasks all need the program is left out.
PrintChoice usualChoice(const Lesson &lesson);
PrintChoice wholeLesson(const Lesson &lesson);

// The chosen pages with only their chosen tasks, in their paper wording. A variant, from 1, has
// other numbers wherever a task draws any.
std::vector<Page> pagesOnPaper(const Lesson &lesson, const PrintChoice &choice, int variant);

} // namespace plab
