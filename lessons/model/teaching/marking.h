#pragma once

#include "work.h"

#include <QStringList>

namespace plab {

struct Mark
{
    std::optional<double> points; // none for a written answer, which the teacher marks
    QString text;
};

struct MarkedHandIn
{
    QString file;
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

    // The heading first. Numbers are in no locale.
    QList<QStringList> cells() const;
    QByteArray csv() const;
};

// Trusts nothing in a hand-in but its answers and weights.
MarkedHandIn markHandIn(const Lesson &teachers, const Workbook &handIn);
// A folder stands for every .plab file in and below it, except the teacher's own.
// Throws Error if the lesson cannot be marked at all.
MarkSheet markHandIns(const Lesson &teachers, const QString &teachersPath,
                      const QStringList &paths);

} // namespace plab
