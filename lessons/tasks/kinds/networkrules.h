#pragma once

// What all the kinds of task that watch the network have in common.

#include "lessons/tasks/kinds/taskrules.h"

namespace plab {

// Holds the student to the task's budget of neurons and epochs, and to the question's own data.
class NetworkRules : public TaskRules
{
public:
    using TaskRules::TaskRules;

    Outcome check(const Work &work, const NumberFormat &format,
                  const ResultsPtr &results) const final;
    Outcome checkRecorded(const Work &work) const final;
    void solve(Work &work, const NumberFormat &, const CancelCheck &checkCancelled) const final;

protected:
    // What the network still lacks, in words. Empty once the goal is met.
    virtual QString shortfall(const Setup &setup, const Results &results,
                              const NumberFormat &format) const = 0;
};

// For work whose data is no longer the question's.
Outcome changedData();

} // namespace plab
