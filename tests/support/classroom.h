#pragma once

// A homework with each family of tasks, and made-up classes that have done it.

#include "lessons/content/work.h"
#include "lessons/files/ziparchive.h"

namespace plab::testing {

// Its six pages, with their points: update 3, sum 1 (personal), line 1, gate 2, choice 1, essay 2.
Workbook classHomework();
enum ClassPage { UpdatePage, SumPage, LinePage, GatePage, ChoicePage, EssayPage };

// Every task is solved, and every written one has this answer.
Workbook perfectHandIn(const Lesson &key, const QString &name, const QString &essay);
// Of classHomework(), with the mistakes and the essay that the number leads to.
Workbook typicalHandIn(const Lesson &key, const QString &name, int number);

// As Moodle 4.1 packs a class of so many, whose participant numbers begin at 101.
QByteArray moodleClassZip(const Lesson &key, int students);
QString madeUpName(int number);
// Moodle's grading worksheet for these students, numbered in the same way, with 100 as the maximum.
QByteArray moodleWorksheet(const QStringList &names);

} // namespace plab::testing
