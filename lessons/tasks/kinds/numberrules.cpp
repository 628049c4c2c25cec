#include "lessons/tasks/kinds/numberrules.h"

#include "lessons/base/arithmeticinput.h"
#include "lessons/base/error.h"
#include "lessons/base/numberinput.h"

#include <cmath>

namespace plab {

namespace {

// Empty for an entry that is right.
QString mistakeIn(const QString &entry, const BlankKey &key, const Task &task)
{
    const double tolerance = task.as<NumbersTask>()->tolerance;
    const auto isNear = [tolerance](double a, double b) {
        return std::abs(a - b) <= tolerance + 1e-12 * std::abs(b);
    };
    try {
        const double value = valueOfEntry(entry, task);
        if (isNear(value, key.value))
            return {};
        for (const auto &[slip, explanation] : key.slips) {
            if (isNear(value, slip))
                return explanation + u' ' + key.why;
        }
        const QString verdict = isNear(-value, key.value) ? Tr::tr("The sign is wrong.")
                                : value > key.value       ? Tr::tr("That is too high.")
                                                          : Tr::tr("That is too low.");
        return verdict + u' ' + key.why;
    } catch (const Error &error) {
        return error.message();
    }
}

} // namespace

Setup NumberRules::question(const Work &work) const
{
    return questionOf(page(), work, work.answeredVariant());
}

Outcome NumberRules::check(const Work &work, const NumberFormat &, const ResultsPtr &) const
try {
    if (!work.answer.submitted)
        return {};
    Outcome outcome = solved();
    const std::vector<BlankKey> keys = blankKeys(work);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const QString entry = index < work.answer.entries.size() ? work.answer.entries[index] : "";
        const QString mistake = mistakeIn(entry, keys[index], task());
        outcome.rightBlanks.push_back(mistake.isEmpty());
        // Later blanks often build on earlier ones, so only the first mistake is explained.
        if (!mistake.isEmpty() && outcome.status == Status::Solved) {
            outcome.status = Status::Wrong;
            outcome.feedback = keys.size() > 1 ? keys[index].label + ": " + mistake : mistake;
        }
    }
    return outcome;
} catch (const Error &error) {
    return {Status::Wrong, error.message()};
}

Outcome NumberRules::checkRecorded(const Work &work) const
{
    const std::vector<QString> &entries = work.answer.entries;
    if (const QString fault = unreadableEntry(work.answer, task()); !fault.isEmpty())
        return {Status::Wrong, fault};
    const auto filled = std::ranges::count_if(
        entries, [](const QString &entry) { return !entry.trimmed().isEmpty(); });
    if (filled > 0 && filled < std::max(std::ssize(entries), std::ssize(task().blanks())))
        return {Status::Open, Tr::tr("Some blanks are still empty.")};
    return recordedIf(filled > 0);
}

void NumberRules::solve(Work &work, const NumberFormat &format, const CancelCheck &) const
{
    const double tolerance = task().as<NumbersTask>()->tolerance;
    const double scale = std::pow(10, std::clamp(std::ceil(-std::log10(tolerance)), 3.0, 15.0));
    for (const BlankKey &key : blankKeys(work))
        work.answer.entries.push_back(
            format.exact(std::round(key.value * scale) / scale).replace(u'-', u'−'));
}

double valueOfEntry(const QString &entry, const Task &task)
{
    return task.arithmetic ? parseArithmetic(entry).value : parseNumber(entry);
}

QString unreadableEntry(const Answer &answer, const Task &task)
{
    try {
        for (const QString &entry : answer.entries) {
            if (!entry.trimmed().isEmpty())
                valueOfEntry(entry, task);
        }
        return {};
    } catch (const Error &error) {
        return error.message();
    }
}

} // namespace plab
