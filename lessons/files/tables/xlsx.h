#pragma once

// Reads the cells of one sheet of an .xlsx workbook.

#include "lessons/files/tables/records.h"

namespace plab {

// Also true of kinds that cannot be read, such as .xls, so that they get a clear refusal.
bool isWorkbook(const QByteArray &bytes);

// These three throw Error.
// The sheets that hold cells and are not hidden, in their order.
QStringList sheetNames(const QByteArray &bytes);
// The first sheet that holds a table, or else the first sheet.
QString usualSheet(const QByteArray &bytes);
// The cells as the sheet shows them: a date is text, and 95% is 95. With no name, the usual sheet.
Records readSheet(const QByteArray &bytes, const QString &name,
                  const ReportProgress &reportProgress);

} // namespace plab
