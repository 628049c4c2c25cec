#pragma once

// How far a page has unfolded: which of its tasks are on show, and what they still hide.

#include "lessons/content/work.h"

namespace plab {

// With the numbers that are now drawn. Having solved it with earlier ones does not count.
bool isSolved(PageTask task, const Work &work);
// The page goes on after any answer to a prediction, since the result teaches why it was wrong.
bool isPrediction(PageTask task);
// Whether it is solved, predicted or passed over.
bool isAnswered(PageTask task, const Work &work);
// An assignment shows all its tasks at once.
bool isReached(PageTask task, const Work &work);
// Whether the page has tasks, and each has its tick.
bool isTicked(const Page &page, const Work &work);
Work unfolded(const Page &page, Work work);

Concealment concealmentOf(const Page &page, const Work &work);

} // namespace plab
