#pragma once

#include "work.h"

namespace plab {

bool isPlaygroundLink(const QString &text);
// The link's experiment as a sandbox page. Nothing is fetched. Throws Error.
Workbook openPlaygroundLink(const QString &link);

} // namespace plab
