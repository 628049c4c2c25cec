#pragma once

// What all the kinds of task that ask for numbers have in common.

#include "lessons/base/arithmeticinput.h"
#include "lessons/tasks/kinds/taskrules.h"

namespace plab {

// A kind says only what its blanks are called, and what their right values are.
class NumberRules : public TaskRules
{
public:
    using TaskRules::TaskRules;

    Outcome check(const Work &work, const NumberFormat &, const ResultsPtr &) const final;
    Outcome checkRecorded(const Work &work) const final;
    void solve(Work &work, const NumberFormat &format, const CancelCheck &) const final;
};

// What is wrong with the entry in a blank. Both are Markdown, and are empty if it is right.
struct BlankMistake
{
    QString explanation;
    QString slip; // the part of that which names a common slip, if it is one
};
BlankMistake mistakeIn(const QString &entry, const BlankKey &key, const Task &task);

// Throws Error if it cannot be read.
TypedNumber valueOfEntry(const QString &entry, const Task &task);
// Why the first entry that is not empty cannot be read; else nothing.
QString unreadableEntry(const Answer &answer, const Task &task);

} // namespace plab
