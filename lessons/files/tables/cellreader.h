#pragma once

// The first step in reading a table: it turns the bytes of a file of any kind into cells.

#include "lessons/files/tables/records.h"

namespace plab {

// The cells of a workbook's sheet, an ARFF file or a text table, told apart by their content.
// The encoding is by default that of a byte-order mark, or else UTF-8. Throws Error.
Records readCells(const QByteArray &bytes, const QString &encoding, const QString &sheet,
                  const ReportProgress &reportProgress);

} // namespace plab
