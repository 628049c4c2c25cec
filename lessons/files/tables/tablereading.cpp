// How a table's chosen columns become numbers and classes.
#include "lessons/files/tables/table.h"

#include "lessons/base/bounds.h"
#include "lessons/base/tr.h"

#include <QHash>
#include <QLocale>

#include <array>
#include <cmath>

namespace plab {
namespace {

// Gives each distinct name its number, in order of first appearance.
class Categories
{
public:
    int indexOf(const QString &name)
    {
        const auto found = m_indices.constFind(name);
        if (found != m_indices.constEnd())
            return *found;
        names << name;
        return m_indices[name] = int(names.size()) - 1;
    }

    QStringList names;

private:
    QHash<QString, int> m_indices;
};

void requireFewEnough(qsizetype inputs, std::size_t rows)
{
    if (inputs > bounds::kInputs)
        throw Error(Tr::tr("There are %1 columns; the limit is %2 inputs.")
                        .arg(inputs)
                        .arg(bounds::kInputs));
    if ((inputs + 1) * qsizetype(rows) > bounds::kNumbers)
        throw Error(Tr::tr("The table has more than the limit of %1 numbers.")
                        .arg(QLocale().toString(bounds::kNumbers)));
}

} // namespace

QString Table::placeOf(int row, int column) const
{
    return Tr::tr("Row %1, column %2 (%3)")
        .arg(QString::number(m_records.line(m_firstRow + row)), QString::number(column + 1),
             m_columns[column].name);
}

Error Table::faultAt(int row, int column, const QString &cause) const
{
    return Error(Tr::tr("%1: %2").arg(placeOf(row, column), cause.arg(quoted(text(row, column)))));
}

// The mark of the first cell that can be read in only one way.
DecimalMark Table::evidenceIn(int column) const
{
    for (int row = 0; m_columns[column].kind == Kind::Numbers && row < rows(); ++row) {
        const CellNumber found = number(row, column);
        if (found.withPoint.has_value() != found.withComma.has_value())
            return found.withPoint ? DecimalMark::Point : DecimalMark::Comma;
    }
    return DecimalMark::Detect;
}

// For a column with a cell such as 1,250 or 52.000.
DecimalMark Table::markFor(int column, int ambiguousRow) const
{
    DecimalMark mark = evidenceIn(column);
    for (int other = 0; mark == DecimalMark::Detect && other < width(); ++other)
        mark = evidenceIn(other);
    if (mark != DecimalMark::Detect)
        return mark;

    const char separator = m_records.origin.separator;
    const auto ask = [&](const QString &question) {
        return TableQuestion(TableQuestion::Topic::DecimalMark,
                             faultAt(ambiguousRow, column, question).message());
    };
    if (cell(ambiguousRow, column).find(',') != std::string_view::npos) {
        // Semicolons are what a spreadsheet uses where the comma is taken for decimals.
        if (separator == ';')
            return DecimalMark::Comma;
        throw ask(
            Tr::tr("The comma in %1 could mark decimals or thousands. Name the decimal mark."));
    }
    // Cells that were pasted, or text in a workbook, could come from any locale. There, thousands
    // stand beside hundreds or are round.
    bool hasHundreds = false;
    bool areRound = true;
    for (int row = 0; row < rows(); ++row) {
        const CellNumber found = number(row, column);
        hasHundreds =
            hasHundreds || (!found.isAmbiguous() && std::abs(found.withPoint.value_or(0)) >= 100);
        areRound = areRound && (!found.isAmbiguous() || std::fmod(*found.withComma, 10) == 0);
    }
    if (separator == ';' || number(ambiguousRow, column).isMoney
        || (separator != ',' && separator != ' ' && (hasHundreds || areRound)))
        throw ask(
            Tr::tr("The point in %1 could mark decimals or thousands. Name the decimal mark."));
    return DecimalMark::Point;
}

std::vector<double> Table::numbersOf(int column, const std::vector<int> &rows,
                                     DecimalMark mark) const
{
    std::vector<double> numbers;
    numbers.reserve(rows.size());
    std::optional<bool> arePercentages;
    for (const int row : rows) {
        if (m_columns[column].kind == Kind::Truths) {
            const std::optional<bool> truth = readTruth(cell(row, column));
            if (!truth)
                throw faultAt(row, column, Tr::tr("%1 is neither yes nor no."));
            numbers.push_back(*truth ? 1 : 0);
            continue;
        }
        const CellNumber found = number(row, column);
        if (cell(row, column) == kUncomputed)
            throw Error(Tr::tr("%1: %2").arg(
                placeOf(row, column), Tr::tr("This formula has no stored value. Open the workbook "
                                             "in a spreadsheet and save it again.")));
        if (!found.isNumber())
            throw faultAt(row, column, Tr::tr("%1 is not a number."));
        if (found.isAmbiguous() && mark == DecimalMark::Detect)
            mark = markFor(column, row);
        const bool hasComma = found.isAmbiguous() ? mark == DecimalMark::Comma : !found.withPoint;
        numbers.push_back(hasComma ? *found.withComma : *found.withPoint);
        // Beside 95%, a bare 40 has only lost its sign, but 0.4 may be 40% or 0.4%.
        const bool isShare =
            !found.isPercent && numbers.back() != 0 && std::abs(numbers.back()) <= 1;
        if ((found.isPercent || isShare)
            && std::exchange(arePercentages, found.isPercent) == isShare)
            throw faultAt(row, column,
                          Tr::tr("%1 is in a column that mixes percentages and fractions. Write "
                                 "them all one way."));
    }
    return numbers;
}

std::vector<int> Table::completeRows(const std::vector<int> &columns, Reading &reading) const
{
    std::vector<int> kept;
    const QString missing = Tr::tr("The value for %1 is missing.");
    if (m_hasUnitsRow)
        reading.omittedRows.push_back(
            {m_records.line(m_firstRow - 1), Tr::tr("Units under the header are not data.")});
    for (int row = 0; row < rows(); ++row) {
        const auto gap =
            std::ranges::find_if(columns, [&](int column) { return isMissingAt(row, column); });
        if (gap == columns.end())
            kept.push_back(row);
        else
            reading.omittedRows.push_back(
                {m_records.line(m_firstRow + row), missing.arg(quoted(m_columns[*gap].name))});
    }
    if (kept.empty())
        throw Error(Tr::tr("Every row has a missing value in one of the columns used."));
    reading.skipped = rows() - int(kept.size());
    for (int row = m_endRow; row < m_records.count(); ++row)
        reading.omittedRows.push_back(
            {m_records.line(row), Tr::tr("Totals and notes under the table are not data.")});
    return kept;
}

void Table::readInputs(Reading &reading, const std::vector<int> &columns,
                       const std::vector<int> &rows, DecimalMark mark,
                       const ReportProgress &reportProgress) const
{
    Rows inputs;
    for (const int column : columns) {
        const Column &about = m_columns[column];
        if (reportProgress)
            reportProgress(double(reading.inputColumns) / double(columns.size()));
        ++reading.inputColumns;
        if (about.kind == Kind::Numbers || about.kind == Kind::Truths) {
            requireFewEnough(reading.inputs.size() + 1, rows.size());
            reading.inputs << about.name;
            inputs.push_back(numbersOf(column, rows, mark));
            continue;
        }
        Categories values;
        std::vector<int> indices(rows.size());
        std::ranges::transform(rows, indices.begin(),
                               [&](int row) { return values.indexOf(text(row, column)); });
        if (values.names.size() > bounds::kInputs) {
            throw Error(Tr::tr("The column %1 has %2 different values, and each would be an input. "
                               "The limit is %3 inputs.")
                            .arg(quoted(about.name), QString::number(values.names.size()),
                                 QString::number(bounds::kInputs)));
        }
        // Two values need only one input, which is 0 for the second.
        const int count = values.names.size() == 2 ? 1 : int(values.names.size());
        requireFewEnough(reading.inputs.size() + count, rows.size());
        for (int value = 0; value < count; ++value) {
            reading.inputs << about.name + u'=' + values.names[value];
            std::ranges::transform(indices, std::back_inserter(inputs.emplace_back()),
                                   [value](int index) { return index == value ? 1 : 0; });
        }
    }
    reading.values = Matrix(int(rows.size()), int(inputs.size()));
    for (int input = 0; input < reading.values.columns(); ++input)
        std::ranges::copy(inputs[input], reading.values.column(input).begin());
}

void Table::readTarget(Reading &reading, int column, const std::vector<int> &rows,
                       const TableOptions &options) const
{
    const Kind kind = m_columns[column].kind;
    const bool isQuantity = options.targetKind == TargetKind::Detect
                                ? !looksLikeClasses(column)
                                : options.targetKind == TargetKind::Quantity;
    const bool hasNumbers = isQuantity || kind == Kind::Numbers || kind == Kind::Truths;
    const std::vector<double> numbers =
        hasNumbers ? numbersOf(column, rows, options.decimalMark) : std::vector<double>();
    if (isQuantity) {
        reading.labels = numbers;
        return;
    }
    Categories classes;
    std::array<QString, 2> truthNames; // as first written, so that "Yes" and "yes" are one class
    for (std::size_t index = 0; index < rows.size(); ++index) {
        QString name = kind == Kind::Numbers ? QString::number(numbers[index], 'g', 15)
                                             : text(rows[index], column);
        if (kind == Kind::Truths) {
            QString &first = truthNames[std::size_t(numbers[index])];
            name = first = first.isEmpty() ? name : first;
        }
        reading.labels.push_back(classes.indexOf(name));
    }
    reading.classes = classes.names;
    reading.isFirstClassHigh =
        hasNumbers && classes.names.size() == 2 && numbers.front() == std::ranges::max(numbers);
    // So many different words and numbers are probably a quantity with typos. This names the first.
    if (kind == Kind::Mixed && classes.names.size() > bounds::kClasses
        && options.targetKind == TargetKind::Detect)
        numbersOf(column, rows, options.decimalMark);
}

void Table::readOneHot(Reading &reading, const std::vector<int> &columns,
                       const std::vector<int> &rows) const
{
    Rows values;
    for (const int column : columns)
        values.push_back(numbersOf(column, rows, DecimalMark::Point));
    Categories classes;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto isHigh = [index](const std::vector<double> &column) {
            return column[index] == 1;
        };
        const auto isLow = [index](const std::vector<double> &column) {
            return column[index] == 0 || column[index] == -1;
        };
        const auto high = std::ranges::find_if(values, isHigh);
        if (high == values.end()
            || std::ranges::count_if(values, isLow) + 1 != std::ssize(values)) {
            throw Error(
                Tr::tr("Row %1: of several target columns, exactly one must be 1 and the others 0.")
                    .arg(m_records.line(m_firstRow + rows[index])));
        }
        reading.labels.push_back(classes.indexOf(m_columns[columns[high - values.begin()]].name));
    }
    reading.classes = classes.names;
    reading.isOneHot = true;
}

