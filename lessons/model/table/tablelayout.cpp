// How a table finds its header and the kind of each column.
#include "table.h"

#include "bounds.h"
#include "cellnumber.h"
#include "tr.h"

#include <QLocale>
#include <QSet>

namespace plab {

namespace {

int filledCells(const Records &records, int row)
{
    int filled = 0;
    for (int column = 0; column < records.width(row); ++column)
        filled += records.cell(row, column).empty() ? 0 : 1;
    return filled;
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

// By a majority, so that a stray word is reported and does not turn its column into text.
bool holdsNumbers(const Records &records, int firstRow, int column)
{
    int numbers = 0;
    int words = 0;
    for (int row = firstRow; row < records.count() && numbers + words < 2000; ++row) {
        if (const std::string_view cell = records.cell(row, column); !isMissing(cell))
            ++(readCell(cell).isNumber() ? numbers : words);
    }
    return numbers > 0 && numbers >= words;
}

} // namespace

Table::Table(const QByteArray &bytes, const TableOptions &options, const Pulse &pulse)
    : Table(decodedTable(bytes, options.encoding), options.header, pulse)
{}

Table::Table(QByteArray text, Header header, const Pulse &pulse)
    : m_separator(separatorOf(text)),
      m_records({text.data(), std::size_t(text.size())}, m_separator, pulse)
{
    if (const int row = m_records.unclosedQuote())
        throw Error(Tr::tr("Row %1 opens a quotation mark and never closes it.").arg(row));
    const int width = usedWidth(m_records);
    if (width < 2)
        throw Error(Tr::tr("A table needs at least two columns, separated by commas, semicolons, "
                           "tabs or spaces."));
    if (width > 8 * bounds::kInputs)
        throw Error(Tr::tr("There are %1 columns; the limit is %2 inputs.")
                        .arg(width)
                        .arg(bounds::kInputs));
    m_columns.resize(width);
    findHeader(header, width);
    if (rows() > bounds::kRows) {
        throw Error(Tr::tr("There are %1 rows; the limit is %2.")
                        .arg(QLocale().toString(rows()), QLocale().toString(bounds::kRows)));
    }
    if (rows() == 0)
        throw Error(Tr::tr("The table has no rows of data."));
    checkRows(width);
}

void Table::findHeader(Header header, int width)
{
    const auto isTitle = [this, width](int row) {
        const bool hasNumber = readCell(m_records.cell(row, 0)).isNumber();
        const int filled = filledCells(m_records, row);
        const bool isSparse = filled == 1 && !m_records.cell(row, 0).empty();
        return !hasNumber && (m_records.width(row) < width || filled > width || isSparse);
    };
    int first = 0;
    while (first < m_records.count() - 1 && isTitle(first))
        ++first;
    const auto typeColumns = [this, width](int from) {
        for (int column = 0; column < width; ++column)
            m_columns[column].isNumeric =
                holdsNumbers(m_records, std::min(from, m_records.count() - 1), column);
    };
    typeColumns(first + 1);
    // A title can happen to have as many words as there are columns. A gap under it tells.
    const auto isAllWords = [this, width](int row) {
        for (int column = 0; column < width; ++column) {
            if (readCell(m_records.cell(row, column)).isNumber())
                return false;
        }
        return true;
    };
    if (first + 2 < m_records.count() && m_records.number(first + 1) > m_records.number(first) + 1
        && isAllWords(first) && isAllWords(first + 1))
        typeColumns(++first + 1);
    const bool hasHeader =
        header == Header::Detect ? looksLikeHeader(first) : header == Header::Present;
    if (header != Header::Absent && first > 0 && m_records.width(first - 1) == width - 1
        && hasRowNames(first)
        && (header == Header::Present ? !looksLikeHeader(first) : !hasHeader)) {
        m_firstRow = first;
        nameColumns(first - 1, 1);
    } else {
        m_firstRow = first + (hasHeader ? 1 : 0);
        nameColumns(hasHeader ? first : -1, 0);
    }
    typeColumns(m_firstRow);
}

bool Table::looksLikeHeader(int row) const
{
    const int width = int(m_columns.size());
    const int shift = m_records.cell(row, 0).empty() ? 1 : 0;
    std::optional<int> word;
    bool hasNumber = false;
    bool countsUp = width - shift >= 2;
    bool isNew = false;
    for (int column = 0; column < width; ++column) {
        const std::string_view cell = m_records.cell(row, column);
        countsUp = countsUp && (column < shift || cell == std::to_string(column - shift));
        isNew = isNew
                || m_records.cell(std::min(row + 1, m_records.count() - 1), column)
                           .find_first_not_of("0123456789-")
                       != std::string_view::npos;
        if (!m_columns[column].isNumeric || isMissing(cell))
            continue;
        if (readCell(cell).isNumber())
            hasNumber = true;
        else if (!word)
            word = column;
    }
    // pandas names its columns 0, 1, 2 when it has no better names.
    if (countsUp && shift == 1)
        return true;
    const QString number = QString::number(m_records.number(row));
    if (countsUp && isNew && width > 2)
        throw Error(Tr::tr("Row %1 counts 0, 1, 2 and could be a header or data. Say whether the "
                           "table has a header.")
                        .arg(number));
    if (word && hasNumber) {
        const std::string_view cell = m_records.cell(row, *word);
        throw Error(Tr::tr("Row %1, column %2: %3 is not a number, but others in this row are. "
                           "Mend the cell, or say that "
                           "the table has a header.")
                        .arg(number, QString::number(*word + 1),
                             quoted(QString::fromUtf8(cell.data(), qsizetype(cell.size())))));
    }
    return word || std::ranges::none_of(m_columns, &Column::isNumeric);
}

// R's write.table gives its row names, 1, 2, 3 unless it has better ones, no cell in the header.
bool Table::hasRowNames(int row) const
{
    const std::string_view name = m_records.cell(row, 0);
    const std::string_view next = m_records.cell(std::min(row + 1, m_records.count() - 1), 0);
    return m_columns.size() > 2
           && ((name == "1" && next == "2") || (!m_columns[0].isNumeric && name != next));
}

void Table::nameColumns(int headerRow, int shift)
{
    QSet<QString> taken;
    for (int column = 0; column < int(m_columns.size()); ++column) {
        const std::string_view cell =
            headerRow < 0 || column < shift ? "" : m_records.cell(headerRow, column - shift);
        const QString given = QString::fromUtf8(cell.data(), qsizetype(cell.size())).simplified();
        // Scripts pass these names, so they are not translated.
        const QString base = given.isEmpty() ? QString("column %1").arg(column + 1) : given;
        QString name = base;
        for (int number = 2; taken.contains(name); ++number)
            name = QString("%1 (%2)").arg(base).arg(number);
        taken << name;
        m_columns[column].name = name;
        m_columns[column].isIndex =
            headerRow >= 0 && column == 0 && (given.isEmpty() || given == "Unnamed: 0");
    }
}

void Table::checkRows(int width) const
{
    for (int row = m_firstRow; row < m_records.count(); ++row) {
        int cells = m_records.width(row);
        while (cells > width && m_records.cell(row, cells - 1).empty())
            --cells;
        if (cells != width) {
            throw Error(
                Tr::tr("Row %1, which begins with %2, has %3 cells where the others have %4.")
                    .arg(QString::number(m_records.number(row)), quoted(text(row - m_firstRow, 0)),
                         QString::number(cells), QString::number(width)));
        }
    }
}

QString Table::text(int row, int column) const
{
    const std::string_view cell = m_records.cell(m_firstRow + row, column);
    return QString::fromUtf8(cell.data(), qsizetype(cell.size()));
}

} // namespace plab
