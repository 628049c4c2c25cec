#pragma once

// Tells Qt's own command-line options from ours.

#include <QStringList>

namespace plab::cli {

// Returns the arguments without the options that Qt itself reads, such as "-platform xcb". Qt
// removes them only once it has a display, and the arguments are checked before that.
QStringList withoutQtOptions(const QStringList &arguments);

} // namespace plab::cli
