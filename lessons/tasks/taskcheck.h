#pragma once

// Judges and solves a page's task, of whatever kind. The window, marking and answer keys all use
// it.

#include "lessons/base/numberformat.h"
#include "lessons/explain/results.h"
#include "lessons/tasks/outcome.h"

namespace plab {

// The task's own, or one that suits its kind.
QString promptOf(const Page &page);

// Judges the work on a page that has a task, however it was done. Computes the run's results,
// unless they are given.
Outcome checkTask(const Page &page, const Work &work, const NumberFormat &format = {},
                  const ResultsPtr &results = {});

// In multiplications, beyond the run's results.
double costOfCheck(const Page &page, const Work &work);

// In markup. They take no time to find, unlike the keys.
QStringList blankLabels(const Page &page, const Work &work);
// They are about the question's numbers, whatever has been tried on the page.
// Throws Error if a blank names a quantity that the page does not have.
std::vector<BlankKey> blankKeys(const Page &page, const Work &work);
Work withSolution(const Page &page, Work work, const NumberFormat &format = {},
                  const CancelCheck &checkCancelled = {});
Work withFreshExercise(Work work);

// Whether judging the work could give it a tick, or take one away.
bool awaitsTick(const Page &page, const Work &work);
// With the tick that this outcome earns, and the attempt that earned it.
Work withTick(const Page &page, Work work, const Outcome &outcome);

// For a task to set weights whose key has been removed, so that only the student can say which
// attempt is the answer.
Work withWeightsRecorded(const Page &page, Work work);

// A warning if the blanks are not about the numbers on show; else nothing.
QString mismatchWithQuestion(const Page &page, const Work &work);

} // namespace plab
