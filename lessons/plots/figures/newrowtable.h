#pragma once

#include "lessons/plots/figures/tablefigure.h"

namespace plab {

// A row of inputs to type, which is no part of the data, and the network's answer to it.
class NewRowTable : public TableFigure
{
public:
    using TableFigure::TableFigure;

    QSize dimensions(const Snapshot &snapshot) const override;
    Cell cell(const Readout &readout, int row, int column) const override;
    QString caption(const Readout &readout) const override;
    double columnShare(const Snapshot &, int) const override { return 1; }
    std::optional<View> viewWith(const Snapshot &snapshot,
                                 std::span<const CellValue> values) const override;
};

} // namespace plab
