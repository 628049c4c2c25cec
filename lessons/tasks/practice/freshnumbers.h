#pragma once

// Gives a page other numbers: for "Another one", for a student of their own, or for a variant of a
// worksheet.

#include "lessons/content/work.h"

namespace plab {

// It begins the page again with the next good draw. The ticks stay.
Work withFreshExercise(const Page &page, const Work &work);
// Its update always changes a weight. A page of a topic is drawn again as that topic's problem.
Page withOwnNumbers(Page page, std::uint64_t seed);

} // namespace plab
