#pragma once

#include "learning/run.h"

#include <QByteArray>

namespace plab {

enum class TextExport { Weights, Data, History, Numpy };

bool canExport(TextExport kind, const Setup &setup);
// Throws Error if it cannot.
QByteArray exportedText(TextExport kind, const Run &run);

} // namespace plab
