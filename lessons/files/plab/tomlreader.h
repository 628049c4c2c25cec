#pragma once

// Reads TOML into the structs of spec.h, through toml++.

#include "lessons/files/plab/spec.h"

#include <QByteArray>

#include <functional>

namespace plab {

// Decodes TOML into a spec::Lesson, Progress, Practice or Marking and hands that to build, which
// may throw an InvalidKey. Every failure leaves as an Error that names the file, the line and the
// key.
template <typename Spec>
void readToml(const QByteArray &text, const QString &fileName,
              const std::function<void(const Spec &)> &build);

} // namespace plab
