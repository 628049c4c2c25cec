#pragma once

// Reads files and progress in format 1, which versions 0.1 and 0.2 wrote. No other code knows that
// format.

#include "lessons/content/work.h"

namespace plab {

// Its texts had no formulas, and its labels marked italics with stars. This rewrites them to look
// as they did.
void rewriteFormat1Texts(Page &page);
QString rewrittenFormat1Title(const QString &title);

// Format 2 has every key of format 1, so the same reader reads both. This then sets the new keys
// that make an old file keep its marks.
Workbook fromFormat1(Workbook workbook);

// What stands in the name of a progress file for a page of the course's first edition.
struct FirstEdition
{
    QString fingerprint;
    QString inFormat1;
};
// Both are empty for a page that it did not have.
FirstEdition firstEditionOf(const QString &lesson, const QString &page);

} // namespace plab
