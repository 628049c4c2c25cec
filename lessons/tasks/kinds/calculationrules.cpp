// A task to work the page's calculation, a step at a time.
#include "lessons/tasks/kinds/numberrules.h"

#include "lessons/base/error.h"
#include "lessons/tasks/calculationsheet.h"

#include <set>

namespace plab {

namespace {

class CalculationRules : public TaskRules
{
public:
    using TaskRules::TaskRules;

    void validate(const QString &path) const override
    {
        requireNetwork(path);
        try {
            std::set<QStringList> lists;
            for (int variant = 0; variant < std::ssize(page().variants); ++variant)
                lists.insert(
                    CalculationSheet(pageTask(), {.variant = variant}, {}).calculation().names());
            if (lists.size() > 1)
                throw Error(Tr::tr("The calculation must have the same steps on every tab."));
        } catch (const Error &error) {
            throw InvalidKey{path, error.message()};
        }
    }

    QString defaultPrompt() const override
    {
        return Tr::tr("Work out each step, starting from the weights on show.");
    }

    Outcome check(const Work &work, const NumberFormat &format, const ResultsPtr &) const override
    {
        const CalculationSheet sheet(pageTask(), work, format);
        const std::vector<Diagnosis> found = sheet.judge(answerIn(work));
        std::vector<bool> earned;
        std::set<QString> entries;
        for (const int step : sheet.askedSteps()) {
            earned.push_back(found[step].earnsMark());
            entries.insert(found[step].verdict ? answerIn(work).entries[step].trimmed()
                                               : QString());
        }
        // Zeros follow from zeros, but one number in every cell shows no working.
        if (entries.size() == 1 && contains(earned, false))
            earned.assign(earned.size(), false);
        const Answer &answer = answerIn(work);
        Outcome outcome = answer.submitted && !contains(earned, false) ? solved() : Outcome();
        const auto firstWrong = std::ranges::find(found, StepVerdict::Wrong, &Diagnosis::verdict);
        const auto isGiven = [](const Diagnosis &step) { return step.verdict.has_value(); };
        if (answer.submitted && firstWrong != found.end() && std::ranges::all_of(found, isGiven))
            outcome = {Status::Wrong,
                       Tr::tr("The first step to mend is %1.")
                           .arg(sheet.wording().fullLabel(int(firstWrong - found.begin())))};
        outcome.rightBlanks = earned;
        return outcome;
    }

    Outcome checkRecorded(const Work &work) const override
    {
        const std::vector<QString> &entries = answerIn(work).entries;
        const std::vector<int> asked = CalculationSheet(pageTask(), work, {}).askedSteps();
        const auto filled = std::ranges::count_if(asked, [&](int step) {
            return step < std::ssize(entries) && !entries[step].trimmed().isEmpty()
                   && unreadableEntry({.entries = {entries[step]}}, task()).isEmpty();
        });
        if (filled > 0 && filled < std::ssize(asked))
            return {Status::Open,
                    Tr::tr("%1 of %2 steps are recorded.").arg(filled).arg(asked.size())};
        return recordedIf(filled > 0);
    }

    void solve(Work &work, const NumberFormat &format, const CancelCheck &) const override
    {
        const CalculationSheet sheet(pageTask(), work, format);
        Answer &answer = answerToFill(work);
        answer.entries.resize(sheet.size());
        answer.rungs.assign(sheet.size(), CalculationSheet::Value);
        for (const int step : sheet.askedSteps())
            answer.entries[step] = sheet.rightEntry(step);
    }
};

} // namespace

RulesPtr makeRules(const CalculationTask &, PageTask task)
{
    return std::make_unique<CalculationRules>(task);
}

} // namespace plab
