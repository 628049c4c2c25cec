#include "work.h"

namespace plab {

void View::showPanel(int place, Panel panel)
{
    panels.resize(2, Panel::Network);
    if (panels[2 - place] == panel)
        panels[2 - place] = panels[place - 1];
    panels[place - 1] = panel;
}

Run runOf(const Page &page, const Work &work)
{
    const auto found = work.runs.find(work.variant);
    return found == work.runs.end() ? Run(page.variants[work.variant].setup) : *found->second;
}

Concealment concealmentOf(const Page &page, const Work &work)
{
    Concealment concealment{page.hide, page.hideWeights, page.lockWeights, page.lockData};
    // A wrong prediction is best answered by the result; a wrong calculation deserves another go.
    const bool isAnswered =
        !page.task || work.answer.solved || (page.task->hasOptions() && work.answer.submitted);
    // Where the answer is for marking, the result would give it away even afterwards.
    if (!isAnswered || (page.task && page.task->recorded)) {
        concealment.parts.insert(concealment.parts.end(), page.hideUntilAnswered.begin(),
                                 page.hideUntilAnswered.end());
    }
    return concealment;
}

} // namespace plab
