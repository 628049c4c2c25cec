#include "lessons/tasks/taskcheck.h"

#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/tasks/kinds/networkrules.h"

namespace plab {

namespace {

using Status = Outcome::Status;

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
        return Outcome{Status::Wrong, Tr::tr("The network’s shape has been changed."),
                       Tr::tr("the network’s shape or activations were changed")};
    return Outcome{Status::Wrong, Tr::tr("A locked weight has been changed."),
                   Tr::tr("a locked weight was changed")};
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
    return page.task->prompt.isEmpty() ? rulesOf(page)->defaultPrompt()
                                       : lessonText(page, page.task->prompt);
}

Outcome checkTask(const Page &page, const Work &work, const NumberFormat &format,
                  const ResultsPtr &results)
{
    const Task &task = *page.task;
    // Outside an assignment, exploring does not spoil an answer, which is about the question.
    if (!task.as<WrittenTask>() && (page.isAssignment || !task.needsAnswer())) {
        if (const std::optional<Outcome> refusal = checkPermissions(page, work))
            return *refusal;
    }
    const RulesPtr rules = rulesOf(page);
    return task.recorded ? rules->checkRecorded(work) : rules->check(work, format, results);
}

double costOfCheck(const Page &page, const Work &work)
{
    return page.task->recorded ? 0 : rulesOf(page)->costOfCheck(work);
}

QStringList blankLabels(const Page &page, const Work &work)
{
    return rulesOf(page)->blankLabels(work);
}

std::vector<BlankKey> blankKeys(const Page &page, const Work &work)
{
    return rulesOf(page)->blankKeys(work);
}

Work withSolution(const Page &page, Work work, const NumberFormat &format,
                  const CancelCheck &checkCancelled)
{
    work.answer.solutionShown = true;
    work.answer.submitted = page.task->needsAnswer();
    work.answer.choices.clear();
    work.answer.entries.clear();
    work.answer.answeredOn.reset();
    rulesOf(page)->solve(work, format, checkCancelled);
    return work;
}

Work withFreshExercise(Work work)
{
    work.answer = {.solved = work.answer.solved, .draws = work.answer.draws + 1};
    work.view = {};
    work.runs.clear();
    return work;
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
    if (work.answeredVariant() != work.variant)
        return Tr::tr("Your answer is about the numbers on tab %1.")
            .arg(work.answeredVariant() + 1);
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

} // namespace plab
