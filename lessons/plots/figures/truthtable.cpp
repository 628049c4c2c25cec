#include "lessons/plots/figures/truthtable.h"

#include "lessons/base/tr.h"
#include "lessons/content/setupedits.h"
#include "lessons/explain/narration.h"

#include <cmath>

namespace plab {

std::unique_ptr<Figure> TruthTable::ofDataAlone()
{
    auto table = std::make_unique<TruthTable>(PanelOptions());
    table->m_showsNetwork = false;
    return table;
}

std::vector<TruthTable::Column> TruthTable::columns(const Snapshot &snapshot) const
{
    constexpr int kMostHidden = 3;
    const Network &network = snapshot.network();
    const Dataset &data = snapshot.data();
    std::vector<Column> all{{Kind::Number}};
    const auto add = [&all](Kind kind, int count) {
        for (int index = 0; index < count; ++index)
            all.push_back({kind, index});
    };
    add(Kind::Input, data.rawInputs());
    if (!m_showsNetwork) {
        add(Kind::Target, data.outputs());
        return all;
    }
    for (int index = 0; index < int(data.source().features.size()) && data.rows() <= 16; ++index) {
        if (data.source().features[index] > Feature::X2)
            all.push_back({Kind::Feature, index});
    }
    if (network.depth() == 2
        && (own<TruthTableOptions>().hidden
            || (network.hiddenNeurons() <= kMostHidden
                && isHardLimiter(network.layer(0).activation))))
        add(Kind::Hidden, network.hiddenNeurons());
    if (!network.isEmpty()) {
        add(Kind::Sum, own<TruthTableOptions>().sums ? data.outputs() : 0);
        add(Kind::Output, data.outputs());
    }
    add(Kind::Target, data.outputs());
    add(Kind::Verdict, snapshot.score().correct ? 1 : 0);
    return all;
}

QSize TruthTable::dimensions(const Snapshot &snapshot) const
{
    return {int(columns(snapshot).size()), snapshot.data().rows() + 1};
}

double TruthTable::columnShare(const Snapshot &snapshot, int column) const
{
    const bool isSmall = snapshot.data().rows() <= 16;
    switch (columns(snapshot)[column].kind) {
    case Kind::Number: return isSmall ? 0.7 : 0.8;
    case Kind::Verdict: return 0.5;
    case Kind::Input: return isSmall ? 0.7 : 1;
    case Kind::Hidden:
    case Kind::Output: return isHardLimiter(snapshot.network().layer(0).activation) ? 0.7 : 1.15;
    default: return 1;
    }
}

std::optional<int> TruthTable::currentRow(const Readout &readout) const
{
    return readout.activeRow() ? std::optional(*readout.activeRow() + 1) : std::nullopt;
}

QString TruthTable::heading(const Readout &readout, Column column)
{
    const Names names = readout.names();
    // Scaled targets are shown in the data's own units, so their columns are not called y and t.
    const bool isScaled = readout.snapshot.data().source().standardiseTargets;
    const NeuronId output{readout.snapshot.network().depth() - 1, column.index};
    switch (column.kind) {
    case Kind::Number: return Tr::tr("row");
    case Kind::Input: return names.rawInput(column.index);
    case Kind::Feature: return names.source(0, column.index);
    case Kind::Hidden: return names.neuron({0, column.index});
    case Kind::Sum: return names.sum(output);
    case Kind::Output: return isScaled ? Tr::tr("predicted") : names.neuron(output);
    case Kind::Target: return isScaled ? names.quantity(column.index) : names.target(column.index);
    case Kind::Verdict: break;
    }
    return {};
}

// Outputs that all show as the midpoint would get ticks and crosses for no visible reason.
static QString toldFrom(double midpoint, double output, NumberFormat format)
{
    const auto rounded = [&format](double value) {
        return std::round(value * std::pow(10, format.decimals));
    };
    const int most = std::min(format.decimals + 3, NumberFormat::kMostDecimals);
    while (output != midpoint && format.decimals < most && rounded(output) == rounded(midpoint))
        ++format.decimals;
    return (output == midpoint || rounded(output) != rounded(midpoint) ? ""
            : output < midpoint                                        ? "< "
                                                                       : "> ")
           + format(rounded(output) == rounded(midpoint) ? midpoint : output);
}

Cell TruthTable::cell(const Readout &readout, int tableRow, int tableColumn) const
{
    const Snapshot &snapshot = readout.snapshot;
    const Column column = columns(snapshot)[tableColumn];
    const int row = tableRow - 1;
    Cell cell{.spoken = heading(readout, column)};
    if (column.kind == Kind::Hidden || column.kind == Kind::Output)
        cell.focus.neuron = {column.kind == Kind::Hidden ? 0 : snapshot.network().depth() - 1,
                             column.index};
    if (row < 0)
        return {.text = cell.spoken,
                .tone = Cell::Tone::Heading,
                .focus = cell.focus,
                .isNeuronName = column.kind == Kind::Hidden};

    cell.focus.row = row;
    cell.isTinted = row == readout.activeRow();
    const bool isKnown = !readout.hides(Part::Outputs) && snapshot.hasReached(row);
    const auto given = [&](double value, bool isEditable) {
        cell.text = readout.format(value);
        cell.value = value;
        cell.isEditable = isEditable;
    };
    // While the perceptron goes through few rows, each shows what its own turn in this epoch gave.
    const bool isByTurns = readout.guess() && snapshot.data().rows() <= kFewRows;
    const RowTurn *turn = isByTurns ? snapshot.turnInEpoch(row) : nullptr;
    const LayerValues &output = turn ? turn->values.back() : readout.shownOutput();
    const int at = turn ? 0 : row;
    if (isByTurns && !turn
        && (column.kind == Kind::Sum || column.kind == Kind::Output
            || column.kind == Kind::Verdict)) {
        cell.spoken = Tr::tr("%1, not its turn yet").arg(cell.spoken);
        return cell;
    }
    const auto computed = [&](double value, bool isShown) {
        cell.text = readout.computed(value, isShown);
        cell.value = isShown && std::isfinite(value) ? std::optional(value) : std::nullopt;
    };
    const Samples &raw = snapshot.data().source().training;
    switch (column.kind) {
    case Kind::Number:
        cell.text = readout.format.count(row + 1);
        cell.tone = Cell::Tone::Muted;
        break;
    case Kind::Input:
        given(raw.inputs(row, column.index), readout.concealment.permissions.inputs);
        break;
    case Kind::Feature: given(snapshot.data().training().inputs(row, column.index), false); break;
    case Kind::Hidden:
        computed(snapshot.valuesAt(row)[0].outputs(0, column.index),
                 isKnown
                     || (row == snapshot.activeRow() && snapshot.pace() == Pace::Neuron
                         && snapshot.hasComputed({0, column.index})
                         && !readout.hides(Part::Outputs)));
        break;
    case Kind::Sum: computed(output.sums(at, column.index), isKnown); break;
    case Kind::Output:
        computed(snapshot.data().inOwnUnits(output.outputs(at, column.index), column.index),
                 isKnown);
        if (const std::optional<Coding> coding = snapshot.setup().coding(); coding && cell.value)
            cell.text = toldFrom((lowValue(*coding) + 1) / 2, *cell.value, readout.format);
        break;
    case Kind::Target:
        given(raw.targets(row, column.index), readout.concealment.permissions.targets);
        if (const std::optional<Coding> coding = snapshot.setup().coding();
            coding && raw.targets.columns() == 1)
            cell.classMark = classOf(raw.targets, row, *coding);
        break;
    case Kind::Verdict:
        if (const bool isRight = turn ? !turn->isWrong : readout.shownScore().right[row]; isKnown) {
            cell.text = isRight ? "✓" : "✗";
            cell.tone = isRight ? Cell::Tone::Right : Cell::Tone::Wrong;
            cell.spoken = verdictWord(isRight);
        }
        break;
    }
    return cell;
}

QString TruthTable::caption(const Readout &readout) const
{
    const Snapshot &snapshot = readout.snapshot;
    if (snapshot.network().isEmpty() || !m_showsNetwork)
        return {};
    const bool isShown = readout.showsScore();
    const QString loss = readout.computed(snapshot.score().loss, isShown);
    if (snapshot.data().source().standardiseTargets)
        return Tr::tr("Loss %1, on the scaled target").arg(loss);
    if (!snapshot.score().correct)
        return Tr::tr("Loss %1").arg(loss);
    const QString correct = isShown ? readout.format.count(*snapshot.score().correct) : "?";
    const QString rows = readout.format.count(snapshot.data().rows());
    if (readout.guess() && snapshot.data().rows() <= kFewRows)
        return Tr::tr("Each row at its turn. The weights now get %1 of %2 right.")
            .arg(correct, rows);
    if (readout.showsUpdate())
        return Tr::tr("Before the update. Held still after it: %1 of %2 right").arg(correct, rows);
    if (snapshot.setup().training.goesRowByRow())
        return Tr::tr("With the weights held still: %1 of %2 right").arg(correct, rows);
    if (isHardLimiter(snapshot.network().outputLayer().activation))
        return Tr::tr("%1 of %2 right").arg(correct, rows);
    return Tr::tr("%1 of %2 right, loss %3").arg(correct, rows, loss);
}

Setup TruthTable::withValues(const Readout &readout, std::span<const CellValue> values) const
{
    const Snapshot &snapshot = readout.snapshot;
    const std::vector<Column> all = columns(snapshot);
    Samples rows = snapshot.data().source().training;
    for (const CellValue &cell : values) {
        const Column column = all[cell.column];
        (column.kind == Kind::Input ? rows.inputs : rows.targets)(cell.row - 1, column.index) =
            cell.value;
    }
    return rows == snapshot.data().source().training ? snapshot.setup()
                                                     : withRows(snapshot.setup(), std::move(rows));
}

double TruthTable::nudgedValue(const Snapshot &snapshot, const CellValue &cell, int notches) const
{
    const std::optional<Coding> coding = snapshot.setup().coding();
    if (!coding || columns(snapshot)[cell.column].kind != Kind::Target || notches == 0)
        return TableFigure::nudgedValue(snapshot, cell, notches);
    return notches > 0 ? 1 : lowValue(*coding);
}

} // namespace plab
