#include "lessons/document/generated/mixedtest.h"

#include "lessons/content/unfolding.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/taskcheck.h"

namespace plab {

namespace {

Lesson testOutline(const PracticeRecord &record)
{
    Lesson lesson{
        .id = "mixed-test", .title = Tr::tr("Mixed test"), .assignment = !record.isTestFinished};
    for (const Topic topic : allOf<Topic>())
        lesson.pages.push_back({.id = keyword(topic), .title = rowOf(topic).title});
    lesson.pages.push_back({.id = "result", .title = Tr::tr("Your result")});
    return lesson;
}

Page withoutHelp(const Page &key)
{
    Page page = forStudents({.pages = {key}}).lesson.pages.front();
    for (Task &task : page.tasks) {
        task.hints.clear();
        // Weights that are being tried would otherwise be judged as they are typed.
        if (!std::exchange(task.recorded, true))
            page.hide = {Part::Outputs, Part::Shading, Part::Boundary, Part::Rings};
    }
    return page;
}

// A recorded answer had its tick for being there. Now it must earn it.
Work handedIn(const Page &key, Work work)
{
    for (const PageTask task : tasksOf(key)) {
        Answer &answer = work.answers[task.index];
        answer.submitted = task->needsAnswer();
        answer.solved = false;
        if (const std::shared_ptr<const Work> recorded = std::exchange(answer.solvedBy, {}))
            work.runs = recorded->runs;
    }
    return withTicks(key, unfolded(key, std::move(work)));
}

} // namespace

MixedTest::MixedTest(Practice &practice, Progress &progress)
    : GeneratedLesson(testOutline(practice.record()), progress), m_practice(practice)
{}

Lesson MixedTest::outline() const
{
    return testOutline(record());
}

Page MixedTest::keyPage(Topic topic) const
{
    return testPage(topic, record().tests, m_practice.seed());
}

void MixedTest::prepare(int)
{
    for (const Topic topic : allOf<Topic>())
        put(int(topic), record().isTestFinished ? keyPage(topic) : withoutHelp(keyPage(topic)));
}

void MixedTest::finish()
{
    if (record().isTestFinished)
        return;
    PracticeRecord next = record();
    next.isTestFinished = true;
    for (const Topic topic : allOf<Topic>()) {
        const Page key = keyPage(topic);
        const Work work = handedIn(key, document().work(int(topic)));
        noteTest(next, key, work);
        progress().forget(document().lesson().id, document().page(int(topic)));
        document().replacePage(int(topic), key, work);
        progress().keep(document(), int(topic));
    }
    m_practice.setRecord(next);
    emit outdated();
}

void MixedTest::beginAnother()
{
    for (const Topic topic : allOf<Topic>()) {
        progress().forget(document().lesson().id, document().page(int(topic)));
        document().replacePage(int(topic), {.id = keyword(topic)}, Work());
    }
    PracticeRecord next = record();
    ++next.tests;
    next.isTestFinished = false;
    m_practice.setRecord(next);
    emit outdated();
}

} // namespace plab
