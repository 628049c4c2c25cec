#pragma once

// Rewrites a page from 0 and 1 to −1 and +1, or back, so that it gives the same answers.

#include "lessons/content/lesson.h"

namespace plab {

// Converts two-valued inputs, hard limiters and their targets, and the weights that read them,
// those of solutions too. Throws Error if a layer would need a bias that it lacks.
Page withCoding(Page page, Coding coding);
// That of the lesson's hard limiters, or else of its two-valued inputs. Nothing if it has none, or
// both kinds.
std::optional<Coding> codingOf(const Lesson &lesson);
// The pages, from 0, whose words or typed answers may still be about the other coding.
std::vector<int> pagesToReread(const Lesson &before, const Lesson &after, Coding coding);

} // namespace plab
