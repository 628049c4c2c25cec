#include "lessons/plots/figures/newrowtable.h"

#include "core/network/forward.h"
#include "lessons/base/tr.h"
#include "lessons/plots/drawing/legend.h"

namespace plab {
namespace {

// Until one is typed, a row that the network has not been trained on, if there is any.
std::vector<double> rowOf(const Snapshot &snapshot)
{
    const Dataset::Source &source = snapshot.data().source();
    if (int(snapshot.view().newRow.size()) == snapshot.data().rawInputs())
        return snapshot.view().newRow;
    return (source.test.rows() > 0 ? source.test : source.training).inputs.row(0);
}

QString answerOf(const Readout &readout)
{
    const Setup &setup = readout.snapshot.setup();
    const Matrix outputs = predict(
        setup.network, setup.data->inputMap().apply(Matrix::fromRows({rowOf(readout.snapshot)})));
    std::vector<double> values = outputs.row(0);
    const std::optional<Coding> coding = setup.coding();
    if (!coding || !allFinite(values)) {
        for (int output = 0; output < outputs.columns(); ++output)
            values[output] = setup.data->inOwnUnits(values[output], output);
        return values.size() > 1 || setup.data->source().targetName.empty()
                   ? readout.format.tuple(values)
                   : readout.names().quantity(0) + " = " + readout.format(values.front());
    }
    const int winner = classOf(outputs, 0, *coding);
    const NeuronId neuron{setup.network.depth() - 1, values.size() > 1 ? winner : 0};
    return Tr::tr("%1, since %2 = %3")
        .arg(className(readout, winner), readout.names().neuron(neuron),
             readout.format(values[neuron.index]));
}

} // namespace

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
    return {.text = readout.format(value), .value = value, .isEditable = true, .spoken = name};
}

QString NewRowTable::caption(const Readout &readout) const
{
    return Tr::tr("The network answers: %1")
        .arg(readout.hides(Part::Outputs) ? "?" : answerOf(readout));
}

std::optional<View> NewRowTable::viewWith(const Snapshot &snapshot,
                                          std::span<const CellValue> values) const
{
    View view = snapshot.view();
    view.newRow = rowOf(snapshot);
    for (const CellValue &cell : values)
        view.newRow[cell.row - 1] = cell.value;
    return view;
}

} // namespace plab
