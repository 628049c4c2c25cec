#pragma once

#include "lessons/content/work.h"
#include "lessons/files/tables/table.h"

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
    std::vector<Mark> marks;     // one for each page with a task
    QStringList notes;
};

struct MarkSheet
{
    QStringList tasks; // the pages' ids
    double outOf = 0;
    std::vector<MarkedHandIn> rows;

    QByteArray csv(DecimalMark mark) const;
};

// Trusts nothing in a hand-in but its answers and weights.
MarkedHandIn markHandIn(const Lesson &teachers, const Workbook &handIn);
// Throws Error for a students' copy or a hand-in, which it calls by this name.
void requireAnswerKey(const Lesson &lesson, const QString &name);
// Every file gets a row, and so does every file in a zip.
MarkSheet markHandIns(const Lesson &teachers, const QStringList &files);

} // namespace plab
