#include "lessons/tasks/kinds/taskrules.h"

#include "lessons/content/lessontexts.h"

namespace plab {

RulesPtr rulesOf(PageTask task)
{
    return std::visit([task](const auto &kind) { return makeRules(kind, task); }, task->kind);
}

Setup TaskRules::question(const Work &work) const
{
    return questionOf(page(), work, work.answeredVariant(m_task.index));
}

void TaskRules::requireNetwork(const QString &path) const
{
    const auto hasNone = [](const Variant &variant) { return variant.setup.network.isEmpty(); };
    requireKey(
        !page().variants.empty() && std::ranges::none_of(page().variants, hasNone), path + ".kind",
        Tr::tr("This kind of task needs a network. The editor’s Setup tab gives the page one."));
}

Outcome TaskRules::solved(const QString &reason) const
{
    QStringList parts{reason, lessonText(page(), task().success)};
    parts.removeAll(QString());
    return {Status::Solved, parts.join("\n\n")};
}

Outcome TaskRules::recordedIf(bool isAnswered)
{
    return isAnswered ? Outcome{Status::Recorded, Tr::tr("Answer recorded.")} : Outcome();
}

} // namespace plab
