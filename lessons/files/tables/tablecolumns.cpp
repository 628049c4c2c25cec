// What each column of a table holds, and which of them its owner meant as target and inputs.
#include "lessons/files/tables/table.h"

#include "lessons/base/bounds.h"
#include "lessons/base/tr.h"

#include <QRegularExpression>

#include <cmath>
#include <set>
#include <span>

namespace plab {
namespace {

// Rows spread over the whole table, which are enough to tell a column's kind.
constexpr int kRowsSampled = 2000;

// In lower case, with "PassengerId" and "passenger_id" both as "passenger id".
QString wordsOf(const QString &name)
{
    static const QRegularExpression gap(R"((?<=\p{Ll})(?=\p{Lu})|[_.\-:/]+)");
    return name.left(100).replace(gap, " ").simplified().toLower();
}

bool namesAnIdentifier(const QString &name)
{
    static const QRegularExpression pattern(
        R"((^| )(id|uid|uuid)$|^id |^(unnamed 0|row ?names?|编号|序号|学号)$)");
    return wordsOf(name).contains(pattern);
}

// These names can also belong to a measurement, so the column's values are checked too.
bool couldNameAnIdentifier(const QString &name)
{
    static const QRegularExpression pattern(
        R"(^(#|n[°º]|index|idx|row|sno|sn|obs|observation|case|sample|specimen|subject|patient|student|participant|person|customer|respondent|record|instance|item|entry|serial)$)"
        R"(|(^| )(no|nr|num|number|code|key|#)$|nummer$|^número$|[a-z]{3}id$)");
    return wordsOf(name).contains(pattern);
}

bool namesAClass(const QString &name)
{
    static const QRegularExpression pattern(
        R"(\b(class|label|digit|letter|type|kind|category|species|group|klasse|art|clase|tipo)\b|类别)");
    return wordsOf(name).contains(pattern);
}

// How strongly a column's name says that it is the target, from weakest to strongest.
enum class Hint { None, Class, Outcome, Target };

Hint hintIn(const QString &name)
{
    static const QRegularExpression target(R"(^(target|label|class|class label|ziel|标签)$)");
    static const QRegularExpression outcome(
        R"(^(outcome|output|result|response|diagnosis|survived|pass(ed)?|churn|admit(ted)?)"
        R"(|(sale )?price|salary|score|mpg|ergebnis|preis|resultado|precio|结果)$)");
    return wordsOf(name).contains(target)    ? Hint::Target
           : wordsOf(name).contains(outcome) ? Hint::Outcome
           : namesAClass(name)               ? Hint::Class
                                             : Hint::None;
}

bool namesAQuantity(const QString &name)
{
    static const QRegularExpression pattern(
        R"(\b(score|marks?|points|price|count|age|punkte|preis|precio)\b|分数|成绩)");
    return wordsOf(name).contains(pattern);
}

// A word or two among numbers are typos, which must be reported. A column with more words, or with
// codes such as "PC 17599", is not a column of numbers.
bool areTypos(const std::vector<std::string_view> &words, int numbers)
{
    static const QRegularExpression code(R"(^[A-HJ-NP-Z].*\d)");
    const bool areCodes = std::ranges::all_of(
        words, [](std::string_view word) { return toText(word).contains(code); });
    const int count = int(words.size());
    const bool areSlips =
        count <= std::min(2, numbers) && !areCodes && (count < 2 || words[0] != words[1]);
    return 19 * count <= numbers || areSlips;
}

std::optional<double> valueOf(const CellNumber &number)
{
    return number.withPoint ? number.withPoint : number.withComma;
}

bool isWhole(double value)
{
    return value == std::floor(value);
}

// 1, 2, 3, perhaps with a few rows deleted.
bool countsRows(const std::vector<double> &values)
{
    return std::ranges::adjacent_find(values, std::greater_equal()) == values.end()
           && values.front() >= 0 && values.back() - values.front() < 1.25 * double(values.size());
}

// Serial numbers are long, seldom repeat and are not round, unlike prices or incomes.
bool areSerialNumbers(std::vector<double> values, double least)
{
    const auto round =
        std::ranges::count_if(values, [](double value) { return std::fmod(value, 10) == 0; });
    std::ranges::sort(values);
    const double median = values[values.size() / 2];
    const auto repeats = values.end() - std::unique(values.begin(), values.end());
    return median >= least && 6 * repeats < std::ssize(values) && 2 * round < std::ssize(values);
}

} // namespace

bool Table::isMissingAt(int row, int column) const
{
    return m_columns[column].kind == Kind::Numbers ? isMissingNumber(cell(row, column))
                                                   : isMissing(cell(row, column));
}

void Table::findKinds(int firstRow)
{
    firstRow = std::min(firstRow, m_endRow - 1);
    for (int column = 0; column < width(); ++column) {
        int seen = 0;
        int numbers = 0;
        std::vector<std::string_view> words;
        for (int row = firstRow; row < m_endRow;
             row += 1 + (m_endRow - firstRow) / kRowsSampled, ++seen) {
            const std::string_view text = m_records.cell(row, column);
            if (text == kUncomputed || m_records.number(row, column).isNumber())
                ++numbers;
            else if (!isMissing(text))
                words.push_back(text);
        }
        if (numbers > 0)
            std::erase_if(words, isMissingNumber);
        const bool areTruths = std::ranges::all_of(
            words, [](std::string_view word) { return readTruth(word).has_value(); });
        m_columns[column].kind = numbers > 0
                                     ? (areTypos(words, numbers) ? Kind::Numbers : Kind::Mixed)
                                 : words.empty() ? Kind::Empty
                                 : areTruths     ? Kind::Truths
                                                 : Kind::Text;
        m_columns[column].isSparse = 2 * (numbers + std::ssize(words)) < seen;
    }
}

void Table::findRoles()
{
    m_oneHot = findOneHot();
    for (int column = 0; column < width(); ++column) {
        m_columns[column].isSplit = isSplit(column);
        m_columns[column].isIdentifier = isIdentifier(column);
        m_columns[column].isConstant = isConstant(column);
    }
}

// A column named "test" is not one, because it often holds the result of a medical test.
bool Table::isSplit(int column) const
{
    static const QRegularExpression flagName(R"(^(train|is (train|test))$)");
    static const QRegularExpression part(R"(^(train(ing)?|test(ing)?|val(id(ation)?)?)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const Column &about = m_columns[column];
    const bool isFlag = wordsOf(about.name).contains(flagName) && !m_oneHot.contains(about.name);
    for (int row = 0; row < rows(); ++row) {
        const std::string_view value = cell(row, column);
        if (!(isFlag && (readTruth(value) || value == "0" || value == "1"))
            && !text(row, column).contains(part))
            return false;
    }
    return true;
}

// In a truth table a constant number may be deliberate, as an output or a bias, so it is kept.
bool Table::isConstant(int column) const
{
    constexpr int kLongestTruthTable = 16;
    const bool couldBeMeant = m_columns[column].kind != Kind::Text && rows() <= kLongestTruthTable;
    for (int row = 1; row < rows(); ++row) {
        if (cell(row, column) != cell(0, column))
            return false;
    }
    return rows() > 1 && !couldBeMeant;
}

bool Table::isIdentifier(int column) const
{
    const Column &about = m_columns[column];
    const bool hasHeader = std::ranges::any_of(m_columns, &Column::isNamed);
    if (about.kind == Kind::Empty || about.kind == Kind::Truths)
        return false;
    // pandas and R give their rows' names no heading.
    if (namesAnIdentifier(about.name) || (column == 0 && hasHeader && !about.isNamed))
        return true;
    if (about.kind != Kind::Numbers) {
        std::set<std::string_view> distinct;
        const int count = std::min(rows(), kRowsSampled);
        for (int row = 0; row < count; ++row)
            distinct.insert(cell(row, column));
        const bool areAllNew = count > 3 && 10 * std::ssize(distinct) > 9 * count;
        const bool areMostlyNew = about.kind == Kind::Text && distinct.size() > bounds::kClasses
                                  && 2 * std::ssize(distinct) > count;
        // A short table, such as one of the ten digits, may have only one row for each class.
        const bool couldBeClasses =
            column + 1 == width()
            && (count <= 10 || about.kind == Kind::Mixed || hintIn(about.name) != Hint::None);
        return (areAllNew || areMostlyNew) && !couldBeClasses;
    }
    // With no name to go by, only the first column is suspected, and only in a table of some
    // length.
    if (about.isNamed ? !couldNameAnIdentifier(about.name) || column + 1 == width()
                      : column > 0 || rows() < 5)
        return false;
    std::vector<double> values;
    for (int row = 0; row < rows(); ++row) {
        const std::optional<double> value = valueOf(number(row, column));
        if (!value || !isWhole(*value))
            return false;
        values.push_back(*value);
    }
    if (about.isNamed)
        return countsRows(values) || areSerialNumbers(values, std::max(100, rows() / 3));
    return (countsRows(values) && values.front() <= 1) || areSerialNumbers(values, 100'000);
}

QStringList Table::findOneHot() const
{
    std::vector<int> ones(rows());
    std::vector<bool> isComplete(rows(), true);
    QStringList names;
    // The first column is left as an input.
    for (int column = width() - 1; column > 0; --column) {
        const Kind kind = m_columns[column].kind;
        if (kind != Kind::Numbers && kind != Kind::Truths)
            return {};
        bool isDone = !names.isEmpty();
        for (int row = 0; row < rows(); ++row) {
            isComplete[row] = isComplete[row] && !isMissingAt(row, column);
            if (!isComplete[row])
                continue;
            const std::optional<double> value = kind == Kind::Truths
                                                    ? readTruth(cell(row, column)) == true
                                                    : valueOf(number(row, column));
            ones[row] += value == 1 ? 1 : 0;
            if (ones[row] > 1 || !value || (*value != 0 && std::abs(*value) != 1))
                return {};
            isDone = isDone && ones[row] == 1;
        }
        names.prepend(m_columns[column].name);
        if (isDone)
            return names;
    }
    return {};
}

// Numbers are classes if they are a few small codes that recur. Ten exam scores are few too, but
// they are neither small nor repeated.
bool Table::looksLikeClasses(int column) const
{
    const Column &about = m_columns[column];
    if (about.kind != Kind::Numbers || m_records.origin.declaredClasses.contains(about.name))
        return true;
    std::set<double> distinct;
    int count = 0;
    for (int row = 0; row < rows(); ++row) {
        const std::optional<double> value = valueOf(number(row, column));
        if (!value)
            continue;
        ++count;
        distinct.insert(*value);
        if (!isWhole(*value) || distinct.size() > bounds::kClasses)
            return false;
    }
    const int kinds = int(distinct.size());
    if (kinds <= 2 || namesAClass(about.name))
        return true;
    const double largest = std::max(-*distinct.begin(), *distinct.rbegin());
    const bool areCodes = largest <= 3 || (largest <= bounds::kClasses && 2 * kinds <= count);
    return !namesAQuantity(about.name) && (areCodes || (kinds <= 10 && 10 * kinds <= count));
}

bool Table::hasRecurringClasses(int column) const
{
    std::set<std::string_view> distinct;
    for (int row = 0; row < rows() && distinct.size() <= bounds::kClasses; ++row) {
        if (!isMissingAt(row, column))
            distinct.insert(cell(row, column));
    }
    return distinct.size() > 1 && distinct.size() <= bounds::kClasses
           && 2 * std::ssize(distinct) <= rows() && looksLikeClasses(column);
}

int Table::usualTarget() const
{
    const auto couldBeTarget = [](const Column &column) {
        // A mostly empty column is a note beside the table, unless it is named and holds numbers.
        return !column.isIdentifier && !column.isConstant && !column.isSplit
               && !(column.isSparse && (column.kind != Kind::Numbers || !column.isNamed));
    };
    int last = width() - 1;
    while (last > 0 && !couldBeTarget(m_columns[last]))
        --last;
    if (last == 0)
        return width() - 1;
    const QString &lastName = m_columns[last].name;
    if (hintIn(lastName) != Hint::None || namesAQuantity(lastName))
        return last;
    // Beside a column named "x", one named "y" is a coordinate.
    const bool hasX = std::ranges::any_of(
        m_columns, [](const Column &column) { return wordsOf(column.name) == "x"; });
    for (int column = 0; column < last; ++column) {
        const Column &about = m_columns[column];
        const QString name = wordsOf(about.name);
        const bool isPlainTarget = hintIn(about.name) == Hint::Target || (name == "y" && !hasX);
        // A "label" whose values do not recur may only name the rows.
        const bool mayBeQuantity = about.kind == Kind::Numbers && (name == "y" || name == "target");
        if (isPlainTarget && couldBeTarget(about) && (mayBeQuantity || hasRecurringClasses(column)))
            return column;
    }
    return last;
}

int Table::indexOf(const QString &name) const
{
    const auto found = std::ranges::find(m_columns, composed(name).simplified(), &Column::name);
    if (found != m_columns.end())
        return int(found - m_columns.begin());
    QStringList names;
    for (const Column &column : std::span(m_columns).first(std::min(width(), 30)))
        names << column.name;
    throw Error(
        Tr::tr("There is no column %1. The columns are: %2.").arg(quoted(name), names.join(", ")));
}

QStringList Table::targetsFor(const TableOptions &options) const
{
    QStringList names;
    for (const QString &name : options.targets)
        names << m_columns[indexOf(name)].name;
    if (!names.isEmpty())
        return names;
    // Two one-hot columns look just like a truth table for NOT, so it takes three.
    return m_oneHot.size() > 2 ? m_oneHot : QStringList(m_columns[usualTarget()].name);
}

// Whether the column could be an input, leaving aside whether it holds numbers or text.
bool Table::isUsualInput(const Column &column, const QStringList &targets) const
{
    return !targets.contains(column.name) && !column.isSparse && !column.isIdentifier
           && !column.isConstant && !column.isSplit
           && !(m_oneHot.size() > 2 && m_oneHot.contains(column.name));
}

QStringList Table::inputsFor(const TableOptions &options) const
{
    if (options.inputs)
        return *options.inputs;
    const QStringList targets = targetsFor(options);
    const bool hasNumbers = std::ranges::any_of(m_columns, [&](const Column &column) {
        return isUsualInput(column, targets) && column.kind == Kind::Numbers;
    });
    QStringList names;
    QStringList counting;
    for (const Column &column : m_columns) {
        if (isUsualInput(column, targets)
            && (!hasNumbers || column.kind == Kind::Numbers || column.kind == Kind::Truths))
            names << column.name;
        else if (column.isIdentifier && column.kind == Kind::Numbers
                 && !targets.contains(column.name) && !namesAnIdentifier(column.name))
            counting << column.name;
    }
    // A column that counts is meant as the input if there is no other.
    return names.isEmpty() ? counting : names;
}

QString Table::whyLeftOut(const Column &column, const TableOptions &options) const
{
    if (column.kind == Kind::Empty)
        return Tr::tr("It is empty.");
    if (column.isIdentifier)
        return Tr::tr("It is an identifier, such as a name or a row number.");
    if (column.isSplit)
        return Tr::tr("It only marks rows for training or testing.");
    if (column.isSparse)
        return Tr::tr("Most of its cells are empty.");
    if (column.isConstant)
        return Tr::tr("It is the same in every row.");
    if (options.inputs)
        return Tr::tr("It was not chosen.");
    if (m_oneHot.size() > 2 && m_oneHot.contains(column.name))
        return Tr::tr("It is one of the last columns, which together give a class.");
    return column.kind == Kind::Mixed
               ? Tr::tr("It mixes words and numbers.")
               : Tr::tr("It holds text. Choose it to get a 0/1 input for each value.");
}

QStringList Table::suggestTarget(const Reading &reading) const
{
    if (m_oneHot.size() == 2)
        return m_oneHot;
    if (reading.isOneHot)
        return {};
    const Column &target = m_columns[indexOf(reading.target)];
    const bool isClass = !reading.classes.isEmpty() && reading.classes.size() <= bounds::kClasses;
    // In a table with no header, small whole numbers at the end may be just another measurement.
    const bool isDoubtful = !isClass || (!target.isNamed && target.kind == Kind::Numbers);
    const bool endsInNames = m_columns.back().isIdentifier && m_columns.back().kind == Kind::Text;
    const int first =
        int(std::ranges::find(m_columns, false, &Column::isIdentifier) - m_columns.begin());
    // A telling name counts most, then the first place, then text. A count such as "rooms" looks
    // like a class too, so other numbers are never offered.
    const auto rankOf = [&](int column) {
        const Column &about = m_columns[column];
        const Hint hint = hintIn(about.name);
        const bool hasClasses = hasRecurringClasses(column);
        const bool isText = about.kind != Kind::Numbers;
        if (hint > hintIn(target.name) && (hasClasses || (hint > Hint::Class && !isText)))
            return 3 + int(hint);
        if (hint != Hint::None && hasClasses && !isClass)
            return 3;
        if (column == first && isDoubtful
            && (hasClasses ? isText || !isClass : endsInNames && !isText))
            return 2;
        return hasClasses && isText && !isClass ? 1 : 0;
    };
    QStringList best;
    int bestRank = 0;
    for (int column = 0; column < width(); ++column) {
        const int rank = isUsualInput(m_columns[column], {target.name}) ? rankOf(column) : 0;
        if (rank > bestRank) {
            best = {m_columns[column].name};
            bestRank = rank;
        }
    }
    return best;
}

} // namespace plab
