// A task whose answer is text, which only the teacher can judge.
#include "lessons/tasks/kinds/taskrules.h"

namespace plab {

namespace {

class WrittenRules : public TaskRules
{
public:
    using TaskRules::TaskRules;

    Outcome check(const Work &work, const NumberFormat &, const ResultsPtr &) const override
    {
        return checkRecorded(work);
    }

    Outcome checkRecorded(const Work &work) const override
    {
        const std::vector<QString> &entries = answerIn(work).entries;
        return recordedIf(!entries.empty() && !entries.front().trimmed().isEmpty());
    }
};

} // namespace

RulesPtr makeRules(const WrittenTask &, PageTask task)
{
    return std::make_unique<WrittenRules>(task);
}

} // namespace plab
