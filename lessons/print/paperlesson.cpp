#include "lessons/print/paperlesson.h"

#include "lessons/tasks/practice/freshnumbers.h"

#include <ranges>

namespace plab {

namespace {

constexpr int kMostRowsByHand = 16;
constexpr int kMostWeightsByHand = 30;

// Such as the loss, which takes every row. One neuron's number has an address with dots.
bool needsEveryRow(const TaskBlank &blank)
{
    return !blank.answer && !blank.quantity.isEmpty() && !blank.quantity.contains(u'.')
           && blank.quantity != "parameters";
}

} // namespace

bool suitsPaper(PageTask task)
{
    if (task->isPrinted)
        return *task->isPrinted;
    if (task->prompt.contains("]{.paper}") || task.page.variants.empty())
        return true;
    const Setup &setup = task.page.variants.front().setup;
    const bool hasFewRows = setup.data->rows() <= kMostRowsByHand;
    if (task->as<ClassifyAllTask>())
        return hasFewRows && !setup.learns() && !task.page.sandbox
               && setup.network.weightCount() <= kMostWeightsByHand;
    return !task->as<NetworkTask>()
           && (hasFewRows || std::ranges::none_of(task->blanks(), needsEveryRow));
}

PrintChoice wholeLesson(const Lesson &lesson)
{
    PrintChoice choice;
    for (const auto &[index, page] : std::views::enumerate(lesson.pages))
        choice[int(index)].append_range(std::views::iota(0, int(page.tasks.size())));
    return choice;
}

PrintChoice usualChoice(const Lesson &lesson)
{
    PrintChoice choice = wholeLesson(lesson);
    for (const auto &[index, page] : std::views::enumerate(lesson.pages)) {
        std::vector<int> &tasks = choice[int(index)];
        std::erase_if(tasks, [&page](int task) { return !suitsPaper({page, task}); });
        if (tasks.empty() && !page.tasks.empty())
            choice.erase(int(index));
    }
    return choice;
}

std::vector<Page> pagesOnPaper(const Lesson &lesson, const PrintChoice &choice, int variant)
{
    std::vector<Page> pages;
    for (const auto &[index, tasks] : choice) {
        Page &page = pages.emplace_back(lesson.pages[index]);
        if (variant > 0 && page.hasTask(&Task::drawsNumbers))
            page = withOwnNumbers(std::move(page), 1000'000 * variant + 1000 * index);
        page.isOnPaper = true;
        const std::vector<Task> all = std::exchange(page.tasks, {});
        for (const int task : tasks)
            page.tasks.push_back(all[task]);
    }
    return pages;
}

} // namespace plab
