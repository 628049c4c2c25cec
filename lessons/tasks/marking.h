#pragma once

// Marks one hand-in against the teacher's file, which is called the key.

#include "lessons/content/work.h"

#include <QStringList>

namespace plab {

struct Mark
{
    std::optional<double> points; // none for a written answer, which the teacher marks
    QString text;
};

struct MarkedHandIn
{
    QString file; // for an entry of a zip, the zip's path and then the entry's
    QString path; // of the file on disk
    QString student;
    std::optional<double> score; // none if the file cannot be read
    std::vector<Mark> marks;     // one for each task
    QStringList notes;
};

// Trusts nothing in a hand-in but its answers and weights.
MarkedHandIn markHandIn(const Lesson &teachers, const Workbook &handIn);
// Throws Error for a students' copy or a hand-in, which it calls by this name.
void requireAnswerKey(const Lesson &lesson, const QString &name);
} // namespace plab
