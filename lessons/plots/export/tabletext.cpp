#include "lessons/plots/export/tabletext.h"

#include "lessons/plots/export/latex.h"

#include <QRegularExpression>

namespace plab {

namespace {

QString markdownOf(QString text)
{
    static const QRegularExpression special(R"(([\\`_\[\]<>|&$~!]))");
    return text.replace(special, R"(\\1)");
}

} // namespace

QString tableText(const TableFigure &table, const Readout &readout, TableMarkup markup)
{
    const bool isLatex = markup == TableMarkup::Latex;
    const QSize size = table.dimensions(readout.snapshot);
    QString text = isLatex ? "\\begin{tabular}{" + QString(size.width(), u'c') + "}\n" : "";
    for (int row = 0; row < size.height(); ++row) {
        QStringList cells;
        for (int column = 0; column < size.width(); ++column) {
            const QString cell = table.cell(readout, row, column).text.simplified();
            cells << (isLatex ? latexOf(cell) : markdownOf(cell));
        }
        const bool isHeading = table.cell(readout, row, 0).tone == Cell::Tone::Heading;
        if (isLatex)
            text += cells.join(" & ") + (isHeading ? " \\\\ \\hline\n" : " \\\\\n");
        else
            text += "| " + cells.join(" | ") + " |\n"
                    + (row == 0 ? QString("|:-:").repeated(size.width()) + "|\n" : "");
    }
    return isLatex ? latexDefinitionsFor(text) + text + "\\end{tabular}\n" : text;
}

} // namespace plab
