#pragma once

#include "learning/run.h"

#include <QByteArray>

// UTF-8 with a byte-order mark, commas and decimal points, and every digit.
namespace plab {

inline const QByteArray kByteOrderMark = "\xef\xbb\xbf";

QByteArray weightsCsv(const Setup &setup);
QByteArray dataCsv(const Setup &setup);
// The curve up to the present.
QByteArray historyCsv(const Run &run);

// Quoted where needed, and never something that a spreadsheet would run as a formula.
QByteArray csvText(QString text);

} // namespace plab
