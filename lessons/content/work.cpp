#include "lessons/content/work.h"

#include "lessons/content/setupedits.h"

namespace plab {

void View::showPanel(int place, Panel panel)
{
    if (panels.empty())
        panels = {Panel::Network};
    panels.resize(std::max<std::size_t>(panels.size(), place), panel);
    const Panel replaced = std::exchange(panels[place - 1], panel);
    if (panels.size() > 1 && panels[2 - place] == panel)
        panels[2 - place] = replaced;
}

Setup questionOf(const Page &page, const Work &work, int variant)
{
    const Setup &own = page.variants[variant].setup;
    const bool isDrawn = page.task && page.task->fresh && work.answer.draws > 0;
    return isDrawn ? withFreshNumbers(own, work.answer.draws) : own;
}

Run runOf(const Page &page, const Work &work)
{
    const auto found = work.runs.find(work.variant);
    return found == work.runs.end() ? Run(questionOf(page, work, work.variant)) : *found->second;
}

Notation notationOf(const Page &page, const Work &work)
{
    Notation notation = page.notation;
    notation.threshold = work.view.threshold.value_or(notation.threshold);
    notation.error = work.view.error.value_or(notation.error);
    return notation;
}

Concealment concealmentOf(const Page &page, const Work &work)
{
    Concealment concealment{page.hide, page.hideWeights, enforcedPermissions(page)};
    // Having solved the task with earlier numbers does not count for newly drawn ones.
    const bool isSolved = work.answer.solved
                          && (work.solvedBy ? work.solvedBy->answer.draws : 0) == work.answer.draws;
    // Any submitted choice reveals the result, which then teaches why it was wrong. A wrong number
    // reveals nothing, so that the student can try again.
    const bool isAnswered =
        !page.task || isSolved || (page.task->hasOptions() && work.answer.submitted);
    // Where the answer is for marking, the result would give it away even afterwards.
    if (!isAnswered || (page.task && page.task->recorded)) {
        concealment.parts.insert(concealment.parts.end(), page.hideUntilAnswered.begin(),
                                 page.hideUntilAnswered.end());
        if (page.task->as<CalculationTask>())
            concealment.parts.insert(concealment.parts.end(),
                                     {Part::Outputs, Part::Shading, Part::Controls});
    }
    return concealment;
}

} // namespace plab
