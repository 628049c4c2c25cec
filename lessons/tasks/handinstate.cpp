#include "lessons/tasks/handinstate.h"

#include "lessons/base/markup.h"

#include <QRegularExpression>

#include <ranges>

namespace plab {

namespace {

TaskState::Progress progressOn(PageTask task, const Work &work)
{
    using enum TaskState::Progress;
    const Answer &answer = work.answer(task.index);
    if (answer.solved)
        return Answered;
    const auto isFilled = [](const QString &entry) { return !entry.trimmed().isEmpty(); };
    const bool isBegun =
        task->needsAnswer()
            ? std::ranges::any_of(answer.entries, isFilled) || !answer.marks.empty()
            : runOf(task.page, work).setup() != questionOf(task.page, work, work.variant);
    return isBegun ? Begun : Untouched;
}

} // namespace

std::vector<TaskState> taskStatesOf(const Workbook &handIn)
{
    std::vector<TaskState> states;
    for (const auto &[index, page] : std::views::enumerate(handIn.lesson.pages)) {
        for (const PageTask task : tasksOf(page))
            states.push_back({int(index), task.index, progressOn(task, handIn.work[index])});
    }
    return states;
}

QString answeredInWords(const std::vector<TaskState> &states)
{
    return Tr::tr("%1 of %2 answered")
        .arg(std::ranges::count(states, TaskState::Progress::Answered, &TaskState::progress))
        .arg(states.size());
}

QString handInName(const Lesson &handIn)
{
    // Even in Chinese, both together stay within any system's limit on a name.
    constexpr int kLongestPart = 36;
    static const QRegularExpression gap(R"([^\p{L}\p{M}\p{N}]+)");
    QStringList words;
    for (const QString &part : {handIn.student, markup::toPlain(handIn.title)})
        words += part.left(kLongestPart).split(gap, Qt::SkipEmptyParts);
    return words.isEmpty() ? Tr::tr("lesson") : words.join(u'-');
}

} // namespace plab
