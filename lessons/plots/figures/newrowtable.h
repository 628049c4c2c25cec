#pragma once

// The panel "Try a new row": the user types inputs that are not part of the data, and sees the
// network's answer.

#include "lessons/plots/figures/tablefigure.h"

#include <algorithm>

namespace plab {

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

private:
    using Extent = std::ranges::min_max_result<double>;

    // Of each input and then each target, over all rows.
    const std::vector<Extent> &extents(const Snapshot &snapshot) const;
    bool isFarOutside(const Snapshot &snapshot, int input, double value) const;
    QString answer(const Readout &readout) const;
    QString quantityAnswer(const Readout &readout, std::vector<double> outputs) const;

    mutable std::shared_ptr<const Dataset> m_measured;
    mutable std::vector<Extent> m_extents;
};

} // namespace plab
