#pragma once

// Changes a page's data, network and tabs, and brings the rest of the page along.

#include "lessons/explain/byhand/handcalculation.h"

namespace plab {

// Panels, controls, locks and worked steps that no longer fit are dropped, solutions take the
// new shape, and quantities stay with their neurons. A page of text gets its first tab. Throws
// Error for a setup that cannot run.
Page withSetup(Page page, int variant, const Setup &setup);
// A page of text. Its tasks stay, and so it may not be sound.
Page withoutData(Page page);
// The copy becomes the last tab.
Page withVariantCopied(Page page, int variant);
Page withVariantRemoved(Page page, int variant);
// Unticks the worked steps that the page's calculations do not have.
void dropUnknownSteps(Page &page);
// Nothing for a task of another kind, or one that cannot be worked on this page.
std::optional<HandCalculation> calculationOf(const Page &page, const Task &task);

} // namespace plab
