#pragma once

// Writes the structs of spec.h as TOML. This is our own code because toml++ sorts a table's keys by
// name, which would put a page's id, title and text among its settings.

#include "lessons/files/plab/spec.h"

#include <QByteArray>

namespace plab {

// Keys keep their order, defaults are left out, and numbers read back bit for bit.
QByteArray writeToml(const spec::Lesson &lesson);
QByteArray writeToml(const spec::Progress &progress);
QByteArray writeToml(const spec::Practice &practice);
QByteArray writeToml(const spec::Marking &marking);

} // namespace plab
