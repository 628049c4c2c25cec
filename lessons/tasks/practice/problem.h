#pragma once

// Draws practice problems, with numbers that are small and kind to the hand.

#include "lessons/content/lesson.h"

namespace plab {

// The same arguments give the same page on every machine. A hand-in is marked by drawing its
// problem again, so that must stay so.
Page drawProblem(ProblemKind kind, std::uint64_t seed);
// How to go about it, in Markdown.
QString methodOf(ProblemKind kind);
// One problem a page, rising through the forms.
Lesson practiceSet(Topic topic, std::uint64_t seed, int count);

} // namespace plab
