#include "work.h"

namespace plab {

Run runOf(const Page &page, const Work &work)
{
    const auto found = work.runs.find(work.variant);
    return found == work.runs.end() ? Run(page.variants[work.variant].setup) : *found->second;
}

Concealment concealmentOf(const Page &page, const Work &work)
{
    Concealment concealment{page.hide, page.hideWeights};
    // A wrong prediction is best answered by the result; a wrong calculation deserves another go.
    const bool isAnswered = !page.task || work.answer.solved
                            || (page.task->hasOptions() && work.answer.submitted);
    if (!isAnswered) {
        concealment.parts.insert(concealment.parts.end(), page.hideUntilAnswered.begin(),
                                 page.hideUntilAnswered.end());
    }
    return concealment;
}

} // namespace plab
