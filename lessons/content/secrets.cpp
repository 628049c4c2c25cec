#include "lessons/content/secrets.h"

#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/content/panels.h"
#include "lessons/content/unfolding.h"

namespace plab {
namespace {

bool asksForNumbers(const Page &page)
{
    return page.hasTask<NumbersTask>() || page.hasTask<FigureTask>();
}

bool hasSecrets(const Page &page, const Work &work)
{
    const Concealment hidden = concealmentOf(page, work);
    return page.isAssignment
           && (asksForNumbers(page) || hidden.hides(Part::Outputs) || hidden.hides(Part::Weights)
               || !hidden.weights.empty());
}

} // namespace

bool withholdsControls(const Page &page)
{
    return contains(page.hide, Part::Controls)
           || (page.hasTask(&Task::recorded) && concealmentOf(page, {}).hides(Part::Controls));
}

bool canRunInWindow(const Page &page, const Work &work)
{
    return !concealmentOf(page, work).hides(Part::Controls)
           && std::ranges::any_of(
               std::array{Control::Step, Control::Epoch, Control::Play, Control::Timeline},
               [&page](Control control) { return offersControl(page, control); });
}

bool mayMoveRun(const Page &page, const Work &work)
{
    if (!page.isAssignment || page.variants.empty())
        return true;
    const bool isHeldBack = concealmentOf(page, work).hides(Part::Controls)
                            || (!page.tasks.empty() && page.variants[work.variant].setup.learns());
    return !asksForNumbers(page) && (!isHeldBack || canRunInWindow(page, work));
}

void requireMayMoveRun(const Page &page, const Work &work)
{
    if (!mayMoveRun(page, work))
        throw Error(Tr::tr("This page of the assignment cannot be run on from here, since later "
                           "steps could give its answer away."));
}

void requireNoSecrets(const Page &page, const Work &work)
{
    if (hasSecrets(page, work))
        throw Error(Tr::tr("This page of the assignment hides numbers or asks for them, so its "
                           "network’s numbers cannot be written out."));
}

void requireMayShow(const Page &page, const Work &work, Panel panel)
{
    if ((hasSecrets(page, work) || !mayMoveRun(page, work))
        && !contains(panelsOf(page, runOf(page, work).setup(), work.view), panel))
        throw Error(Tr::tr(
            "Of this page of the assignment, only the panels that it shows can be exported."));
}

} // namespace plab
