#pragma once

// Gives each page a short hash, so that saved progress can tell whether the page has changed.

#include "lessons/content/lesson.h"

namespace plab {

// Changes when the page's numbers or what its task demands do, but not with its prose. Progress
// files are named by it, so it must stay the same for an unchanged page in every later version.
QString fingerprint(const Page &page);

} // namespace plab
