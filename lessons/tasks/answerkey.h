#pragma once

#include "lessons/base/numberformat.h"
#include "lessons/explain/results.h"

// The right answers of a page that has a task.
namespace plab {

struct BlankKey
{
    QString label; // markup
    double value = 0;
    QString why;
    // Values that a common slip leads to, each with its explanation.
    std::vector<std::pair<double, QString>> slips;
};

// They are about the question's numbers, whatever has been tried on the page.
// Throws Error if a blank names a quantity that the page does not have.
std::vector<BlankKey> blankKeys(const Page &page, const Work &work);
Work withSolution(const Page &page, Work work, const NumberFormat &format = {},
                  const CancelCheck &checkCancelled = {});
Work withFreshExercise(Work work);

} // namespace plab
