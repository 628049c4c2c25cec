#pragma once

// Writes a network's weights, its data or its history as CSV.

#include "core/learning/run.h"
#include "lessons/base/csvwriter.h"
#include "lessons/content/lesson.h"

namespace plab {

// UTF-8 with a byte-order mark, and every digit.
QByteArray weightsCsv(const Setup &setup, const Notation &notation, DecimalMark mark);
QByteArray dataCsv(const Setup &setup, DecimalMark mark);
// A line for each update up to the present. Throws Error if they are too many.
QByteArray traceCsv(const Run &run, const Notation &notation, DecimalMark mark);
// The curve up to the present.
QByteArray historyCsv(const Run &run, DecimalMark mark);

} // namespace plab
