#pragma once

// Receives the files that macOS asks the program to open.

#include <QObject>

#include <functional>

namespace plab {

// macOS hands over a double-clicked file as an event to the application, not as an argument.
void forwardFileOpenEvents(QObject &owner, const std::function<void(const QString &path)> &open);

} // namespace plab
