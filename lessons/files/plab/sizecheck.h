#pragma once

// Refuses a file that is past the limits, before any time or memory is spent on it.

#include <QString>

namespace plab {

// Throws Error past the limit.
void checkFileSize(qint64 bytes, const QString &fileName);

// Throws Error for TOML past the limits. It runs before the parser, which needs 40 bytes of
// memory for each byte of a dense file and recurses once for each part of a dotted key.
void checkTomlSize(const QByteArray &text, const QString &fileName);

// The parser drops comments without a word, so this looks for them as the size check does.
bool hasTomlComments(const QByteArray &text);

} // namespace plab
