#pragma once

#include "answerkey.h"

namespace plab {

struct Outcome
{
    enum class Status { Open, Wrong, Solved, Recorded };

    Status status = Status::Open;
    QString feedback; // Markdown
    std::vector<bool> rightBlanks;
};

// The task's own, or one that suits its kind.
QString promptOf(const Task &task);

// Judges the work on a page that has a task, however it was done. Works out the run's results,
// unless they are given.
Outcome checkTask(const Page &page, const Work &work, const NumberFormat &format = {},
                  const ResultsPtr &results = {});

} // namespace plab
