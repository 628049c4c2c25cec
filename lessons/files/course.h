#pragma once

// The built-in lessons, which are compiled in from lessons/course.

#include "lessons/content/work.h"

#include <QStringList>

namespace plab::course {

// In the order that they are taught.
QStringList lessonIds();
bool isOnShortPath(const QString &id);
// Each lesson is parsed only once. The id must be one of the course's.
const Workbook &lesson(const QString &id);

// What the course list has after the lessons: the sandbox and the lecture.
QStringList extraIds();
const Workbook &sandbox();
// One page for each term; a link to "term:ID" shows that page's text.
const Lesson &glossary();

// Marks the pages that are the course's own in id, title and text, so that a saved copy of a
// built-in lesson follows the user's language too.
Workbook recognised(Workbook workbook);

// A built-in lesson's id, a Playground link or a file's path. Throws Error.
Workbook open(const QString &source);

} // namespace plab::course
