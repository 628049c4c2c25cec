#include "lessons/content/lessontexts.h"

#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/base/math/parser.h"
#include "lessons/base/tr.h"

#include <QRegularExpression>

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
    visit(task.after, "text after the task");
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
    for (Task &task : page.tasks)
        forEachText(task, visit);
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
    const QString whole = text.size() > kMostShown ? text.first(kMostShown) + u'…'
                          : page.isBuiltIn         ? courseText(text)
                                                   : text;
    return markup::forMedium(whole,
                             page.isOnPaper ? markup::Medium::Paper : markup::Medium::Screen);
}

QString variantTitle(const Page &page, int variant)
{
    const QString title = lessonText(page, page.variants[variant].title);
    return title.isEmpty() ? Tr::tr("Variant %1").arg(variant + 1) : title;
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

FormulaProblem formulaProblemIn(Page page)
{
    FormulaProblem found;
    forEachText(page, [&found](const QString &text, const QString &) {
        for (const markup::Piece &piece : markup::split(text, true)) {
            const math::Formula formula =
                piece.isFormula() && !found.isPastLimit ? math::parse(piece.text) : math::Formula();
            if (formula.isPastLimit || (!formula.problem.isEmpty() && found.message.isEmpty()))
                found = {Tr::tr("In the formula %1: %2").arg(quoted(piece.text), formula.problem),
                         formula.isPastLimit};
        }
    });
    return found;
}

Page withoutUnusedPictures(Page page)
{
    QString all;
    forEachText(page, [&all](const QString &text, const QString &) { all += text; });
    std::erase_if(page.pictures, [&all](const Picture &picture) {
        return !all.contains(
            QRegularExpression(QRegularExpression::escape(picture.address()) + R"([)>\s])"));
    });
    return page;
}

} // namespace plab
