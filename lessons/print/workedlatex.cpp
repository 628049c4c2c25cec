#include "lessons/print/workedlatex.h"

#include "lessons/plots/export/latex.h"
#include "lessons/plots/export/tabletext.h"
#include "lessons/plots/figures/makefigure.h"
#include "lessons/plots/figures/tablefigure.h"
#include "lessons/tasks/calculationsheet.h"

namespace plab {

QByteArray workedLatex(const Page &page, const NumberFormat &format)
{
    const CalculationSheet sheet({page}, {}, format);
    const Snapshot start(runOf(page, {}), {}, Pace::Update);
    const std::unique_ptr<Figure> weights = makeFigure(Panel::Weights, {});
    // The given weights are exact, however many decimals the results have.
    const Readout given{start, {NumberFormat::kMostDecimals, format.locale}, {}, page.notation};
    QStringList parts{"\\section*{" + latexOf(page.title) + u'}',
                      tableText(dynamic_cast<TableFigure &>(*weights), given, TableMarkup::Latex)};
    for (const QString &line : sheet.wording().givens())
        parts << latexOf(line);
    for (int step = 0; step < sheet.size(); ++step) {
        for (const QString &heading :
             sheet.wording().heading(step).split(u'\n', Qt::SkipEmptyParts))
            parts << "\\subsection*{" + latexOf(heading) + u'}';
        parts << latexOf(sheet.help(step, CalculationSheet::Value));
    }
    const QString body = parts.join("\n\n");
    return ("\\documentclass{article}\n\\setlength{\\parskip}{1ex}\n" + latexDefinitionsFor(body)
            + "\\begin{document}\n\\raggedright\n\n" + body + "\n\n\\end{document}\n")
        .toUtf8();
}

} // namespace plab
