#pragma once

#include "lessons/tasks/answerkey.h"

namespace plab {

struct Outcome
{
    enum class Status { Open, Wrong, Solved, Recorded };

    Status status = Status::Open;
    QString feedback; // Markdown
    std::vector<bool> rightBlanks;
    // Set if the attempt broke a rule: why it does not count, as a phrase for the teacher.
    QString objection;
};

// The task's own, or one that suits its kind.
QString promptOf(const Page &page);

// Judges the work on a page that has a task, however it was done. Works out the run's results,
// unless they are given.
Outcome checkTask(const Page &page, const Work &work, const NumberFormat &format = {},
                  const ResultsPtr &results = {});

// Whether judging the work could give it a tick, or take one away.
bool awaitsTick(const Page &page, const Work &work);
// With the tick that this outcome earns, and the attempt that earned it.
Work withTick(const Page &page, Work work, const Outcome &outcome);

// For a task to set weights whose key has been removed, so that only the student can say which
// attempt is the answer.
Work withWeightsRecorded(const Page &page, Work work);

// A warning if the blanks are not about the numbers on show; else nothing.
QString mismatchWithQuestion(const Page &page, const Work &work);
// Why the first entry that is neither empty nor a number cannot be read; else nothing.
QString unreadableEntry(const Answer &answer);

} // namespace plab
