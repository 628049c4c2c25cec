#pragma once

#include <QLocale>

namespace plab {

// Sets how numbers are written, and installs the language's translation if there is one.
void setLanguage(const QLocale &locale);

} // namespace plab
