#include "lessons/plots/figures/newrowtable.h"

#include "core/network/forward.h"
#include "lessons/base/tr.h"
#include "lessons/plots/drawing/legend.h"

#include <cmath>

namespace plab {
namespace {

// Until the user types a row, the first test row is shown, or else the first training row.
std::vector<double> rowOf(const Snapshot &snapshot)
{
    const Dataset::Source &source = snapshot.data().source();
    if (int(snapshot.view().newRow.size()) == snapshot.data().rawInputs())
        return snapshot.view().newRow;
    return (source.test.rows() > 0 ? source.test : source.training).inputs.row(0);
}

// An import names the 0/1 inputs of a text column "soil=clay", "soil=loam" and so on.
bool shareTextColumn(const Dataset &data, std::size_t one, std::size_t other)
{
    const std::vector<std::string> &names = data.source().inputNames;
    if (std::max(one, other) >= names.size())
        return false;
    const std::size_t sign = names[one].find('=', 1);
    return sign != std::string::npos && names[other].starts_with(names[one].substr(0, sign + 1));
}

} // namespace

const std::vector<NewRowTable::Extent> &NewRowTable::extents(const Snapshot &snapshot) const
{
    if (std::exchange(m_measured, snapshot.setup().data) == snapshot.setup().data)
        return m_extents;
    m_extents.clear();
    const Dataset::Source &source = snapshot.data().source();
    for (const auto part : {&Samples::inputs, &Samples::targets}) {
        for (int column = 0; column < (source.training.*part).columns(); ++column) {
            Extent extent = std::ranges::minmax((source.training.*part).column(column));
            for (int row = 0; row < source.test.rows(); ++row) {
                const double value = (source.test.*part)(row, column);
                extent = {std::min(extent.min, value), std::max(extent.max, value)};
            }
            m_extents.push_back(extent);
        }
    }
    return m_extents;
}

// Far means by a tenth of the data's range, or by half of the nearest value. The second catches a
// slip of the decimal mark, such as 1.2 for 1,200, where the data run from 300 to 5,000.
bool NewRowTable::isFarOutside(const Snapshot &snapshot, int input, double value) const
{
    const auto [low, high] = extents(snapshot)[input];
    const double nearest = std::clamp(value, low, high);
    return std::abs(value - nearest) > std::min((high - low) / 10, std::abs(nearest) / 2);
}

QString NewRowTable::quantityAnswer(const Readout &readout, std::vector<double> outputs) const
{
    const Dataset &data = readout.snapshot.data();
    for (int output = 0; output < data.outputs(); ++output)
        outputs[output] = data.inOwnUnits(outputs[output], output);
    if (outputs.size() > 1 || data.source().targetName.empty())
        return readout.format.tuple(outputs);
    // A prediction is rounded as the target's range would be to three digits. More would be noise.
    const auto [low, high] = extents(readout.snapshot).back();
    const double step = std::pow(10, std::floor(std::log10(high > low ? high - low : 1)) - 2);
    return readout.names().quantity(0) + " ≈ "
           + readout.format(step * std::round(outputs.front() / step));
}

QString NewRowTable::answer(const Readout &readout) const
{
    const Setup &setup = readout.snapshot.setup();
    const Matrix outputs = predict(
        setup.network, setup.data->inputMap().apply(Matrix::fromRows({rowOf(readout.snapshot)})));
    const std::optional<Coding> coding = setup.coding();
    if (!coding || !allFinite(outputs.values()))
        return quantityAnswer(readout, outputs.row(0));
    const int winner = classOf(outputs, 0, *coding);
    const NeuronId neuron{setup.network.depth() - 1, outputs.columns() > 1 ? winner : 0};
    const double output = outputs(0, neuron.index);
    // Cross-entropy trains a single sigmoid to give the probability of the high class.
    const Activation activation = setup.network.outputLayer().activation;
    if (activation == Activation::Softmax
        || (activation == Activation::Sigmoid && setup.training.loss == Loss::CrossEntropy)) {
        const bool isLowClass = outputs.columns() == 1 && winner == 0;
        return Tr::tr("%1, with a probability of %2")
            .arg(className(readout, winner),
                 readout.format.percent(isLowClass ? 1 - output : output));
    }
    return Tr::tr("%1, since %2 = %3")
        .arg(className(readout, winner), readout.names().neuron(neuron), readout.format(output));
}

QSize NewRowTable::dimensions(const Snapshot &snapshot) const
{
    return {2, snapshot.data().rawInputs() + 1};
}

Cell NewRowTable::cell(const Readout &readout, int row, int column) const
{
    if (row == 0)
        return {column == 0 ? Tr::tr("input") : Tr::tr("type a value"), Cell::Tone::Heading};
    const QString name = readout.names().rawInput(row - 1);
    if (column == 0)
        return {name};
    const double value = rowOf(readout.snapshot)[row - 1];
    return {.text = readout.format(value),
            .tone = isFarOutside(readout.snapshot, row - 1, value) ? Cell::Tone::Wrong
                                                                   : Cell::Tone::Plain,
            .value = value,
            .isEditable = true,
            .spoken = name};
}

QString NewRowTable::caption(const Readout &readout) const
{
    QString answered =
        Tr::tr("The network answers: %1").arg(readout.hides(Part::Outputs) ? "?" : answer(readout));
    const std::vector<double> row = rowOf(readout.snapshot);
    for (int input = 0; input < int(row.size()); ++input) {
        if (!isFarOutside(readout.snapshot, input, row[input]))
            continue;
        const auto [low, high] = extents(readout.snapshot)[input];
        return Tr::tr("%1. But %2 = %3 is far outside the data (%4 to %5), so do not rely on it.")
            .arg(answered, readout.names().rawInput(input), readout.format(row[input]),
                 readout.format(low), readout.format(high));
    }
    return answered;
}

std::optional<View> NewRowTable::viewWith(const Snapshot &snapshot,
                                          std::span<const CellValue> values) const
{
    View view = snapshot.view();
    view.newRow = rowOf(snapshot);
    for (const CellValue &cell : values) {
        // A row has only one of a text column's values.
        for (std::size_t other = 0; cell.value == 1 && other < view.newRow.size(); ++other) {
            if (shareTextColumn(snapshot.data(), cell.row - 1, other))
                view.newRow[other] = 0;
        }
        view.newRow[cell.row - 1] = cell.value;
    }
    return view;
}

} // namespace plab
