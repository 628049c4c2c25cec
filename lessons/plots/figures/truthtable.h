#pragma once

// The table of training rows, with the network's output for each. Inputs and targets can be edited.

#include "lessons/plots/figures/tablefigure.h"

namespace plab {

class TruthTable : public TableFigure
{
public:
    using TableFigure::TableFigure;
    // Without the network's columns, to leave room for typing the data.
    static std::unique_ptr<Figure> ofDataAlone();

    QSize dimensions(const Snapshot &snapshot) const override;
    Cell cell(const Readout &readout, int row, int column) const override;
    QString caption(const Readout &readout) const override;
    double columnShare(const Snapshot &snapshot, int column) const override;
    std::optional<int> currentRow(const Readout &readout) const override;
    Setup withValues(const Readout &readout, std::span<const CellValue> values) const override;
    double nudgedValue(const Snapshot &snapshot, const CellValue &cell, int notches) const override;

private:
    enum class Kind { Number, Input, Feature, Hidden, Sum, Output, Target, Verdict };

    struct Column
    {

        Kind kind{};
        int index = 0;
    };

    std::vector<Column> columns(const Snapshot &snapshot) const;
    static QString heading(const Readout &readout, Column column);

    bool m_showsNetwork = true;
};

} // namespace plab
