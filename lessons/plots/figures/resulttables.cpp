#include "lessons/plots/figures/resulttables.h"

#include "core/learning/decimal.h"
#include "core/network/reshape.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/plots/drawing/legend.h"

#include <cmath>
#include <numeric>

namespace plab {

namespace {

QString demandOf(const Readout &readout, int row)
{
    const Samples &samples = readout.snapshot.data().training();
    QString sum;
    for (int input = 1; input <= samples.inputs.columns(); ++input) {
        const double x = samples.inputs(row, input - 1);
        if (x == 0)
            continue;
        sum += x < 0 ? (sum.isEmpty() ? "−" : " − ") : (sum.isEmpty() ? "" : " + ");
        sum += (std::abs(x) == 1 ? "" : readout.format(std::abs(x)))
               + readout.names().weight({{0, 0}, input});
    }
    const Layer &layer = readout.snapshot.network().outputLayer();
    QString limit = "0";
    if (layer.hasBias && readout.notation.threshold)
        limit = readout.names().weight({});
    else if (layer.hasBias)
        sum += (sum.isEmpty() ? "" : " + ") + readout.names().weight({});
    const bool zeroIsHigh = layer.atZero == AtZero::High;
    const QString relation =
        samples.targets(row, 0) == 1 ? (zeroIsHigh ? " ≥ " : " > ") : (zeroIsHigh ? " < " : " ≤ ");
    return markup::asFormula((sum.isEmpty() ? "0" : sum) + relation + limit);
}

// The left side of a row's inequality, which a threshold is no part of.
double leftSideOf(const Readout &readout, int row)
{
    const double z = readout.shownOutput().sums(row, 0);
    return readout.notation.threshold ? decimalSum(z, -readout.shownNetwork()[{}]) : z;
}

// With more classes than this, the confusion matrix has narrow columns and a short corner label.
bool hasManyClasses(const Snapshot &snapshot)
{
    return classCountOf(snapshot.data()) > 3;
}

} // namespace

QSize InequalityTable::dimensions(const Snapshot &snapshot) const
{
    return {5, snapshot.data().rows() + 1};
}

double InequalityTable::columnShare(const Snapshot &, int column) const
{
    return std::array{0.6, 1.4, 2.2, 0.9, 0.45}[column];
}

Cell InequalityTable::cell(const Readout &readout, int tableRow, int column) const
{
    if (tableRow == 0)
        return {QStringList{Tr::tr("row"), readout.names().inputs() + " → $t$", Tr::tr("demands"),
                            Tr::tr("sum"), ""}[column],
                Cell::Tone::Heading};
    const Snapshot &snapshot = readout.snapshot;
    const Samples &samples = snapshot.data().training();
    const int row = tableRow - 1;
    const bool isKnown = !readout.hides(Part::Outputs);
    const bool holds = isKnown && readout.shownScore().right[row];
    const QStringList texts{readout.format.count(tableRow),
                            readout.format.tuple(samples.inputs.row(row)) + " → "
                                + readout.format(samples.targets(row, 0)),
                            demandOf(readout, row), readout.computed(leftSideOf(readout, row)),
                            !isKnown ? ""
                            : holds  ? "✓"
                                     : "✗"};
    const Cell::Tone unlit = column == 4 ? Cell::Tone::Wrong : Cell::Tone::Plain;
    return {.text = texts[column],
            .tone = holds ? Cell::Tone::Right : unlit,
            .focus = {.row = row},
            .isTinted = holds};
}

QSize CollapsedTable::dimensions(const Snapshot &snapshot) const
{
    return {snapshot.network().inputs() + 2, snapshot.data().outputs() + 1};
}

Cell CollapsedTable::cell(const Readout &readout, int row, int column) const
{
    const Network &network = readout.snapshot.network();
    if (row == 0) {
        return {column == 0   ? ""
                : column == 1 ? readout.names().bias()
                              : Tr::tr("from %1").arg(readout.names().source(0, column - 2)),
                Cell::Tone::Heading};
    }
    if (column == 0)
        return {readout.names().neuron({network.depth() - 1, row - 1})};
    if (readout.hides(Part::Outputs) || readout.hides(Part::Weights)
        || !readout.concealment.weights.empty())
        return {"?"};
    const WeightId id{{0, row - 1}, column - 1};
    const double weight = readout.notation.shown(id, collapsed(network)[id]);
    return {.text = readout.format(weight),
            .tone = Cell::Tone::Accent,
            .value = std::isfinite(weight) ? std::optional(weight) : std::nullopt};
}

const Matrix &ConfusionTable::counts(const Snapshot &snapshot) const
{
    if (std::exchange(m_counted, snapshot.results()) == snapshot.results())
        return m_counts;
    const Setup &setup = snapshot.setup();
    const bool hasTest = setup.data->test().rows() > 0;
    const Samples &samples = hasTest ? setup.data->test() : setup.data->training();
    const Matrix &outputs = (hasTest ? m_counted->testOutput : m_counted->output).outputs;
    const Coding coding = setup.coding().value_or(Coding::ZeroOne);
    m_counts = Matrix(classCountOf(*setup.data), classCountOf(*setup.data));
    for (int row = 0; row < samples.rows(); ++row)
        ++m_counts(classOf(samples.targets, row, coding), classOf(outputs, row, coding));
    return m_counts;
}

QSize ConfusionTable::dimensions(const Snapshot &snapshot) const
{
    return {classCountOf(snapshot.data()) + 1, classCountOf(snapshot.data()) + 1};
}

// A share of 1 has room for a number with decimals. A count needs less.
double ConfusionTable::columnShare(const Snapshot &snapshot, int column) const
{
    if (!hasManyClasses(snapshot))
        return column == 0 ? 1.25 : 1;
    if (column == 0)
        return 1.9;
    // Room for all the rows of the column's class keeps its width steady as the network learns.
    const Matrix &all = counts(snapshot);
    const std::vector<double> ofClass = all.row(column - 1);
    const double largest = std::max(std::reduce(ofClass.begin(), ofClass.end()),
                                    largestMagnitude(all.column(column - 1)));
    const auto characters = double(QLocale().toString(qint64(largest)).size());
    return std::max(0.25 + 0.16 * characters, 6.0 / classCountOf(snapshot.data()));
}

Cell ConfusionTable::cell(const Readout &readout, int row, int column) const
{
    // A class's mark still tells its column apart when there is no room for its name.
    if (row == 0 && hasManyClasses(readout.snapshot))
        return column == 0 ? Cell{Tr::tr("true ↓"), Cell::Tone::Heading}
                           : Cell{.text = className(readout, column - 1),
                                  .tone = Cell::Tone::Heading,
                                  .classMark = column - 1};
    if (row == 0)
        return {column == 0 ? Tr::tr("true ↓  guess →") : className(readout, column - 1),
                Cell::Tone::Heading};
    if (column == 0)
        return {.text = className(readout, row - 1), .classMark = row - 1};
    if (readout.hides(Part::Outputs))
        return {"?"};
    const double count = counts(readout.snapshot)(row - 1, column - 1);
    const Cell::Tone tone = count == 0      ? Cell::Tone::Muted
                            : row == column ? Cell::Tone::Right
                                            : Cell::Tone::Wrong;
    return {.text = readout.format.count(qint64(count)),
            .tone = tone,
            .value = count,
            .isTinted = row == column && count > 0};
}

QString ConfusionTable::caption(const Readout &readout) const
{
    const Dataset &data = readout.snapshot.data();
    const int held = data.test().rows();
    const QString rows = held > 0 && data.source().isValidation
                             ? Tr::tr("Counting the %Ln validation row(s)", nullptr, held)
                         : held > 0
                             ? Tr::tr("Counting the %Ln test row(s)", nullptr, held)
                             : Tr::tr("Counting the %Ln training row(s)", nullptr, data.rows());
    return hasManyClasses(readout.snapshot) ? Tr::tr("%1. Columns are guesses.").arg(rows) : rows;
}

} // namespace plab
