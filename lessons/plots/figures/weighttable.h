#pragma once

// The table of weights: one row for each neuron, bias first, with a heading above each layer.

#include "lessons/plots/figures/tablefigure.h"

namespace plab {

class WeightTable : public TableFigure
{
public:
    using TableFigure::TableFigure;

    QSize dimensions(const Snapshot &snapshot) const override;
    Cell cell(const Readout &readout, int row, int column) const override;
    double columnShare(const Snapshot &snapshot, int column) const override;
    std::optional<int> currentRow(const Readout &readout) const override;
    Setup withValues(const Readout &readout, std::span<const CellValue> values) const override;
};

} // namespace plab
