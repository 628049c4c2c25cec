#include "lessons/content/lessontexts.h"

#include "lessons/base/tr.h"

namespace plab {

namespace {

void forEachText(Task &task, const TextVisitor &visit)
{
    visit(task.prompt, "prompt");
    for (TaskOption &option : task.options()) {
        visit(option.text, "option");
        visit(option.why, "feedback on the option");
    }
    for (TaskBlank &blank : task.blanks()) {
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

QString lessonText(const Page &page, const QString &text)
{
    constexpr int kMostShown = 100'000;
    if (text.size() > kMostShown)
        return text.first(kMostShown) + u'…';
    return page.isBuiltIn ? courseText(text) : text;
}

QString lessonTitle(const Lesson &lesson)
{
    return lessonText(lesson.pages.front(), lesson.title);
}

Lesson translated(Lesson lesson)
{
    if (lesson.pages.front().isBuiltIn)
        lesson.title = courseText(lesson.title);
    for (Page &page : lesson.pages) {
        if (std::exchange(page.isBuiltIn, false))
            forEachText(page, [](QString &text, const QString &) { text = courseText(text); });
        if (std::exchange(page.notation.translatesNames, false)) {
            for (Variant &variant : page.variants)
                variant.setup = withTranslatedNames(variant.setup);
        }
    }
    return lesson;
}

Setup withTranslatedNames(Setup setup)
{
    Dataset::Source source = setup.data->source();
    for (std::vector<std::string> *names : {&source.inputNames, &source.classNames}) {
        for (std::string &name : *names)
            name = courseText(QString::fromStdString(name)).toStdString();
    }
    setup.data = std::make_shared<const Dataset>(std::move(source));
    return setup;
}

} // namespace plab
