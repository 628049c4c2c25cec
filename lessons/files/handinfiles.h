#pragma once

// Finds hand-ins among what students really send. A file is told by its content, not its name.

#include "lessons/content/work.h"

#include <QStringList>

#include <functional>

namespace plab {

// A folder stands for every file in and below it, except what the system leaves there, the key
// itself and earlier sheets of marks.
QStringList filesAmong(const QStringList &paths, const QString &keyPath);

// The name is the file's path, followed by the entry's if that is a zip. Reading throws Error
// for whatever is no hand-in.
using HandInVisitor =
    std::function<void(const QString &name, const std::function<Workbook()> &read)>;
// Visits the file, or each file inside it, and always something.
void forEachHandIn(const QString &path, const HandInVisitor &visit);

} // namespace plab
