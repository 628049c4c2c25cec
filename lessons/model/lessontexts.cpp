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

void forEachText(Lesson &lesson, const TextVisitor &visit)
{
    visit(lesson.title, "title");
    for (Page &page : lesson.pages) {
        const TextVisitor visitOnPage = [&](QString &text, const QString &place) {
            visit(text, page.id + ": " + place);
        };
        visitOnPage(page.title, "title");
        visitOnPage(page.text, "text");
        for (Variant &variant : page.variants)
            visitOnPage(variant.title, "tab");
        for (auto &[panel, options] : page.panelOptions)
            visitOnPage(options.title, "title of a panel");
        if (page.task)
            forEachText(*page.task, visitOnPage);
    }
}

Lesson translated(Lesson lesson)
{
    forEachText(lesson, [](QString &text, const QString &) { text = lessonText(text); });
    return lesson;
}

} // namespace plab
