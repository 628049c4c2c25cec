#include "lessons/plots/figures/weighttable.h"

#include "lessons/base/tr.h"

namespace plab {

namespace {

// The neuron in a row of the table. For a layer's heading, the index is −1.
NeuronId neuronOfRow(const Network &network, int row)
{
    int layer = 0;
    while (row > network.layer(layer).neurons)
        row -= network.layer(layer++).neurons + 1;
    return {layer, row - 1};
}

// The table has a column for the biases unless no layer has any.
int inputOfColumn(const Network &network, int column)
{
    return std::ranges::any_of(network.layers(), &Layer::hasBias) ? column - 1 : column;
}

QString heading(const Readout &readout, int layer, int input)
{
    if (input == 0)
        return readout.names().bias();
    const Setup &setup = readout.snapshot.setup();
    const Dataset::Source &source = setup.data->source();
    if (setup.network.neurons().size() == 1 && source.features.empty() && source.inputNames.empty())
        return readout.names().weight({{0, 0}, input});
    return Tr::tr("from %1").arg(readout.names().source(layer, input - 1));
}

} // namespace

QSize WeightTable::dimensions(const Snapshot &snapshot) const
{
    const Network &network = snapshot.network();
    QSize size(0, 0);
    for (int layer = 0; layer < network.depth(); ++layer)
        size = {std::max(size.width(), network.inputsOf(layer) + 2),
                size.height() + network.layer(layer).neurons + 1};
    return size - QSize(inputOfColumn(network, 1), 0);
}

double WeightTable::columnShare(const Snapshot &snapshot, int column) const
{
    return column > 0 ? 1 : snapshot.network().depth() > 2 ? 0.7 : 0.45;
}

std::optional<int> WeightTable::currentRow(const Readout &readout) const
{
    const Snapshot &snapshot = readout.snapshot;
    const std::optional<NeuronId> neuron = snapshot.walkingNeuron();
    if (!neuron)
        return std::nullopt;
    int row = neuron->index + 1;
    for (int layer = 0; layer < neuron->layer; ++layer)
        row += snapshot.network().layer(layer).neurons + 1;
    return row;
}

Cell WeightTable::cell(const Readout &readout, int row, int column) const
{
    const Snapshot &snapshot = readout.snapshot;
    const Network &network = snapshot.network();
    const WeightId id{neuronOfRow(network, row), inputOfColumn(network, column)};
    const bool isUsed = column == 0 || network.contains(WeightId{{id.neuron.layer, 0}, id.input});
    if (id.neuron.index < 0)
        return {column > 0 && isUsed ? heading(readout, id.neuron.layer, id.input) : "",
                Cell::Tone::Heading};
    if (!isUsed)
        return {};
    const bool isWalking = id.neuron == snapshot.walkingNeuron();
    if (column == 0)
        return {.text = readout.names().weightRow(id.neuron),
                .focus = {id.neuron},
                .isTinted = isWalking,
                .isNeuronName = true};

    Cell cell{.text = readout.weight(id),
              .focus = Focus::on(id),
              .isTinted = isWalking,
              .spoken = readout.names().weightInWords(id)};
    if (readout.concealment.hides(id))
        return cell;
    cell.value = readout.notation.shown(id, network[id]);
    cell.isEditable = readout.concealment.permissions.allows(id);
    if (!cell.isEditable)
        cell.spoken = Tr::tr("%1, locked").arg(cell.spoken);
    if (const QString change = readout.changingWeight(id); change != cell.text) {
        cell.tone = Cell::Tone::Accent;
        cell.text = change;
    }
    return cell;
}

Setup WeightTable::withValues(const Readout &readout, std::span<const CellValue> values) const
{
    Setup setup = readout.snapshot.setup();
    for (const CellValue &cell : values) {
        const WeightId id{neuronOfRow(setup.network, cell.row),
                          inputOfColumn(setup.network, cell.column)};
        setup.network[id] = readout.notation.shown(id, cell.value);
    }
    return setup;
}

} // namespace plab
