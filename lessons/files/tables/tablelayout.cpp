// How a table finds its titles, its header, its units and its closing rows.
#include "lessons/files/tables/table.h"

#include "lessons/base/bounds.h"
#include "lessons/base/tr.h"
#include "lessons/files/tables/cellreader.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace plab {
namespace {

// Enough to tell a header from what stands under it.
constexpr int kRowsCompared = 200;

QStringList cellsOf(const Records &records, int row)
{
    QStringList cells;
    for (int column = 0; column < records.width(row); ++column)
        cells << toText(records.cell(row, column));
    return cells;
}

int filledCells(const Records &records, int row)
{
    int filled = 0;
    for (int column = 0; column < records.width(row); ++column)
        filled += records.cell(row, column).empty() ? 0 : 1;
    return filled;
}

int firstFilledCell(const Records &records, int row)
{
    int column = 0;
    while (column + 1 < records.width(row) && records.cell(row, column).empty())
        ++column;
    return column;
}

// The usual width, less the empty columns that a spreadsheet may add at the right.
int usedWidth(const Records &records)
{
    const int usual = usualWidth(records);
    int used = 0;
    for (int row = 0; row < records.count(); ++row) {
        for (int column = used; column < usual; ++column)
            used = records.cell(row, column).empty() ? used : column + 1;
    }
    return used;
}

bool isAllWords(const Records &records, int row)
{
    for (int column = 0; column < records.width(row); ++column) {
        if (records.number(row, column).isNumber())
            return false;
    }
    return true;
}

// One cell of words in a table that is wider than that.
bool isRemark(const Records &records, int row, int width)
{
    return filledCells(records, row) == 1 && isAllWords(records, row) && width > 2;
}

// The column that has a word such as "Total", or a remark.
std::optional<int> closingLabel(const Records &records, int row, int width)
{
    static const QRegularExpression summary(
        R"(^((grand |sub)?totals?|sum|mean|average|median|summe|gesamt(summe|ergebnis)?|insgesamt|mittelwert|durchschnitt|suma|totales|total general|promedio|media|合计|总计|平均值?)\W*$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    if (isRemark(records, row, width))
        return firstFilledCell(records, row);
    // The last column is the class, and "average" is a likely one.
    for (int column = 0; column + 1 < width; ++column) {
        if (toText(records.cell(row, column)).contains(summary))
            return column;
    }
    return std::nullopt;
}

// A total in any language, or with no label: two or more numbers, each the sum of those above it.
bool addsUpRowsAbove(const Records &records, int row)
{
    int sums = 0;
    for (int column = 0; column < records.width(row); ++column) {
        const CellNumber total = records.number(row, column);
        if (!total.isNumber())
            continue;
        const auto addsUp = [&](std::optional<double> CellNumber::*reading) {
            double sum = 0;
            int terms = 0;
            for (int above = 0; above < row; ++above) {
                const double term = (records.number(above, column).*reading).value_or(0);
                sum += term;
                terms += term != 0 ? 1 : 0;
            }
            // Fewer terms, or a sum of zero, would match in a truth table by chance.
            return terms > 2 && std::abs(sum) > 1
                   && std::abs(sum - *(total.*reading)) < 1e-9 * std::abs(sum);
        };
        if (!(total.withPoint && addsUp(&CellNumber::withPoint))
            && !(total.withComma && addsUp(&CellNumber::withComma)))
            return false;
        ++sums;
    }
    return sums > 1;
}

bool isYear(const CellNumber &number)
{
    const double value = number.withPoint.value_or(0);
    return value >= 1800 && value <= 2200 && value == std::floor(value);
}

TableQuestion headerQuestion(int line)
{
    return {
        TableQuestion::Topic::Header,
        Tr::tr("Row %1 could be a header or data. Say whether the table has a header.").arg(line)};
}

} // namespace

Table::Table(const QByteArray &bytes, const TableOptions &options,
             const ReportProgress &reportProgress)
    : m_records(readCells(bytes, options.encoding, options.sheet, reportProgress)),
      m_endRow(m_records.count())
{
    const int used = usedWidth(m_records);
    if (used < 2 && m_records.origin.separator == 0)
        throw Error(
            Tr::tr("This sheet holds no table of two or more columns. Choose another sheet."));
    if (used < 2)
        throw Error(Tr::tr("A table needs at least two columns, separated by commas, semicolons, "
                           "tabs or spaces."));
    if (used > 8 * bounds::kInputs)
        throw Error(
            Tr::tr("There are %1 columns; the limit is %2 inputs.").arg(used).arg(bounds::kInputs));
    m_columns.resize(used);
    dropClosingRows();
    findHeader(m_records.origin.declaresHeader ? Header::Present : options.header);
    if (rows() > bounds::kRows) {
        throw Error(Tr::tr("There are %1 rows; the limit is %2.")
                        .arg(QLocale().toString(rows()), QLocale().toString(bounds::kRows)));
    }
    if (rows() <= 0)
        throw Error(Tr::tr("The table has no rows of data."));
    checkRows();
    findRoles();
}

// Totals and averages, and a note such as the table's source.
void Table::dropClosingRows()
{
    constexpr int kMostClosing = 20;
    if (m_records.origin.declaresHeader)
        return;
    const int earliest = std::max(2, m_records.count() - kMostClosing);
    int end = m_endRow;
    while (end > earliest
           && (closingLabel(m_records, end - 1, width()) || addsUpRowsAbove(m_records, end - 1)))
        --end;
    // "Average" may also be one of a column's own values.
    const auto isOrdinary = [&](int row) {
        const std::optional<int> column = closingLabel(m_records, row, width());
        for (int above = 0; column && above < end; ++above) {
            if (m_records.cell(above, *column) == m_records.cell(row, *column))
                return true;
        }
        return false;
    };
    while (m_endRow > end && !isOrdinary(m_endRow - 1))
        --m_endRow;
}

void Table::findHeader(Header header)
{
    const auto isTitle = [this](int row) {
        const int filled = filledCells(m_records, row);
        const bool isSparse =
            (filled == 1 && !m_records.cell(row, 0).empty()) || isRemark(m_records, row, width());
        return !m_records.number(row, 0).isNumber()
               && (m_records.width(row) < width() || filled > width() || isSparse);
    };
    int first = 0;
    while (first < m_endRow - 1 && !m_records.origin.declaresHeader && isTitle(first))
        ++first;
    // A title can have as many words as there are columns. An empty line under it gives it away.
    if (first + 2 < m_endRow && m_records.line(first + 1) > m_records.line(first) + 1
        && !m_records.origin.declaresHeader && isAllWords(m_records, first)
        && isAllWords(m_records, first + 1)
        && (!isAllWords(m_records, first + 2)
            || filledCells(m_records, first) < filledCells(m_records, first + 1)))
        ++first;
    findKinds(first + 1);

    // The names may stand in a line that lacks a cell for the rows' names, or in a comment.
    QStringList above = first == 0 ? namesInComment() : QStringList();
    if (first > 0 && m_records.width(first - 1) == width() - 1 && hasRowNames(first))
        above = QStringList("") + cellsOf(m_records, first - 1);
    const bool mustLook =
        header == Header::Detect || (header == Header::Present && !above.isEmpty());
    const bool hasHeader = mustLook ? looksLikeHeader(first) : header == Header::Present;
    m_firstRow = first + (hasHeader ? 1 : 0);
    nameColumns(hasHeader                  ? cellsOf(m_records, first)
                : header == Header::Absent ? QStringList()
                                           : above);
    if (hasHeader)
        dropUnitsRow();
    findKinds(m_firstRow);
}

// A row such as "s, K, mol/s" under the header has words above the numbers, and no number.
void Table::dropUnitsRow()
{
    if (rows() < 2 || m_records.origin.declaresHeader || !isAllWords(m_records, m_firstRow))
        return;
    findKinds(m_firstRow + 1);
    int units = 0;
    int others = 0;
    for (int column = 0; column < width(); ++column) {
        if (cell(0, column) == kUncomputed)
            return;
        if (!isMissingNumber(cell(0, column)))
            ++(m_columns[column].kind == Kind::Numbers ? units : others);
    }
    // One word in a row that is otherwise ordinary is a typo, which must be reported.
    m_hasUnitsRow = units > 1 || (units == 1 && others == 0);
    m_firstRow += m_hasUnitsRow ? 1 : 0;
}

bool Table::looksLikeHeader(int row) const
{
    std::optional<int> word;
    bool hasNumber = false;
    bool hasNumberColumn = false;
    for (int column = 0; column < width(); ++column) {
        hasNumberColumn = hasNumberColumn || m_columns[column].kind == Kind::Numbers;
        if (m_columns[column].kind != Kind::Numbers || isMissingNumber(m_records.cell(row, column)))
            continue;
        if (m_records.number(row, column).isNumber())
            hasNumber = true;
        else if (!word)
            word = column;
    }
    if (!hasNumberColumn)
        return wordsLookLikeHeader(row);
    if (hasNumber && numbersLookLikeHeader(row))
        return true;
    if (word && hasNumber) {
        throw TableQuestion(
            TableQuestion::Topic::Header,
            Tr::tr("Row %1, column %2: %3 is not a number, but others in this row are. "
                   "Mend the cell, or say that the table has a header.")
                .arg(QString::number(m_records.line(row)), QString::number(*word + 1),
                     quoted(toText(m_records.cell(row, *word)))));
    }
    return word.has_value();
}

// In a table of words alone, a header's words do not come again in their columns.
bool Table::wordsLookLikeHeader(int row) const
{
    int repeated = 0;
    for (int column = 0; column < width(); ++column) {
        const std::string_view name = m_records.cell(row, column);
        bool isRepeated =
            m_columns[column].kind == Kind::Truths && name.size() > 1 && readTruth(name);
        for (int below = row + 1; below < std::min(m_endRow, row + kRowsCompared); ++below)
            isRepeated = isRepeated || (!name.empty() && m_records.cell(below, column) == name);
        repeated += isRepeated ? 1 : 0;
    }
    if (repeated > 0 && 2 * repeated < width())
        throw headerQuestion(m_records.line(row));
    return repeated == 0;
}

// Years, the 0, 1, 2 of pandas, or other rising whole numbers above numbers that are unlike them.
bool Table::numbersLookLikeHeader(int row) const
{
    const int unnamed = m_records.cell(row, 0).empty() ? 1 : 0;
    std::vector<double> names;
    bool areYears = true;
    bool countsUp = true;
    bool hasYearsBelow = false;
    int withFractions = 0;
    for (int column = unnamed; column < width(); ++column) {
        countsUp = countsUp && m_records.cell(row, column) == std::to_string(column - unnamed);
        const CellNumber name = m_records.number(row, column);
        if (m_columns[column].kind != Kind::Numbers || !name.isNumber())
            continue;
        if (m_records.cell(row, column).find_first_not_of("0123456789") != std::string_view::npos
            || (!names.empty() && name.withPoint <= names.back()))
            return false;
        names.push_back(*name.withPoint);
        areYears = areYears && isYear(name);
        bool hasFraction = false;
        for (int below = row + 1; below < std::min(m_endRow, row + 4); ++below) {
            const CellNumber number = m_records.number(below, column);
            const double value = number.withPoint.value_or(number.withComma.value_or(0));
            hasYearsBelow = hasYearsBelow || isYear(number);
            hasFraction = hasFraction || value != std::floor(value);
        }
        withFractions += hasFraction ? 1 : 0;
    }
    const int count = int(names.size());
    if ((countsUp && unnamed == 1 && count > 1) || (areYears && count > 1 && !hasYearsBelow))
        return true;
    const bool areSuccessiveYears =
        areYears && count > 1 && names.back() - names.front() == count - 1;
    if ((areYears && count > 0 && !hasYearsBelow) || areSuccessiveYears
        || (count > 2 && withFractions > (countsUp ? 0 : count - 1)))
        throw headerQuestion(m_records.line(row));
    return false;
}

// R's write.table starts each row with its name or number, but gives that column no heading.
bool Table::hasRowNames(int row) const
{
    const std::string_view name = m_records.cell(row, 0);
    const std::string_view next = m_records.cell(std::min(row + 1, m_endRow - 1), 0);
    return width() > 2
           && ((name == "1" && next == "2")
               || (m_columns[0].kind != Kind::Numbers && name != next));
}

// A header such as "#,age,class" or "% fat,weight" begins as a comment does, and NumPy writes every
// header as a comment.
QStringList Table::namesInComment() const
{
    static const QRegularExpression mark(R"(^#(?! of\b)\s*(?=\S))");
    static const QRegularExpression prose(
        R"([:,]|[.!?]\s*$|\b(the|of|by|from|for|in|with|and|is|are|my|some|data)\b)",
        QRegularExpression::CaseInsensitiveOption);
    const Records::Origin &origin = m_records.origin;
    if (origin.lastComment.empty())
        return {};
    Records comment(origin.lastComment, origin.separator);
    if (origin.separator == ' ' || (origin.separator == '\t' && usualWidth(comment) == 1)) {
        // Between spaces, a remark can happen to have one word for each column.
        if (toText(origin.lastComment).contains(prose))
            return {};
        comment = Records(origin.lastComment.substr(1), ' ');
    }
    if (comment.count() != 1 || comment.width(0) != width() || !isAllWords(comment, 0))
        return {};
    QStringList names = cellsOf(comment, 0);
    names.front().remove(mark);
    return names;
}

void Table::nameColumns(const QStringList &given)
{
    QSet<QString> taken;
    for (int column = 0; column < width(); ++column) {
        const QString own = given.value(column).simplified();
        // Scripts pass these names, so they are not translated.
        const QString base = own.isEmpty() ? QString("column %1").arg(column + 1) : own;
        QString name = base;
        for (int number = 2; taken.contains(name); ++number)
            name = QString("%1 (%2)").arg(base).arg(number);
        taken << name;
        m_columns[column].name = name;
        m_columns[column].isNamed = !own.isEmpty();
    }
}

void Table::checkRows() const
{
    for (int row = m_firstRow; row < m_endRow; ++row) {
        int cells = m_records.width(row);
        while (cells > width() && m_records.cell(row, cells - 1).empty())
            --cells;
        if (cells != width()) {
            throw Error(
                Tr::tr("Row %1, which begins with %2, has %3 cells where the others have %4.")
                    .arg(QString::number(m_records.line(row)), quoted(text(row - m_firstRow, 0)),
                         QString::number(cells), QString::number(width())));
        }
    }
}

QString Table::text(int row, int column) const
{
    return toText(cell(row, column));
}

} // namespace plab
