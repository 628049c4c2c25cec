#pragma once

#include "lessons/files/plab/spec.h"

#include <QByteArray>

namespace plab {

// Keys keep their order, defaults are left out, and numbers read back bit for bit.
QByteArray writeToml(const spec::Lesson &lesson);
QByteArray writeToml(const spec::Progress &progress);

} // namespace plab
