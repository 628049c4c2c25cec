#pragma once

// Writes a page's calculation, with every step worked, as a LaTeX document.

#include "lessons/base/numberformat.h"
#include "lessons/content/lesson.h"

namespace plab {

// The page's first task must be a calculation.
QByteArray workedLatex(const Page &page, const NumberFormat &format);

} // namespace plab
