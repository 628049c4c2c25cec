#include "lessons/document/generated/practice.h"

#include "lessons/tasks/assignment.h"
#include "lessons/tasks/taskcheck.h"

namespace plab {

namespace {

Lesson practiceOutline()
{
    Lesson lesson{.id = "practice",
                  .title = Tr::tr("Practice"),
                  .pages = {{.id = "overview", .title = Tr::tr("Where you stand")}}};
    for (const Topic topic : allOf<Topic>())
        lesson.pages.push_back({.id = keyword(topic), .title = rowOf(topic).title});
    return lesson;
}

} // namespace

Practice::Practice(Progress &progress)
    : GeneratedLesson(practiceOutline(), progress), m_record(progress.practice())
{
    connect(&document(), &Document::workChanged, this, &Practice::notice);
}

Lesson Practice::outline() const
{
    return practiceOutline();
}

void Practice::setRecord(const PracticeRecord &record)
{
    if (std::exchange(m_record, record) == record)
        return;
    progress().keep(m_record);
    emit recordChanged();
}

std::uint64_t Practice::seed() const
{
    return qChecksum(studentKey(progress().student()).toUtf8());
}

std::optional<Topic> Practice::topicOn(int page)
{
    return page > 0 ? std::optional(Topic(page - 1)) : std::nullopt;
}

void Practice::prepare(int index)
{
    const std::optional<Topic> topic = topicOn(index);
    if (!topic)
        put(index,
            {.text = Tr::tr(
                 "Here you do every step yourself, and the program looks for the slip behind a "
                 "wrong one. Each topic goes from an example, to a problem with help, to working "
                 "alone. You have mastered it after three problems in a row with no help and no "
                 "slip. A long calculation forgives one error of plain arithmetic.")});
    if (!topic || !put(index, practicePage(m_record.of(*topic), seed())))
        return;
    const Page page = document().page(index);
    if (m_record.of(*topic).stage == Stage::Worked)
        document().replacePage(index, page, withTicks(page, withSolutions(page, {})));
    m_judged[index] = document().work(index).answers;
}

void Practice::notice(int index)
{
    if (!topicOn(index))
        return;
    PracticeRecord next = m_record;
    noteWork(next, document().page(index), document().work(index), m_judged[index]);
    setRecord(next);
}

void Practice::moveTo(const TopicRecord &next)
{
    PracticeRecord record = m_record;
    record.of(next.topic) = next;
    setRecord(record);
    emit outdated();
}

void Practice::goOn(Topic topic)
{
    const int index = int(topic) + 1;
    progress().forget(document().lesson().id, document().page(index));
    moveTo(advanced(m_record.of(topic), document().page(index), document().work(index)));
}

void Practice::choose(Topic topic, Stage stage, int form)
{
    TopicRecord next = withForm(m_record.of(topic), form);
    next.stage = stage;
    moveTo(next);
}

} // namespace plab
