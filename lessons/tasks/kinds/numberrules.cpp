#include "lessons/tasks/kinds/numberrules.h"

#include "lessons/base/error.h"
#include "lessons/base/numberinput.h"
#include "lessons/tasks/rounding.h"

#include <cmath>

namespace plab {

namespace {

bool isNear(const TypedNumber &given, double value, const BlankKey &key, const Task &task)
{
    const double gap = std::abs(given.value - value);
    if (const std::optional<double> tolerance = task.as<NumbersTask>()->tolerance)
        return gap <= *tolerance + 1e-12 * std::abs(value);
    // The author of a typed answer may have rounded it too.
    return isHonestRounding(given, value, key.old)
           || (key.isTyped && gap <= std::min(kUsualTolerance, 0.05 * std::abs(value)));
}

} // namespace

BlankMistake mistakeIn(const QString &entry, const BlankKey &key, const Task &task)
try {
    const TypedNumber given = valueOfEntry(entry, task);
    const bool isRight = isNear(given, key.value, key, task);
    if (isRight && task.as<NumbersTask>()->tolerance)
        return {};
    for (const auto &[slip, explanation] : key.slips) {
        if (isNear(given, slip, key, task) && (!isRight || isRatherSlip(given, slip, key.value)))
            return {explanation + u' ' + key.why, explanation};
    }
    if (isRight)
        return {};
    if (given.decimals > 0 && isRoundedTo(*given.decimals, given.value, key.value))
        return {Tr::tr("That is rounded too far. Keep more decimals.")};
    const QString verdict = isNear(given, -key.value, key, task) ? Tr::tr("The sign is wrong.")
                            : given.value > key.value            ? Tr::tr("That is too high.")
                                                                 : Tr::tr("That is too low.");
    return {verdict + u' ' + key.why};
} catch (const Error &error) {
    return {error.message()};
}

Outcome NumberRules::check(const Work &work, const NumberFormat &, const ResultsPtr &) const
try {
    if (!answerIn(work).submitted)
        return {};
    Outcome outcome = solved();
    const std::vector<BlankKey> keys = blankKeys(work);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const QString entry =
            index < answerIn(work).entries.size() ? answerIn(work).entries[index] : "";
        const QString mistake = mistakeIn(entry, keys[index], task()).explanation;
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
    const std::vector<QString> &entries = answerIn(work).entries;
    if (const QString fault = unreadableEntry(answerIn(work), task()); !fault.isEmpty())
        return {Status::Wrong, fault};
    const auto filled = std::ranges::count_if(
        entries, [](const QString &entry) { return !entry.trimmed().isEmpty(); });
    if (filled > 0 && filled < std::max(std::ssize(entries), std::ssize(task().blanks())))
        return {Status::Open, Tr::tr("Some blanks are still empty.")};
    return recordedIf(filled > 0);
}

void NumberRules::solve(Work &work, const NumberFormat &format, const CancelCheck &) const
{
    const std::optional<double> tolerance = task().as<NumbersTask>()->tolerance;
    const int decimals =
        tolerance ? int(std::clamp(std::ceil(-std::log10(*tolerance)), 3.0, 15.0)) : 3;
    for (const BlankKey &key : blankKeys(work))
        answerToFill(work).entries.push_back(asTyped(key.value, decimals, format));
}

TypedNumber valueOfEntry(const QString &entry, const Task &task)
{
    return task.arithmetic ? parseArithmetic(entry) : TypedNumber{parseNumber(entry)};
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
