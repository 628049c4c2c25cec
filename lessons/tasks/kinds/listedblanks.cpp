// A task whose author lists the numbers to enter: each is typed, or is a named quantity.
#include "lessons/tasks/kinds/numberrules.h"

#include "lessons/base/error.h"
#include "lessons/content/lessontexts.h"
#include "lessons/explain/byhand/quantitystep.h"
#include "lessons/explain/byhand/stepwording.h"
#include "lessons/explain/quantities.h"

namespace plab {

namespace {

// A neuron's quantity, such as "delta.1.2.3", has the slips of that step of a calculation by hand.
std::vector<std::pair<double, QString>> slipsFor(const QString &name, const Setup &setup,
                                                 const Notation &notation)
{
    const std::optional<QuantityStep> found = stepOfQuantity(name, setup, notation);
    if (!found)
        return {};
    return StepWording(found->calculation, {}).explainedSlips(found->step);
}

class ListedBlanksRules : public NumberRules
{
public:
    using NumberRules::NumberRules;

    void validate(const QString &path) const override
    {
        requireKey(!task().blanks().empty(), path + ".blank",
                   Tr::tr("This task needs at least one number to ask for, with its answer."));
        try {
            for (int variant = 0; variant < std::max(1, int(page().variants.size())); ++variant)
                blankKeys({.variant = variant});
        } catch (const Error &error) {
            throw InvalidKey{path + ".blank", error.message()};
        }
    }

    double costOfCheck(const Work &work) const override
    {
        if (page().variants.empty() || !answerIn(work).submitted)
            return 0;
        const Setup setup = question(work);
        double cost = needsResults() ? costOfResults(Run(setup), Pace::Update) : 0;
        for (const TaskBlank &blank : task().blanks())
            cost += costOfQuantity(blank.quantity, setup);
        return cost;
    }

    QStringList blankLabels(const Work &) const override
    {
        QStringList labels;
        for (const TaskBlank &blank : task().blanks())
            labels << lessonText(page(), blank.label);
        return labels;
    }

    std::vector<BlankKey> blankKeys(const Work &work) const override
    {
        std::optional<Snapshot> start;
        if (!page().variants.empty()) {
            const Setup setup = question(work);
            start.emplace(Run(setup), View(), Pace::Update,
                          needsResults() ? nullptr : unknownResults(setup));
        }
        std::vector<BlankKey> keys;
        for (const TaskBlank &blank : task().blanks()) {
            BlankKey &key = keys.emplace_back(BlankKey{lessonText(page(), blank.label),
                                                       blank.answer.value_or(0),
                                                       lessonText(page(), blank.why)});
            key.isTyped = blank.answer.has_value();
            if (blank.answer || task().recorded)
                continue;
            const std::optional<double> value =
                start ? quantity(blank.quantity, *start) : std::nullopt;
            if (blank.quantity.isEmpty())
                throw Error(Tr::tr("Each blank needs an answer. Type a number, or choose one of "
                                   "the page’s quantities."));
            // The editor never shows a name with dots, so it would mean nothing to a teacher.
            if (!value && blank.quantity.contains(u'.'))
                throw Error(Tr::tr("The task’s blank %1 asks for a quantity that this page does "
                                   "not have. Give it another answer.")
                                .arg(keys.size()));
            if (!value)
                throw Error(
                    Tr::tr("The answer of blank %1 is no number, and this page has no quantity %2.")
                        .arg(QString::number(keys.size()), quoted(blank.quantity)));
            key.value = shownQuantity(blank.quantity, *value, page().notation);
            key.slips = slipsFor(blank.quantity, start->setup(), page().notation);
        }
        return keys;
    }

private:
    // Only a quantity of the whole run, such as "loss", needs a pass over the rows.
    bool needsResults() const
    {
        return std::ranges::any_of(task().blanks(), [](const TaskBlank &blank) {
            return !blank.answer && !blank.quantity.contains(u'.');
        });
    }
};

} // namespace

RulesPtr makeRules(const ListedBlanksTask &, PageTask task)
{
    return std::make_unique<ListedBlanksRules>(task);
}

} // namespace plab
