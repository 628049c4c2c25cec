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

const Answer &Work::answer(int task) const
{
    static const Answer none;
    const auto found = answers.find(task);
    return found == answers.end() ? none : found->second;
}

bool Work::isUntouched() const
{
    return runs.empty() && variant == 0 && view == View() && draws == 0
           && std::ranges::all_of(answers,
                                  [](const auto &entry) { return entry.second == Answer(); });
}

Setup questionOf(const Page &page, const Work &work, int variant)
{
    const Setup &own = page.variants[variant].setup;
    const bool isDrawn = page.hasTask(&Task::fresh) && work.draws > 0;
    return isDrawn ? withFreshNumbers(own, work.draws) : own;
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

} // namespace plab
