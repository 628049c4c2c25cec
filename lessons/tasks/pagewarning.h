#pragma once

// Finds what is probably a mistake on a page, although the page can be saved and shown.

#include "lessons/content/lesson.h"

namespace plab {

// A sentence on the first faulty formula, unknown quantity or solution that fails; else nothing.
QString warningAbout(const Page &page);

} // namespace plab
