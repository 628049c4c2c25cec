// How a table's chosen columns become numbers and classes.
#include "table.h"

#include "bounds.h"
#include "cellnumber.h"
#include "numberformat.h"
#include "tr.h"

#include <QHash>

#include <cmath>
#include <set>

namespace plab {

namespace {

constexpr std::size_t kMostNumberedClasses = 20;

bool looksLikeClasses(const std::vector<double> &numbers)
{
    std::set<double> distinct;
    return std::ranges::all_of(numbers, [&distinct](double number) {
        distinct.insert(number);
        return number == std::floor(number) && distinct.size() <= kMostNumberedClasses;
    });
}

} // namespace

int Table::indexOf(const QString &name) const
{
    const auto found = std::ranges::find(m_columns, name.simplified(), &Column::name);
    if (found != m_columns.end())
        return int(found - m_columns.begin());
    QStringList names;
    for (const Column &column :
         std::span(m_columns).first(std::min<std::size_t>(m_columns.size(), 30)))
        names << column.name;
    throw Error(
        Tr::tr("There is no column %1. The columns are: %2.").arg(quoted(name), names.join(", ")));
}

Error Table::faultAt(int row, int column, const QString &cause) const
{
    return Error(Tr::tr("Row %1, column %2 (%3): %4")
                     .arg(QString::number(m_records.number(m_firstRow + row)),
                          QString::number(column + 1), m_columns[column].name,
                          cause.arg(quoted(text(row, column)))));
}

QString Table::targetFor(const TableOptions &options) const
{
    return options.target.isEmpty() ? m_columns.back().name
                                    : m_columns[indexOf(options.target)].name;
}

QStringList Table::inputsFor(const TableOptions &options) const
{
    if (options.inputs)
        return *options.inputs;
    const QString target = targetFor(options);
    QStringList names;
    for (const Column &column : m_columns) {
        if (column.isNumeric && !column.isIndex && column.name != target)
            names << column.name;
    }
    return names;
}

// The mark of the first cell that can be read in only one way.
DecimalMark Table::evidenceIn(int column) const
{
    for (int row = m_firstRow; m_columns[column].isNumeric && row < m_records.count(); ++row) {
        const CellNumber number = readCell(m_records.cell(row, column));
        if (number.withPoint.has_value() != number.withComma.has_value())
            return number.withPoint ? DecimalMark::Point : DecimalMark::Comma;
    }
    return DecimalMark::Detect;
}

DecimalMark Table::markFor(int column) const
{
    DecimalMark mark = evidenceIn(column);
    for (int other = 0; mark == DecimalMark::Detect && other < int(m_columns.size()); ++other)
        mark = evidenceIn(other);
    return mark;
}

std::vector<double> Table::numbersOf(int column, const std::vector<int> &rows,
                                     DecimalMark mark) const
{
    bool hasLooked = mark != DecimalMark::Detect;
    std::vector<double> numbers;
    numbers.reserve(rows.size());
    for (const int row : rows) {
        const std::string_view cell = m_records.cell(m_firstRow + row, column);
        const CellNumber number = readCell(cell);
        if (!number.isNumber())
            throw faultAt(row, column, Tr::tr("%1 is not a number."));
        if (!number.isAmbiguous()) {
            numbers.push_back(number.withPoint ? *number.withPoint : *number.withComma);
            continue;
        }
        if (!std::exchange(hasLooked, true))
            mark = markFor(column);
        const bool hasComma = cell.find(',') != std::string_view::npos;
        // Semicolons are what a spreadsheet uses where the comma is taken for decimals.
        if (mark == DecimalMark::Detect && hasComma && m_separator != ';')
            throw faultAt(
                row, column,
                Tr::tr("The comma in %1 could mark decimals or thousands. Name the decimal mark."));
        const bool isComma =
            mark == DecimalMark::Comma || (mark == DecimalMark::Detect && hasComma);
        numbers.push_back(isComma ? *number.withComma : *number.withPoint);
    }
    return numbers;
}

void Table::readLabels(Reading &reading, int column, const std::vector<int> &rows,
                       DecimalMark mark) const
{
    const bool isNumeric = m_columns[column].isNumeric;
    reading.labels = isNumeric ? numbersOf(column, rows, mark) : std::vector<double>(rows.size());
    if (isNumeric && !looksLikeClasses(reading.labels))
        return;
    QHash<QString, int> indices;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const QString name =
            isNumeric ? QString::number(reading.labels[index], 'f', 0) : text(rows[index], column);
        if (!indices.contains(name)) {
            indices[name] = int(reading.classes.size());
            reading.classes << name;
        }
        reading.labels[index] = indices[name];
    }
}

Reading Table::read(const TableOptions &options, const Pulse &pulse) const
{
    Reading reading{inputsFor(options), targetFor(options)};
    std::vector<int> used;
    for (QString &name : reading.inputs) {
        const int column = indexOf(name);
        name = m_columns[column].name;
        if (name == reading.target || std::ranges::count(used, column) > 0)
            throw Error(Tr::tr("The column %1 is used twice.").arg(quoted(name)));
        used.push_back(column);
    }
    if (used.empty())
        throw Error(Tr::tr("There is no column of numbers to use as an input."));
    if (used.size() > bounds::kInputs)
        throw Error(Tr::tr("There are %1 columns; the limit is %2 inputs.")
                        .arg(used.size())
                        .arg(bounds::kInputs));
    used.push_back(indexOf(reading.target));
    if (std::ssize(used) * rows() > bounds::kNumbers)
        throw Error(Tr::tr("The table has more than the limit of %1 numbers.")
                        .arg(QLocale().toString(bounds::kNumbers)));

    std::vector<int> kept;
    for (int row = 0; row < rows(); ++row) {
        if (std::ranges::none_of(used, [&](int column) {
                return isMissing(m_records.cell(m_firstRow + row, column));
            }))
            kept.push_back(row);
    }
    if (kept.empty())
        throw Error(Tr::tr("Every row has a missing value in one of the columns used."));
    reading.skipped = rows() - int(kept.size());
    reading.values = Matrix(int(kept.size()), int(used.size()) - 1);
    for (int input = 0; input < reading.values.columns(); ++input) {
        std::ranges::copy(numbersOf(used[input], kept, options.decimalMark),
                          reading.values.column(input).begin());
        if (pulse)
            pulse(1.0 * input / reading.values.columns());
    }
    readLabels(reading, used.back(), kept, options.decimalMark);
    return reading;
}

} // namespace plab
