#include "lessons/tasks/taskcheck.h"

#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/unfolding.h"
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
Work attemptIn(PageTask task, const Work &work)
{
    const Answer &answer = work.answer(task.index);
    Work attempt{.variant = work.variant, .draws = work.draws};
    attempt.answers[task.index] = {.choices = answer.choices,
                                   .entries = answer.entries,
                                   .marks = answer.marks,
                                   .submitted = answer.submitted,
                                   .answeredOn = answer.answeredOn};
    if (task->needsAnswer())
        return attempt;
    const Run run = runOf(task.page, work);
    const State present{run.setup(), run.position()};
    Run::Record record{{{run.record().segments.front().start}}, present, run.position()};
    if (run.position() > Position{})
        record.segments.push_back({std::make_shared<const State>(present)});
    attempt.setRun(Run(std::move(record)));
    return attempt;
}

} // namespace

QString promptOf(PageTask task)
{
    return task->prompt.isEmpty() ? rulesOf(task)->defaultPrompt()
                                  : lessonText(task.page, task->prompt);
}

Outcome checkTask(PageTask task, const Work &work, const NumberFormat &format,
                  const ResultsPtr &results)
{
    // Outside an assignment, exploring does not spoil an answer, which is about the question.
    if (!task->as<WrittenTask>() && (task.page.isAssignment || !task->needsAnswer())) {
        if (const std::optional<Outcome> refusal = checkPermissions(task.page, work))
            return *refusal;
    }
    const RulesPtr rules = rulesOf(task);
    return task->recorded ? rules->checkRecorded(work) : rules->check(work, format, results);
}

double costOfCheck(PageTask task, const Work &work)
{
    return task->recorded ? 0 : rulesOf(task)->costOfCheck(work);
}

QStringList blankLabels(PageTask task, const Work &work)
{
    return rulesOf(task)->blankLabels(work);
}

std::vector<BlankKey> blankKeys(PageTask task, const Work &work)
{
    return rulesOf(task)->blankKeys(work);
}

Work withSolution(PageTask task, Work work, const NumberFormat &format,
                  const CancelCheck &checkCancelled)
{
    Answer &answer = work.answers[task.index];
    answer.solutionShown = true;
    answer.submitted = task->needsAnswer();
    answer.choices.clear();
    answer.entries.clear();
    answer.marks.clear();
    answer.answeredOn.reset();
    rulesOf(task)->solve(work, format, checkCancelled);
    return work;
}

Work withSolutions(const Page &page, Work work, const CancelCheck &checkCancelled)
{
    for (const PageTask task : tasksOf(page)) {
        if (!task->recorded)
            work = withSolution(task, std::move(work), {}, checkCancelled);
    }
    return unfolded(page, std::move(work));
}

Work withTicks(const Page &page, Work work, const Judge &judge)
{
    for (const PageTask task : tasksOf(page)) {
        const std::shared_ptr<const Work> &earlier = work.answer(task.index).solvedBy;
        if (!isReached(task, work)
            || (!task->isJudgedLater() && earlier && earlier->draws == work.draws))
            continue;
        const Status status = (judge ? judge(task, work) : checkTask(task, work)).status;
        Answer &answer = work.answers[task.index];
        if (task->isJudgedLater()) {
            answer.solved = status == Status::Recorded;
        } else if (status == Status::Solved) {
            answer.solved = true;
            answer.solvedBy = std::make_shared<const Work>(attemptIn(task, work));
        }
    }
    return work;
}

Work withWeightsRecorded(PageTask task, Work work)
{
    work.answers[task.index].solvedBy = std::make_shared<const Work>(attemptIn(task, work));
    return work;
}

QString mismatchWithQuestion(PageTask task, const Work &work)
{
    const Page &page = task.page;
    if (!(task->hasBlanks() || task->as<FigureTask>()) || task->hasTypedAnswer()
        || page.variants.empty()
        || (!task->recorded && isSolved(task, work) && page.tasks.size() > 1))
        return {};
    if (const int tab = work.answeredVariant(task.index); tab != work.variant)
        return Tr::tr("Your answer is about the numbers on tab %1.").arg(tab + 1);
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
