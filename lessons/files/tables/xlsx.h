#pragma once

// Workbooks in the Office Open XML format, .xlsx.

#include "lessons/files/tables/records.h"

namespace plab {

// Of any kind, also one that cannot be read.
bool isWorkbook(const QByteArray &bytes);

// These two throw Error.
// The sheets that hold cells and are not hidden, in their order.
QStringList sheetNames(const QByteArray &bytes);
// The cells as the sheet shows them: a date is text, and 95% is 95. With no name, the first sheet.
Records readSheet(const QByteArray &bytes, const QString &name,
                  const ReportProgress &reportProgress);

} // namespace plab
