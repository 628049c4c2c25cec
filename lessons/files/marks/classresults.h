#pragma once

// How a class has done, so that its teacher knows what to teach again. Only the hand-ins that count
// are in it.

#include "lessons/files/marks/marksheet.h"

namespace plab {

struct TaskResults
{
    struct Tally
    {
        QString what; // markup
        int students = 0;
    };

    std::optional<double> success; // the share of the points earned, over the marked answers
    int fullMarks = 0;
    int unanswered = 0;
    int unmarked = 0;
    // The commonest few, the commonest first.
    std::vector<Tally> wrongAnswers;
    std::vector<Tally> slips;
};

struct ClassResults
{
    int handIns = 0;
    int missing = 0;
    int troubled = 0;              // students whose files cannot be read, or who have several
    int alike = 0;                 // students with an answer that may be another's
    int unmarked = 0;              // answers
    std::optional<double> average; // of what has been marked so far
    std::vector<TaskResults> tasks;
};

ClassResults resultsOf(const MarkSheet &sheet);

} // namespace plab
