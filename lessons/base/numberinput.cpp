#include "lessons/base/numberinput.h"

#include "lessons/base/bounds.h"
#include "lessons/base/error.h"
#include "lessons/base/readdouble.h"
#include "lessons/base/tr.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace plab {

namespace {

// The most that a block within the limit can have: a comma and a space after each number.
constexpr int kMostSeparators = 2 * bounds::kNumbers;

double parseDecimal(QStringView part, const QString &whole)
{
    QString plain;
    for (const QChar character : part.trimmed())
        plain += character.isDigit()                      ? QChar(u'0' + character.digitValue())
                 : character == u',' || character == u'٫' ? u'.'
                                                          : character;
    double value = 0;
    const std::errc problem = readSignedDouble(plain.toStdString(), value);
    if (problem == std::errc::result_out_of_range)
        throw Error(Tr::tr("%1 is too large or too small to compute with.").arg(quoted(whole)));
    if (problem != std::errc()) {
        throw Error(
            Tr::tr("%1 is not a number. Write it like 0.5, −2, 1/3 or 1e-3.").arg(quoted(whole)));
    }
    if (!std::isfinite(value))
        throw Error(Tr::tr("%1 is not a finite number.").arg(quoted(whole)));
    return value;
}

std::vector<double> parseCells(const QStringList &cells)
{
    std::vector<double> row;
    for (const QString &cell : cells)
        row.push_back(parseNumber(cell));
    return row;
}

Error unclearCommas(const QString &text)
{
    return Error(Tr::tr("In %1, the commas could be decimal signs or could separate "
                        "numbers. Write decimals with a point, or separate with spaces.")
                     .arg(quoted(text)));
}

// Whether 0,1 is two numbers or one. It is decided once, so that all lines are read alike.
bool commasSeparate(const QStringList &lines)
{
    static const QRegularExpression notDecimal(R"(\.|,[^\d\s]|,[^,\s]+,\S)");
    static const QRegularExpression tightComma(R"(,\d)");
    // The second of a pair does not look like the end of 0,05 or of 1,500.
    static const QRegularExpression pair(R"(^[^,\s]+,(?!0\d|\d{3}$)[^,\s]+$)");
    const QString text = lines.join(u'\n');
    if (text.contains(u'\t') || text.contains(u';'))
        return false;
    if (text.contains(notDecimal) || !text.contains(tightComma))
        return true;
    if (QLocale().decimalPoint() == u',')
        return false;
    if (lines.size() > 1 && lines.filter(pair).size() == lines.size())
        return true;
    throw unclearCommas(lines.filter(tightComma).front());
}

Rows parseLines(const QString &text)
{
    static const QRegularExpression spaces(R"(,\s+|\s+)");
    static const QRegularExpression commasOrSpaces(R"(\s*,\s*|\s+)");
    QStringList lines;
    for (const QString &line : text.split(u'\n')) {
        if (const QString cells = line.trimmed(); !cells.isEmpty())
            lines << (cells.endsWith(u',') ? cells.chopped(1).trimmed() : cells);
    }
    const QRegularExpression &separator = commasSeparate(lines) ? commasOrSpaces : spaces;
    Rows rows;
    for (const QString &line : std::as_const(lines)) {
        rows.push_back(parseCells(line.contains(u'\t')  ? line.split(u'\t')
                                  : line.contains(u';') ? line.split(u';', Qt::SkipEmptyParts)
                                                        : line.simplified().split(separator)));
    }
    return rows;
}

Rows parseBrackets(const QString &inside)
{
    static const QRegularExpression matlabRowEnd(R"([;\n])");
    static const QRegularExpression separator(R"([\s,\[]+)");
    // Lessons with a decimal comma write a row as [−0,5; 1; 1], which is no matrix in MATLAB.
    static const QRegularExpression commaRow(R"(^\s*[-−]?\d+(,\d+)?(; [-−]?\d+(,\d+)?)+\s*$)");
    if (inside.size() < 10'000 && inside.contains(commaRow)) {
        if (inside.count(u',') <= inside.count(u';'))
            return {parseCells(inside.split(u';'))};
        if (QLocale().decimalPoint() == u',')
            throw unclearCommas(inside);
    }
    // NumPy brackets each row and may wrap a long one; MATLAB ends a row with ; or a new line.
    const QStringList lines =
        inside.contains(u'[') ? inside.split(u']') : inside.split(matlabRowEnd);
    Rows rows;
    for (const QString &line : lines) {
        const QStringList cells = line.split(separator, Qt::SkipEmptyParts);
        if (!cells.isEmpty())
            rows.push_back(parseCells(cells));
    }
    return rows;
}

// The size is checked first, since splitting the text takes far more time and memory.
void checkBlockSize(const QString &text)
{
    int depth = 0;
    int separators = 0;
    for (const QChar character : text) {
        depth = std::max(0, depth + (character == u'[' ? 1 : character == u']' ? -1 : 0));
        if (depth > bounds::kNesting) {
            throw Error(Tr::tr("The brackets are nested deeper than the limit of %1 levels.")
                            .arg(bounds::kNesting));
        }
        separators += character.isSpace() || QStringView(u",;]").contains(character) ? 1 : 0;
        if (separators > kMostSeparators) {
            throw Error(Tr::tr("The table has more than the limit of %1 numbers.")
                            .arg(QLocale().toString(bounds::kNumbers)));
        }
    }
}

Rows transposed(const Rows &rows)
{
    Rows columns(rows.front().size());
    for (const std::vector<double> &row : rows) {
        for (std::size_t index = 0; index < row.size(); ++index)
            columns[index].push_back(row[index]);
    }
    return columns;
}

} // namespace

