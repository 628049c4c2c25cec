#include "app/window/homeworkcommands.h"

#include "app/dialogs/commondialogs.h"
#include "app/platform/preferences.h"
#include "lessons/files/diskfile.h"
#include "lessons/print/workedlatex.h"
#include "lessons/print/worksheet.h"
#include "lessons/sandbox/sandboxcontrols.h"
#include "lessons/widgets/smallwidgets.h"

namespace plab {

namespace {

void saveSolution(MainWindow &window, bool isLatex)
{
    const QString path = askWhereToSave(&window, Tr::tr("Save the Solution"),
                                        Tr::tr("solution") + (isLatex ? ".tex" : ".pdf"),
                                        isLatex ? Tr::tr("LaTeX (*.tex)") : Tr::tr("PDF (*.pdf)"));
    if (path.isEmpty())
        return;
    const Page &page = window.document().page(Homework::Solution);
    const NumberFormat format{preferences::decimals()};
    if (isLatex)
        return writeFile(path, workedLatex(page, format));
    const Lesson solution{.title = window.document().lesson().title, .pages = {page}};
    writeFile(path, worksheetPdf(solution, {.choice = wholeLesson(solution),
                                            .isKey = true,
                                            .paper = usualPaper(),
                                            .look = {.format = format, .hasPoints = false}}));
}

} // namespace

PageView::Extras homeworkExtras(MainWindow &window, int page)
{
    if (page == Homework::Entering)
        return {exerciseControls};
    if (page != Homework::Solution || window.document().page(page).tasks.empty())
        return {};
    return {.footer = [&window](const Experiment &, QWidget *parent) {
        auto *bar = new QWidget(parent);
        const auto button = [&](const char *name, const QString &text, bool isLatex) {
            return pushButton(name, text, bar, [&window, isLatex] {
                window.runCommand([&] { saveSolution(window, isLatex); });
            });
        };
        inRow({button("save-pdf", Tr::tr("Save as PDF…"), false),
               button("save-latex", Tr::tr("Save as LaTeX…"), true)},
              bar)
            ->setContentsMargins(2, 0, 4, 0);
        return bar;
    }};
}

void checkPageAsHomework(MainWindow &window)
{
    Homework &homework = window.documents().homework();
    const Document &source = window.document();
    if (&source != &homework.document())
        homework.take(source.lesson(), source.page(window.pageIndex()),
                      source.work(window.pageIndex()));
    window.showPage(homework.document(), Homework::Entering);
}

} // namespace plab
