#pragma once

#include "work.h"

namespace plab {

// All of these throw Error.

Workbook parseWorkbook(const QByteArray &text, const QString &fileName);
Workbook loadWorkbook(const QString &path);

// Each page takes the data, layers and training that its run starts with.
Workbook startingAsRun(Workbook workbook);
// Each page's data, layers and training are written as its run starts.
QByteArray workbookText(const Workbook &workbook);
// Keeps what was only tried apart from the lesson's own data, layers and training.
QByteArray verbatimText(const Workbook &workbook);
// Refuses to write what could not be opened again.
void saveWorkbook(const Workbook &workbook, const QString &path);

// One page's work alone, for progress.
Work parseWork(const QByteArray &text, const Page &page, const QString &fileName);
QByteArray workText(const Work &work, const Page &page);
// Changes when the page's data, layers or task do, but not with its prose.
QString fingerprint(const Page &page);

} // namespace plab
