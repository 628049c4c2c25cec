#pragma once

// Reads and writes whole files safely.

#include <QString>

namespace plab {

// Both throw Error, naming the file and the cause.

// Refuses a file past the size limit without reading it all.
QByteArray readFile(const QString &path);
// Afterwards the file is the whole old one or the whole new one.
void writeFile(const QString &path, const QByteArray &contents);

// Tells one version of a file from another.
QByteArray digestOf(const QByteArray &contents);
// Whether both paths lead to one file that exists.
bool isSameFile(const QString &first, const QString &second);

} // namespace plab
