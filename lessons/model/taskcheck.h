#pragma once

#include "numberformat.h"
#include "results.h"

namespace plab {

struct Outcome
{
    enum class Status { Open, Wrong, Solved, Recorded };

    Status status = Status::Open;
    QString feedback; // Markdown
    std::vector<bool> rightBlanks;
};

struct BlankKey
{
    QString label; // markup
    double value = 0;
    QString why;
    // Values that a common slip leads to, each with its explanation.
    std::vector<std::pair<double, QString>> slips;
};

// The task's own, or one that suits its kind.
QString promptOf(const Task &task);

// All of these need a page with a task.

// Judges the result, however it was reached. Works out the run's results, unless they are given.
Outcome checkTask(const Page &page, const Work &work, const NumberFormat &format = {},
                  const ResultsPtr &results = {});
// Throws Error if a blank names a quantity that the page does not have.
std::vector<BlankKey> blankKeys(const Page &page, const Work &work);
Work withSolution(const Page &page, Work work, const NumberFormat &format = {},
                  const Poll &poll = {});
Work withFreshExercise(const Page &page, Work work);

} // namespace plab
