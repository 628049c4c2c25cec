#include "taskcheck.h"

#include "error.h"
#include "names.h"
#include "numberinput.h"
#include "tr.h"

#include <cmath>

namespace plab {

namespace {

using Status = Outcome::Status;

Outcome solved(const Task &task, const QString &reason = {})
{
    QStringList parts{reason, lessonText(task.success)};
    parts.removeAll(QString());
    return {Status::Solved, parts.join("\n\n")};
}

Outcome checkChoices(const Task &task, const Answer &answer)
{
    if (!answer.submitted)
        return {};
    QString reason;
    bool missesOne = false;
    for (int index = 0; index < int(task.options.size()); ++index) {
        const Task::Option &option = task.options[index];
        const bool isChosen = std::ranges::count(answer.choices, index) > 0;
        if (isChosen && !option.correct)
            return {Status::Wrong, lessonText(option.why)};
        missesOne = missesOne || (option.correct && !isChosen);
        if (isChosen)
            reason += lessonText(option.why) + u' ';
    }
    if (answer.choices.empty() || (missesOne && task.kind == Task::Kind::MultipleChoice))
        return {Status::Wrong, reason + Tr::tr("At least one true statement is not ticked yet.")};
    return solved(task, reason.trimmed());
}

QString mistakeIn(const QString &entry, const BlankKey &key, double tolerance)
{
    const auto isNear = [tolerance](double a, double b) {
        return std::abs(a - b) <= tolerance + 1e-12 * std::abs(b);
    };
    try {
        const double value = parseNumber(entry);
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

Outcome checkBlanks(const Page &page, const Work &work)
{
    if (!work.answer.submitted)
        return {};
    Outcome outcome = solved(*page.task);
    const std::vector<BlankKey> keys = blankKeys(page, work);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const QString entry = index < work.answer.entries.size() ? work.answer.entries[index] : "";
        const QString mistake = mistakeIn(entry, keys[index], page.task->tolerance);
        outcome.rightBlanks.push_back(mistake.isEmpty());
        // Later blanks often build on earlier ones, so only the first mistake is explained.
        if (!mistake.isEmpty() && outcome.status == Status::Solved) {
            outcome.status = Status::Wrong;
            outcome.feedback = keys.size() > 1 ? keys[index].label + ": " + mistake : mistake;
        }
    }
    return outcome;
}

QString firstWrongRow(const Matrix &outputs, const Samples &samples, const Score &score,
                      const NumberFormat &format)
{
    const auto wrong = std::find(score.right.begin(), score.right.end(), false);
    if (wrong == score.right.end() || samples.rows() > 16)
        return {};
    const int row = int(wrong - score.right.begin());
    return Tr::tr("Row %1 gives %2, not %3.")
        .arg(format.count(row + 1), format.tuple(outputs.row(row)),
             format.tuple(samples.targets.row(row)));
}

// Empty once the goal is met.
QString shortfall(const Page &page, const Setup &setup, const Results &results,
                  const NumberFormat &format)
{
    const Task &task = *page.task;
    if (task.kind == Task::Kind::SetWeights) {
        for (const WeightId id : setup.network.weightIds()) {
            const double wanted =
                task.solution->weights[id.neuron.layer][id.neuron.index][id.input];
            if (std::abs(setup.network[id] - wanted) > task.tolerance) {
                return Tr::tr("The %1 is %2; it should be %3.")
                    .arg(Names(setup, page.notation).weightInWords(id), format(setup.network[id]),
                         format(wanted));
            }
        }
        return {};
    }
    const bool isOnTest = task.onTest && results.testScore;
    const Score &result = isOnTest ? *results.testScore : results.score;
    const Samples &samples = isOnTest ? setup.data->test() : setup.data->training();
    const Matrix &outputs = (isOnTest ? results.testOutput : results.output).outputs;
    if (task.loss && !(result.loss <= *task.loss)) {
        const QString pattern = task.onTest ? Tr::tr("The test loss is %1; the goal is %2 or less.")
                                            : Tr::tr("The loss is %1; the goal is %2 or less.");
        return pattern.arg(format(result.loss), format(*task.loss));
    }
    if (task.kind == Task::Kind::ReachLoss)
        return {};
    if (result.correct.value_or(0) < task.atLeast.value_or(samples.rows())) {
        return Tr::tr("%1 of %2 right so far.")
                   .arg(format.count(result.correct.value_or(0)), format.count(samples.rows()))
               + u' ' + firstWrongRow(outputs, samples, result, format);
    }
    if (task.within) {
        double worst = 0;
        for (std::size_t at = 0; at < outputs.values().size(); ++at)
            worst = std::max(worst, std::abs(outputs.values()[at] - samples.targets.values()[at]));
        if (worst > *task.within)
            return Tr::
                tr("Every row is on the right side, but one output is still %1 from its target.")
                    .arg(format(worst));
    }
    return {};
}

bool letsStudentDraw(const Page &page)
{
    return page.optionsOf(Panel::Fit).draw;
}

Outcome checkNetwork(const Page &page, const Work &work, const NumberFormat &format,
                     const ResultsPtr &results)
{
    const Task &task = *page.task;
    const Run run = runOf(page, work);
    const Setup &given = page.variants[work.variant].setup;
    if (!sameData(run.setup(), given) && !letsStudentDraw(page))
        return {Status::Wrong, Tr::tr("The data has been changed. This task is about the lesson’s "
                                      "own: undo, or restore the lesson’s values.")};
    if (task.kind == Task::Kind::SetWeights && !run.setup().network.hasShapeOf(given.network))
        return {Status::Wrong, Tr::tr("The network’s shape has been changed.")};
    if (task.maxNeurons && run.setup().network.hiddenNeurons() > *task.maxNeurons) {
        return {Status::Wrong,
                Tr::tr("That is more than %n hidden neuron(s).", nullptr, *task.maxNeurons)};
    }
    if (task.maxEpochs && run.position() > Position{*task.maxEpochs}) {
        return {Status::Wrong, Tr::tr("That is more than %1 epochs. Reset, and try another way.")
                                   .arg(format.count(*task.maxEpochs))};
    }
    if (results && !results->isKnown)
        return {};
    // Of a new run, since the way to this one is not worth replaying.
    const ResultsPtr known = results ? results : resultsOf(Run(run.setup()), Pace::Update);
    const QString missing = shortfall(page, run.setup(), *known, format);
    return missing.isEmpty() ? solved(task) : Outcome{Status::Open, missing};
}

} // namespace

QString promptOf(const Task &task)
{
    if (!task.prompt.isEmpty())
        return lessonText(task.prompt);
    switch (task.kind) {
    case Task::Kind::ClassifyAll:
        return Tr::tr("Get the rows right.");
    case Task::Kind::ReachLoss:
        return Tr::tr("Bring the loss down.");
    case Task::Kind::PredictStep:
        return Tr::tr("What are the weights after %n step(s)?", nullptr, task.steps);
    default:
        return {};
    }
}

Outcome checkTask(const Page &page, const Work &work, const NumberFormat &format,
                  const ResultsPtr &results)
{
    if (page.task->recorded || page.task->kind == Task::Kind::Written) {
        const bool isGiven = !work.answer.choices.empty()
                             || !std::ranges::all_of(work.answer.entries, &QString::isEmpty)
                             || (!page.task->needsAnswer() && !work.runs.empty());
        return isGiven ? Outcome{Status::Recorded, Tr::tr("Answer recorded.")} : Outcome();
    }
    if (page.task->hasOptions())
        return checkChoices(*page.task, work.answer);
    if (!page.task->hasBlanks())
        return checkNetwork(page, work, format, results);
    try {
        return checkBlanks(page, work);
    } catch (const Error &error) {
        return {Status::Wrong, error.message()};
    }
}

} // namespace plab
