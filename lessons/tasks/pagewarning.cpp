#include "lessons/tasks/pagewarning.h"

#include "lessons/base/error.h"
#include "lessons/content/lessontexts.h"
#include "lessons/explain/quantitywords.h"
#include "lessons/tasks/taskcheck.h"

namespace plab {

namespace {

QString unknownQuantityOn(Page page)
{
    std::vector<QuantityWords> tabs;
    tabs.reserve(page.variants.size());
    for (const Variant &variant : page.variants)
        tabs.emplace_back(variant.setup, page.notation);
    QString unknown;
    forEachText(page, [&](const QString &text, const QString &) {
        for (const Mention &mention : mentionsIn(text)) {
            const auto lacks = [&](const QuantityWords &words) {
                return words.title(mention.words).isEmpty();
            };
            if (unknown.isEmpty() && std::ranges::all_of(tabs, lacks))
                unknown = mention.words;
        }
    });
    if (unknown.isEmpty())
        return {};
    const QString shown = quoted(u'{' + unknown + u'}');
    if (tabs.empty())
        return Tr::tr("%1 will show as it is typed, since this page has no data.").arg(shown);
    const QString meant = QuantityWords::lookalikeOf(unknown);
    return meant.isEmpty() ? Tr::tr("%1 is not a quantity of this page, and will show as it is "
                                    "typed. The Quantity button lists them.")
                                 .arg(shown)
                           : Tr::tr("%1 is not a quantity of this page. Did you mean %2?")
                                 .arg(shown, quoted(u'{' + meant + u'}'));
}

// Changing the data or the layers leaves a solution's weights behind.
QString failingSolutionOn(const Page &page)
{
    const auto isQuick = [](const Variant &variant) {
        return costOfResults(Run(variant.setup), Pace::Update) < kCostPerFrame / 10;
    };
    for (const PageTask task : tasksOf(page)) {
        const std::optional<TaskSolution> &solution = task->solution;
        if (!task->as<ScoredTask>() || !solution || solution->weights.empty()
            || solution->epochs > 0 || !std::ranges::all_of(page.variants, isQuick))
            continue;
        if (checkTask(task, withSolution(task, {})).status != Outcome::Status::Solved)
            return Tr::tr("The solution of task (%1) does not solve it now. Solve the page and use "
                          "those weights as the solution, or remove the old ones in the Task tab.")
                .arg(task.id());
    }
    return {};
}

} // namespace

QString warningAbout(const Page &page)
{
    QString warning = formulaProblemIn(page).message;
    if (warning.isEmpty())
        warning = unknownQuantityOn(page);
    return warning.isEmpty() ? failingSolutionOn(page) : warning;
}

} // namespace plab
