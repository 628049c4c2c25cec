// A task to work the page's calculation, a step at a time.
#include "lessons/tasks/kinds/numberrules.h"

#include "lessons/base/error.h"
#include "lessons/tasks/calculationsheet.h"

#include <set>

namespace plab {

namespace {

QStringList stepNames(const HandCalculation &calculation)
{
    QStringList names;
    for (int step = 0; step < std::ssize(calculation.steps()); ++step)
        names << calculation.nameOf(step);
    return names;
}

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
                    stepNames(CalculationSheet(page(), {.variant = variant}, {}).calculation()));
            if (lists.size() > 1)
                throw Error(Tr::tr("The calculation must have the same steps on every tab."));
        } catch (const Error &error) {
            throw InvalidKey{path, error.message()};
        }
    }

    QString defaultPrompt() const override
    {
        return Tr::tr("Work out each step, with the weights on show.");
    }

    Outcome check(const Work &work, const NumberFormat &format, const ResultsPtr &) const override
    {
        const CalculationSheet sheet(page(), work, format);
        const std::vector<Diagnosis> found = sheet.judge(work.answer);
        std::vector<bool> earned;
        for (const int step : sheet.askedSteps())
            earned.push_back(found[step].earnsMark());
        Outcome outcome = work.answer.submitted && !contains(earned, false) ? solved() : Outcome();
        outcome.rightBlanks = earned;
        return outcome;
    }

    Outcome checkRecorded(const Work &work) const override
    {
        const std::vector<QString> &entries = work.answer.entries;
        const std::vector<int> asked = CalculationSheet(page(), work, {}).askedSteps();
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
        const CalculationSheet sheet(page(), work, format);
        work.answer.entries.resize(sheet.size());
        work.answer.rungs.assign(sheet.size(), CalculationSheet::Value);
        for (const int step : sheet.askedSteps())
            work.answer.entries[step] = sheet.rightEntry(step);
    }
};

} // namespace

RulesPtr makeRules(const CalculationTask &, const Page &page)
{
    return std::make_unique<CalculationRules>(page);
}

} // namespace plab
