#pragma once

// All that the program knows of format 1, which versions 0.1 and 0.2 wrote.

#include "lessons/content/work.h"

namespace plab {

// Format 2 has every key of format 1. This adds the ones that keep such a file's marks.
Workbook fromFormat1(Workbook workbook);

// What stood in the name of a progress file for the built-in page that now has this fingerprint.
// Empty for a page that has changed since.
QString format1Fingerprint(const QString &lesson, const QString &page, const QString &fingerprint);

} // namespace plab
