#include "tabletext.h"

#include <QRegularExpression>

namespace plab {

namespace {

QString latexOf(const QString &text)
{
    static const QString subscripts = "₀₁₂₃₄₅₆₇₈₉";
    static const QString superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁽⁾";
    static const std::map<QChar, QString> symbols{
        {u'−', "$-$"},        {u'×', R"($\times$)"},
        {u'→', R"($\to$)"},   {u'↓', R"($\downarrow$)"},
        {u'≤', R"($\le$)"},   {u'≥', R"($\ge$)"},
        {u'✓', R"($\surd$)"}, {u'✗', R"($\times$)"},
        {u'<', "$<$"},        {u'>', "$>$"},
        {u'|', "$|$"},        {u'∗', "$*$"},
        {u'[', "{[}"},        {u'\\', R"(\textbackslash{})"},
        {u'^', R"(\^{})"},    {u'~', R"(\~{})"}};
    QString latex;
    bool italic = false;
    for (const QChar character : text) {
        if (character == u'*')
            latex += std::exchange(italic, !italic) ? "}" : R"(\textit{)";
        else if (subscripts.contains(character))
            latex += QString(R"(\textsubscript{%1})").arg(subscripts.indexOf(character));
        else if (superscripts.contains(character))
            latex += QString(R"(\textsuperscript{%1})")
                         .arg(QString("0123456789-()")[superscripts.indexOf(character)]);
        else if (symbols.contains(character))
            latex += symbols.at(character);
        else
            latex += QString("#$%&_{}").contains(character) ? u'\\' + QString(character)
                                                            : QString(character);
    }
    return latex;
}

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
    return isLatex ? text + "\\end{tabular}\n" : text;
}

} // namespace plab
