#pragma once

// Marks a folder of hand-ins, and writes the marks as CSV.

#include "lessons/base/csvwriter.h"
#include "lessons/tasks/marking.h"

namespace plab {

struct MarkSheet
{
    QStringList tasks; // the pages' ids
    double outOf = 0;
    std::vector<MarkedHandIn> rows;

    QByteArray csv(DecimalMark mark) const;
};

// Every file gets a row, and so does every file in a zip.
MarkSheet markHandIns(const Lesson &teachers, const QStringList &files);

} // namespace plab