Reading Table::read(const TableOptions &options, const ReportProgress &reportProgress) const
{
    const QStringList targetNames = targetsFor(options);
    std::vector<int> used;
    for (const QString &name : inputsFor(options) + targetNames) {
        if (std::ranges::contains(used, indexOf(name)))
            throw Error(Tr::tr("The column %1 is used twice.").arg(quoted(name)));
        used.push_back(indexOf(name));
    }
    const std::vector<int> inputs(used.begin(), used.end() - targetNames.size());
    const std::vector<int> targets(used.end() - targetNames.size(), used.end());
    if (inputs.empty())
        throw Error(Tr::tr("There is no column to use as an input."));
    if (targets.size() > 1 && options.targetKind == TargetKind::Quantity)
        throw Error(Tr::tr("Several target columns are one class, and cannot be a quantity."));
    requireFewEnough(std::ssize(inputs), rows());

    Reading reading{.target = targetNames.join(u',')};
    const std::vector<int> kept = completeRows(used, reading);
    readInputs(reading, inputs, kept, options.decimalMark, reportProgress);
    targets.size() > 1 ? readOneHot(reading, targets, kept)
                       : readTarget(reading, targets.front(), kept, options);
    for (int column = 0; column < width(); ++column) {
        // An empty column with no name is only a gap, and is not worth listing.
        const Column &about = m_columns[column];
        if (!std::ranges::contains(used, column) && (about.isNamed || about.kind != Kind::Empty))
            reading.omittedColumns.push_back({about.name, whyLeftOut(about, options)});
    }
    if (options.targets.isEmpty())
        reading.suggestedTarget = suggestTarget(reading);
    return reading;
}

} // namespace plab
