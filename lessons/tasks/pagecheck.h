#pragma once

// Checks that the parts of a page fit each other, both when it is read and when it is edited.

#include "lessons/content/lesson.h"

namespace plab {

// Throws InvalidKey if the page's panels, controls or task do not fit its data and layers.
void checkPage(const Page &page, const QString &path);

} // namespace plab
