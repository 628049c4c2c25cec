#include "lessons/plots/export/tabletext.h"

#include "lessons/base/markup.h"
#include "lessons/plots/export/latex.h"

#include <QRegularExpression>

namespace plab {

namespace {

// Formulas stay TeX between dollar signs, which GitHub and Pandoc typeset.
QString markdownOf(const QString &text)
{
    static const QRegularExpression special(R"(([\\`*_\[\]<>|&$~!]))");
    QString markdown;
    for (markup::Piece piece : markup::split(text))
        markdown += piece.isFormula() ? piece.source() : piece.text.replace(special, R"(\\1)");
    return markdown;
}

} // namespace

QString tableText(const TableFigure &table, const Readout &readout, TableMarkup markup)
{
    const bool isLatex = markup == TableMarkup::Latex;
    QSize size = table.dimensions(readout.snapshot);
    // A trace ends at the present, though it also holds the lines that the run has been to before.
    if (table.grows())
        size.setHeight(table.currentRow(readout).value_or(0) + 1);
    QString text = isLatex ? "\\begin{tabular}{" + QString(size.width(), u'c') + "}\n" : "";
    for (int row = 0; row < size.height(); ++row) {
        QStringList cells;
        for (int column = 0; column < size.width(); ++column) {
            const Cell whole = table.cell(readout, row, column);
            const bool isRepeat =
                whole.bracket == Cell::Bracket::Top || whole.bracket == Cell::Bracket::Bottom;
            // After a number, LaTeX's cross would read as "times".
            static const QRegularExpression verdict("(?<=[0-9)]) [✓✗]$");
            const QString cell = isRepeat ? "←" : whole.text.simplified().remove(verdict);
            cells << (isLatex ? latexOf(cell) : markdownOf(cell));
        }
        const bool isHeading = table.cell(readout, row, 0).tone == Cell::Tone::Heading;
        if (isLatex)
            text += cells.join(" & ") + (isHeading ? " \\\\ \\hline\n" : " \\\\\n");
        else
            text += "| " + cells.join(" | ") + " |\n"
                    + (row == 0 ? QString("|:-:").repeated(size.width()) + "|\n" : "");
    }
    // A trace cannot be read without its caption.
    const QString caption = table.grows() ? table.caption(readout) : QString();
    if (!isLatex)
        return caption.isEmpty() ? text : text + u'\n' + markdownOf(caption) + u'\n';
    text += "\\end{tabular}\n";
    if (table.grows())
        text = "{\\small\\setlength{\\tabcolsep}{4pt}\n" + text + "\\par\\smallskip "
               + latexOf(caption) + "\\par}\n";
    return latexDefinitionsFor(text) + text;
}

} // namespace plab
