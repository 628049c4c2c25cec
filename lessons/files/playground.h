#pragma once

// Turns a link to TensorFlow Playground into a sandbox page.

#include "lessons/content/work.h"

namespace plab {

// With or without https://, unless a file of that very name exists.
bool isPlaygroundLink(const QString &text);
// The link's experiment as a sandbox page. Nothing is fetched. Throws Error.
Workbook openPlaygroundLink(const QString &link);

} // namespace plab
