// A task to tick one option, or every true one.
#include "lessons/tasks/kinds/taskrules.h"

#include "lessons/content/lessontexts.h"

namespace plab {

namespace {

class ChoiceRules : public TaskRules
{
public:
    using TaskRules::TaskRules;

    void validate(const QString &path) const override
    {
        requireKey(task().recorded || std::ranges::any_of(task().options(), &TaskOption::correct),
                   path + ".option",
                   Tr::tr("This task needs options to choose from, and one must be correct."));
    }

    Outcome check(const Work &work, const NumberFormat &, const ResultsPtr &) const override
    {
        if (!answerIn(work).submitted)
            return {};
        QString reason;
        bool missesOne = false;
        for (int index = 0; index < int(task().options().size()); ++index) {
            const TaskOption &option = task().options()[index];
            const bool isChosen = contains(answerIn(work).choices, index);
            // Among several ticks, it must say which one it means.
            if (isChosen && !option.correct)
                return {Status::Wrong, answerIn(work).choices.size() > 1
                                           ? Tr::tr("“%1” is not right. %2")
                                                 .arg(lessonText(page(), option.text),
                                                      lessonText(page(), option.why))
                                           : lessonText(page(), option.why)};
            missesOne = missesOne || (option.correct && !isChosen);
            if (isChosen)
                reason += lessonText(page(), option.why) + u' ';
        }
        if (answerIn(work).choices.empty() || (missesOne && task().as<MultipleChoiceTask>()))
            return {Status::Wrong, Tr::tr("At least one true statement is not ticked yet.")};
        return solved(reason.trimmed());
    }

    Outcome checkRecorded(const Work &work) const override
    {
        return recordedIf(!answerIn(work).choices.empty());
    }

    void solve(Work &work, const NumberFormat &, const CancelCheck &) const override
    {
        for (int index = 0; index < int(task().options().size()); ++index) {
            if (task().options()[index].correct
                && (task().as<MultipleChoiceTask>() || answerIn(work).choices.empty()))
                answerToFill(work).choices.push_back(index);
        }
    }
};

} // namespace

RulesPtr makeRules(const OptionsTask &, PageTask task)
{
    return std::make_unique<ChoiceRules>(task);
}

} // namespace plab
