#include "lessons/print/pageonpaper.h"

#include "lessons/content/lessontexts.h"
#include "lessons/content/panels.h"
#include "lessons/tasks/marking/review.h"

#include <ranges>

namespace plab {

void addPageHeading(Column &column, const Page &page, int place)
{
    column.addGap(1.1);
    column.addHeading(QString("%1. ").arg(place + 1) + lessonText(page, page.title), 1.22);
}

void addTaskHeading(Column &column, PageTask task, int place, const PaperLook &look)
{
    column.addGap(0.7);
    column.addHeading(Tr::tr("Task %1").arg(taskNumber(task, place)), 1,
                      look.hasPoints && task->points > 0 ? pointsInWords(task->points) : QString());
}

std::vector<Panel> panelsOnPaper(const Page &page, const Setup &setup)
{
    std::vector<Panel> panels = panelsOf(page, setup, {});
    std::erase_if(panels,
                  [](Panel panel) { return panel == Panel::NewRow || panel == Panel::Narration; });
    return panels;
}

std::vector<int> tabsOnPaper(const Page &page)
{
    std::vector<int> tabs;
    for (const auto &[index, variant] : std::views::enumerate(page.variants)) {
        if (std::ranges::none_of(tabs, [&](int earlier) {
                const Setup &other = page.variants[earlier].setup;
                return other.network == variant.setup.network
                       && haveSameRows(*other.data, *variant.setup.data);
            }))
            tabs.push_back(int(index));
    }
    return tabs;
}

void addFiguresOfTabs(Column &column, const std::vector<std::vector<PrintedPanel>> &tabs)
{
    std::vector<PrintedPanel> single; // of tabs with one panel, which stand side by side
    for (const std::vector<PrintedPanel> &panels : tabs) {
        if (panels.empty())
            continue;
        const Moment &moment = *panels.front().moment;
        const QString title = variantTitle(moment.page(), moment.work().variant);
        if (tabs.size() > 1 && panels.size() == 1) {
            single.emplace_back(panels.front()).title = title;
            continue;
        }
        if (tabs.size() > 1)
            column.addHeading(title, 0.92);
        addFigures(column, panels);
    }
    addFigures(column, single);
}

} // namespace plab
