#pragma once

// The exception for a failure that the user is told about.

#include <QString>

#include <stdexcept>

namespace plab {

// A failure that the user can mend, with a translated message that names the cause.
class Error : public std::runtime_error
{
public:
    explicit Error(const QString &message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

// A bad value, as a message shows it: on one line, and cut short.
inline QString quoted(const QString &value)
{
    constexpr int kLongest = 60;
    const QString line = value.left(4 * kLongest).simplified();
    return u'“' + (line.size() > kLongest ? line.left(kLongest) + u'…' : line) + u'”';
}

} // namespace plab
