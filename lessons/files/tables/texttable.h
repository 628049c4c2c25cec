#pragma once

// Reads the cells of a table that is written as text, such as CSV or Markdown.

#include "lessons/files/tables/records.h"

namespace plab {

// Cuts UTF-8 text into cells, finding its separator and leaving out its comments. Throws Error.
Records readTextTable(QByteArray text, const ReportProgress &reportProgress);

} // namespace plab
