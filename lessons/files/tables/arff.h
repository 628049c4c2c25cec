#pragma once

// Reads the cells of an ARFF file, the table format of the machine-learning program Weka.

#include "lessons/files/tables/records.h"

namespace plab {

bool isArff(const QByteArray &text);
// The attributes' names are the first row. Throws Error.
Records readArff(const QByteArray &text, const ReportProgress &reportProgress);

} // namespace plab
