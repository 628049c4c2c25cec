#include "lessons/tasks/taskcheck.h"

#include "lessons/base/error.h"
#include "lessons/base/numberinput.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/explain/names.h"

#include <cmath>

namespace plab {

namespace {

using Status = Outcome::Status;

Outcome solved(const Page &page, const QString &reason = {})
{
    QStringList parts{reason, lessonText(page, page.task->success)};
    parts.removeAll(QString());
    return {Status::Solved, parts.join("\n\n")};
}

Outcome checkChoices(const Page &page, const Answer &answer)
{
    const Task &task = *page.task;
    if (!answer.submitted)
        return {};
    QString reason;
    bool missesOne = false;
    for (int index = 0; index < int(task.options.size()); ++index) {
        const Task::Option &option = task.options[index];
        const bool isChosen = std::ranges::count(answer.choices, index) > 0;
        if (isChosen && !option.correct)
            return {Status::Wrong, lessonText(page, option.why)};
        missesOne = missesOne || (option.correct && !isChosen);
        if (isChosen)
            reason += lessonText(page, option.why) + u' ';
    }
    if (answer.choices.empty() || (missesOne && task.kind == Task::Kind::MultipleChoice))
        return {Status::Wrong, reason + Tr::tr("At least one true statement is not ticked yet.")};
    return solved(page, reason.trimmed());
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
    Outcome outcome = solved(page);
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

Outcome changedData()
{
    return {Status::Wrong,
            Tr::tr("The data has been changed. This task is about the lesson’s "
                   "own: undo, or restore the lesson’s values."),
            {},
            Tr::tr("the data was changed")};
}

// Nothing if the run has changed only what it may.
std::optional<Outcome> checkPermissions(const Page &page, const Work &work)
{
    const auto run = work.runs.find(work.variant);
    if (run == work.runs.end())
        return std::nullopt;
    Permissions allowed = permissionsOf(page);
    // An answer is judged on the question's own weights, so trying others gains nothing.
    allowed.weights = true;
    const std::optional<ForbiddenChange> forbidden = allowed.forbiddenChangeInRun(
        questionOf(page, work, work.variant), run->second->start(), run->second->setup());
    if (!forbidden)
        return std::nullopt;
    if (forbidden == ForbiddenChange::Data)
        return changedData();
    if (forbidden == ForbiddenChange::Shape)
        return Outcome{Status::Wrong,
                       Tr::tr("The network’s shape has been changed."),
                       {},
                       Tr::tr("the network’s shape or activations were changed")};
    return Outcome{Status::Wrong,
                   Tr::tr("A locked weight has been changed."),
                   {},
                   Tr::tr("a locked weight was changed")};
}

Outcome checkNetwork(const Page &page, const Work &work, const NumberFormat &format,
                     const ResultsPtr &results)
{
    const Task &task = *page.task;
    const Run run = runOf(page, work);
    if (task.maxNeurons && run.setup().network.hiddenNeurons() > *task.maxNeurons) {
        return {Status::Wrong,
                Tr::tr("That is more than %n hidden neuron(s).", nullptr, *task.maxNeurons),
                {},
                Tr::tr("the network has too many hidden neurons")};
    }
    if (task.maxEpochs && run.position() > Position{*task.maxEpochs}) {
        const QString most = format.count(*task.maxEpochs);
        return {Status::Wrong,
                Tr::tr("That is more than %1 epochs. Reset, and try another way.").arg(most),
                {},
                Tr::tr("the run took more than %1 epochs").arg(most)};
    }
    if (results && !results->isKnown)
        return {};

    // The student's network meets the question's data, or the curve that they were asked to draw.
    Setup judged = questionOf(page, work, work.variant);
    judged.network = run.setup().network;
    if (page.optionsOf(Panel::Fit).draw)
        judged.data = run.setup().data;
    const bool isOnShow = haveSameRows(*judged.data, *run.setup().data);
    // Of a new run, since the way to this one is not worth replaying.
    const ResultsPtr known = results && isOnShow ? results : resultsOf(Run(judged), Pace::Update);
    const QString missing = shortfall(page, judged, *known, format);
    if (missing.isEmpty())
        return solved(page);
    return isOnShow ? Outcome{Status::Open, missing} : changedData();
}

Outcome checkRecordedBlanks(const Page &page, const Answer &answer)
{
    if (const QString fault = unreadableEntry(answer); !fault.isEmpty())
        return {Status::Wrong, fault};
    const auto filled = std::ranges::count_if(
        answer.entries, [](const QString &entry) { return !entry.trimmed().isEmpty(); });
    if (filled == 0)
        return {};
    if (filled < std::ssize(answer.entries) || filled < std::ssize(page.task->blanks))
        return {Status::Open, Tr::tr("Some blanks are still empty.")};
    return {Status::Recorded, Tr::tr("Answer recorded.")};
}

// Only whether there is an answer that the teacher's key could judge.
Outcome checkRecorded(const Page &page, const Work &work)
{
    if (page.task->hasBlanks())
        return checkRecordedBlanks(page, work.answer);
    if (page.task->needsAnswer()) {
        const bool isGiven =
            !work.answer.choices.empty()
            || (!work.answer.entries.empty() && !work.answer.entries.front().trimmed().isEmpty());
        return isGiven ? Outcome{Status::Recorded, Tr::tr("Answer recorded.")} : Outcome();
    }
    if (!work.solvedBy)
        return {Status::Open, Tr::tr("Set the weights, and then record them as your answer.")};
    if (runOf(page, *work.solvedBy).setup().network == runOf(page, work).setup().network)
        return {Status::Recorded, Tr::tr("Answer recorded.")};
    return {Status::Recorded, Tr::tr("The weights that you recorded are kept, and are what will be "
                                     "marked. Record again to replace them.")};
}

// All that checkTask reads: the answer, and a run cut down to its start and its present.
Work attemptIn(const Page &page, const Work &work)
{
    Work attempt{.variant = work.variant,
                 .answer = {.choices = work.answer.choices,
                            .entries = work.answer.entries,
                            .submitted = work.answer.submitted,
                            .draws = work.answer.draws,
                            .answeredOn = work.answer.answeredOn}};
    if (page.task->needsAnswer())
        return attempt;
    const Run run = runOf(page, work);
    const State present{run.setup(), run.position()};
    Run::Record record{{{run.record().segments.front().start}}, present, run.position()};
    if (run.position() > Position{})
        record.segments.push_back({std::make_shared<const State>(present)});
    attempt.setRun(Run(std::move(record)));
    return attempt;
}

} // namespace

QString promptOf(const Page &page)
{
    const Task &task = *page.task;
    if (!task.prompt.isEmpty())
        return lessonText(page, task.prompt);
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
    const Task &task = *page.task;
    // Outside an assignment, exploring does not spoil an answer, which is about the question.
    if (task.kind != Task::Kind::Written && (page.isAssignment || !task.needsAnswer())) {
        if (const std::optional<Outcome> refusal = checkPermissions(page, work))
            return *refusal;
    }
    if (task.isJudgedLater())
        return checkRecorded(page, work);
    if (task.hasOptions())
        return checkChoices(page, work.answer);
    if (!task.hasBlanks())
        return checkNetwork(page, work, format, results);
    try {
        return checkBlanks(page, work);
    } catch (const Error &error) {
        return {Status::Wrong, error.message()};
    }
}

bool awaitsTick(const Page &page, const Work &work)
{
    return page.task
           && (page.task->isJudgedLater() || !work.solvedBy
               || work.solvedBy->answer.draws != work.answer.draws);
}

Work withTick(const Page &page, Work work, const Outcome &outcome)
{
    if (page.task->isJudgedLater()) {
        work.answer.solved = outcome.status == Status::Recorded;
    } else if (outcome.status == Status::Solved) {
        work.answer.solved = true;
        work.solvedBy = std::make_shared<const Work>(attemptIn(page, work));
    }
    return work;
}

Work withWeightsRecorded(const Page &page, Work work)
{
    work.solvedBy = std::make_shared<const Work>(attemptIn(page, work));
    return work;
}

QString mismatchWithQuestion(const Page &page, const Work &work)
{
    if (!page.task->hasBlanks() || page.task->hasTypedAnswer() || page.variants.empty())
        return {};
    if (const int tab = work.answer.answeredOn.value_or(work.variant + 1); tab != work.variant + 1)
        return Tr::tr("Your answer is about the numbers on tab %1.").arg(tab);
    const auto run = work.runs.find(work.variant);
    if (run == work.runs.end())
        return {};
    const Setup asked = questionOf(page, work, work.variant);
    const Setup &start = run->second->start();
    if (start.network == asked.network && start.training.rate == asked.training.rate
        && haveSameRows(*start.data, *asked.data))
        return {};
    return Tr::tr("The numbers on show have been changed, but the question is about the "
                  "original ones. Ctrl+L brings them back.");
}

QString unreadableEntry(const Answer &answer)
{
    try {
        for (const QString &entry : answer.entries) {
            if (!entry.trimmed().isEmpty())
                parseNumber(entry);
        }
        return {};
    } catch (const Error &error) {
        return error.message();
    }
}

} // namespace plab
