#pragma once

// Judges and solves a task, of whatever kind. The window, marking and answer keys all use
// it.

#include "lessons/base/numberformat.h"
#include "lessons/explain/results.h"
#include "lessons/tasks/outcome.h"

namespace plab {

// The task's own, or one that suits its kind.
QString promptOf(PageTask task);

// Judges the work, however it was done. Computes the run's results,
// unless they are given.
Outcome checkTask(PageTask task, const Work &work, const NumberFormat &format = {},
                  const ResultsPtr &results = {});

// In multiplications, beyond the run's results.
double costOfCheck(PageTask task, const Work &work);

// In markup. They take no time to find, unlike the keys.
QStringList blankLabels(PageTask task, const Work &work);
// They are about the question's numbers, whatever has been tried on the page.
// Throws Error if a blank names a quantity that the page does not have.
std::vector<BlankKey> blankKeys(PageTask task, const Work &work);
Work withSolution(PageTask task, Work work, const NumberFormat &format = {},
                  const CancelCheck &checkCancelled = {});
// Of every task on the page, in turn.
Work withSolutions(const Page &page, Work work, const CancelCheck &checkCancelled = {});

// With the ticks that the tasks on show have earned, and the attempts that earned them. The
// function judges a task.
using Judge = std::function<Outcome(PageTask, const Work &)>;
Work withTicks(const Page &page, Work work, const Judge &judge = {});

// For a task to set weights whose key has been removed, so that only the student can say which
// attempt is the answer.
Work withWeightsRecorded(PageTask task, Work work);

// A warning if the blanks are not about the numbers on show; else nothing.
QString mismatchWithQuestion(PageTask task, const Work &work);

} // namespace plab
