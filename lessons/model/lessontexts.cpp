#include "lessontexts.h"

#include "tr.h"

namespace plab {

namespace {

void forEachText(Task &task, const TextVisitor &visit)
{
    visit(task.prompt, "prompt");
    for (Task::Option &option : task.options) {
        visit(option.text, "option");
        visit(option.why, "feedback on the option");
    }
    for (Task::Blank &blank : task.blanks) {
        visit(blank.label, "label of a blank");
        visit(blank.why, "feedback on the blank");
    }
    for (QString &hint : task.hints)
        visit(hint, "hint");
    visit(task.success, "once solved");
    if (task.solution)
        visit(task.solution->text, "solution");
}

} // namespace

void forEachText(Page &page, const TextVisitor &visit)
{
    visit(page.title, "title");
    visit(page.text, "text");
    for (Variant &variant : page.variants)
        visit(variant.title, "tab");
    for (auto &[panel, options] : page.panelOptions)
        visit(options.title, "title of a panel");
    if (page.task)
        forEachText(*page.task, visit);
}

void forEachText(Lesson &lesson, const TextVisitor &visit)
{
    visit(lesson.title, "title");
    for (Page &page : lesson.pages)
        forEachText(page, [&](QString &text, const QString &place) {
            visit(text, page.id + ": " + place);
        });
}

Lesson translated(Lesson lesson)
{
    forEachText(lesson, [](QString &text, const QString &) { text = lessonText(text); });
    return lesson;
}

} // namespace plab
