#pragma once

// Makes the students' copy of a lesson, and from that each student's own hand-in.

#include "lessons/content/work.h"

namespace plab {

// The copy has no solutions, answer keys or work, nor the texts that follow an answer. A task such
// as "get the rows right" needs no key, and still checks itself.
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
