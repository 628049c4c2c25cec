#pragma once

#include <QStringList>

namespace plab::cli {

// Without the options that Qt itself reads, such as "-platform xcb". Qt removes them only once it
// has a display, and a call is checked before that.
QStringList withoutQtOptions(const QStringList &arguments);

} // namespace plab::cli
