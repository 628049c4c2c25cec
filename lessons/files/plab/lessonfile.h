#pragma once

// Opens and saves .plab files. The rest of this folder is its helpers.

#include "lessons/content/work.h"
#include "lessons/tasks/practice/record.h"

namespace plab {

// All of these throw Error.

Workbook parseWorkbook(const QByteArray &text, const QString &fileName);
Workbook loadWorkbook(const QString &path);

// The lesson as its author left it, and all that was done on each page as that page's work.
QByteArray workbookText(const Workbook &workbook);
// A sandbox page is its owner's to change, so it takes the start of its run as its own. In an
// assignment the owner is the teacher, and it stays as it is.
Workbook withSandboxesAsBuilt(Workbook workbook);
// Refuses to write what could not be opened again. Returns the new file's digest.
QByteArray saveWorkbook(const Workbook &workbook, const QString &path);

// One page's work alone, for progress.
Work parseWork(const QByteArray &text, const Page &page, const QString &fileName);
// Whether such a text has its first task solved. It needs no page.
bool holdsATick(const QByteArray &text, const QString &fileName);
QByteArray workText(const Work &work, const Page &page);

PracticeRecord parsePractice(const QByteArray &text, const QString &fileName);
QByteArray practiceText(const PracticeRecord &record);

} // namespace plab
