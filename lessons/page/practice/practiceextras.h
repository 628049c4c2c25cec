#pragma once

// What the pages of Practice and of the mixed test have beyond their problems.

#include "lessons/document/generated/mixedtest.h"
#include "lessons/page/pageview.h"

namespace plab {

PageView::Extras practiceExtras(Practice &practice, int page);
PageView::Extras testExtras(MixedTest &test, int page);

} // namespace plab
