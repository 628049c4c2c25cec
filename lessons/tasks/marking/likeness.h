#pragma once

// Finds answers that may have come from another student. Its time grows with the size of the
// class, and not with the number of pairs in it.

#include "lessons/tasks/marking/marking.h"

namespace plab {

// The page is the one in the hand-in.
Mark::Personal personalNumbersOf(const Mark &mark, const Page &theirs);

struct Likeness
{
    enum class Kind {
        SameWords,     // a written answer is the others' too
        OthersNumbers, // it is wrong for the student's own numbers, and belongs to the others'
    };
    Kind kind{};
    int student = 0;
    std::vector<int> others; // the first few
    int otherCount = 0;
};

// It takes each student's mark for one task, and names students by their places in that list.
std::vector<Likeness> likenessesAmong(std::span<const Mark *const> marks);

} // namespace plab
