#pragma once

// Writes a network as Python code.

#include "core/learning/setup.h"
#include "lessons/content/lesson.h"

#include <QByteArray>

namespace plab {

// A Python module whose predict(rows) takes raw inputs to the network's outputs.
QByteArray numpyModule(const Setup &setup, const Notation &notation);

} // namespace plab