double parseNumber(const QString &text)
{
    if (text.trimmed().isEmpty())
        throw Error(Tr::tr("A number is missing."));
    const qsizetype slash = text.indexOf(u'/');
    if (slash < 0)
        return parseDecimal(text, text) + 0.0;
    const double numerator = parseDecimal(QStringView(text).left(slash), text);
    const double denominator = parseDecimal(QStringView(text).mid(slash + 1), text);
    if (denominator == 0)
        throw Error(Tr::tr("%1 divides by zero.").arg(quoted(text)));
    if (!std::isfinite(numerator / denominator))
        throw Error(Tr::tr("%1 is not a finite number.").arg(quoted(text)));
    return numerator / denominator + 0.0;
}

bool isRange(const std::vector<double> &ends)
{
    const auto rises = [&ends](int at) {
        return ends[at + 1] - ends[at] > 1e-9 * std::max(1e-3, std::abs(ends[at]));
    };
    return ends.empty() || (ends.size() == 2 && rises(0))
           || (ends.size() == 4 && rises(0) && rises(2));
}

std::vector<double> parseRange(const QString &text)
{
    static const QRegularExpression separator(R"([,\s]+)");
    std::vector<double> ends = parseCells(
        text.contains(u';') ? text.split(u';') : text.split(separator, Qt::SkipEmptyParts));
    if (largestMagnitude(ends) > 1e12 || !isRange(ends))
        throw Error(Tr::tr("%1 is not a range such as −2, 2 or −2, 2, 0, 1.").arg(quoted(text)));
    return ends;
}

double parseNotNegative(const QString &text)
{
    const double value = parseNumber(text);
    if (value < 0)
        throw Error(Tr::tr("%1 is negative, which this cannot be.").arg(quoted(text)));
    return value;
}

NumberBlock parseBlock(const QString &text)
{
    checkBlockSize(text);
    const qsizetype open = text.indexOf(u'[');
    const qsizetype close = text.lastIndexOf(u']');
    const bool isBracketed = open >= 0 && close > open;
    NumberBlock block{isBracketed ? parseBrackets(text.mid(open + 1, close - open - 1))
                                  : parseLines(text)};
    if (block.rows.empty() || block.rows.front().empty())
        throw Error(Tr::tr("There are no numbers to paste."));
    for (const std::vector<double> &row : block.rows) {
        if (row.size() != block.rows.front().size())
            throw Error(Tr::tr("The pasted rows are not equally long."));
    }
    if (isBracketed) {
        static const QRegularExpression transpose(R"(^[\s)]*(\.?['’′]|\.T\b|ᵀ))");
        const bool isColumn = block.rows.front().size() == 1;
        block.isVector = isColumn || block.rows.size() == 1;
        if (block.isVector ? isColumn : text.mid(close + 1).contains(transpose))
            block.rows = transposed(block.rows);
    }
    return block;
}

} // namespace plab
