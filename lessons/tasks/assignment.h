#pragma once

#include "lessons/content/work.h"

// A lesson's way from the teacher to a student.
namespace plab {

// With no solution, no answer key and no work. What still checks itself needs no key.
Workbook forStudents(Lesson lesson);
// Why the page's key would be wrong for the numbers that it draws; else nothing.
QString keyFault(const Page &page);
// Whether this is a students' copy or a hand-in, and so has no key.
bool isForStudents(const Lesson &lesson);
// The hand-in that a student begins with: their name, and their own numbers.
Workbook withStudent(Workbook assignment, const QString &name);
// A personal task's numbers follow from the name, however it is spaced or capitalised.
Page personalised(Page page, const QString &name);

// Equal for names that differ only in case, spacing or how their accents are encoded.
QString studentKey(const QString &name);

} // namespace plab
