#include "lessons/content/unfolding.h"

namespace plab {

namespace {

// What would give away the answer to any task of this kind.
std::vector<Part> partsHiddenByKind(const Task &task)
{
    if (task.as<LineTask>())
        return {Part::Outputs, Part::Shading, Part::Controls, Part::Lines, Part::Boundary};
    if (task.as<CalculationTask>() || task.as<PlacePointTask>())
        return {Part::Outputs, Part::Shading, Part::Controls};
    if (task.as<SketchCurveTask>())
        return {Part::Controls};
    return {};
}

} // namespace

bool isSolved(PageTask task, const Work &work)
{
    const Answer &answer = work.answer(task.index);
    return answer.solved
           && (task->isJudgedLater()
               || (answer.solvedBy ? answer.solvedBy->draws : 0) == work.draws);
}

bool isPrediction(PageTask task)
{
    return task->as<SketchCurveTask>()
           || (task->hasOptions()
               && !(task.page.hideUntilAnswered.empty() && task->hideUntilAnswered.empty()));
}

bool isAnswered(PageTask task, const Work &work)
{
    const Answer &answer = work.answer(task.index);
    return isSolved(task, work) || answer.passed || (answer.submitted && isPrediction(task));
}

bool isReached(PageTask task, const Work &work)
{
    for (int index = 0; index < task.index && !task.page.isAssignment; ++index) {
        if (!isAnswered({task.page, index}, work))
            return false;
    }
    return true;
}

bool isTicked(const Page &page, const Work &work)
{
    return !page.tasks.empty() && std::ranges::all_of(tasksOf(page), [&work](PageTask task) {
        return work.answer(task.index).solved;
    });
}

Work unfolded(const Page &page, Work work)
{
    for (const PageTask task : tasksOf(page))
        work.answers[task.index].passed = true;
    return work;
}

Concealment concealmentOf(const Page &page, const Work &work)
{
    Concealment concealment{page.hide, page.hideWeights, enforcedPermissions(page)};
    for (const PageTask task : tasksOf(page)) {
        // Where the answer is for marking, the result would give it away even afterwards.
        if (!task->recorded && isAnswered(task, work))
            continue;
        for (const std::vector<Part> &parts :
             {page.hideUntilAnswered, task->hideUntilAnswered, partsHiddenByKind(*task)})
            concealment.parts.append_range(parts);
        // Work on the network needs the figures, whatever is asked after it.
        if (!task->needsAnswer() && !page.isAssignment)
            break;
    }
    return concealment;
}

} // namespace plab
