#pragma once

// The panel "Trace": a line for each update. A long run shows the lines around the present.

#include "lessons/explain/trace.h"
#include "lessons/plots/figures/tablefigure.h"

namespace plab {

class TraceTable : public TableFigure
{
public:
    using TableFigure::TableFigure;

    QSize dimensions(const Snapshot &snapshot) const override;
    Cell cell(const Readout &readout, int row, int column) const override;
    QString caption(const Readout &readout) const override;
    double columnShare(const Snapshot &snapshot, int column) const override;
    std::optional<int> currentRow(const Readout &readout) const override;
    std::pair<int, int> printedRows(const Readout &readout) const override;
    void deliverBy(const Delivery &delivery) const override;

    bool grows() const override { return true; }

private:
    enum class Kind {
        Epoch,
        Row,
        Inputs,
        Sum,
        Output,
        Target,
        Error,
        Change,
        Weights,
        Repeat,
        Loss,
        Weight
    };
    struct Trace
    {
        std::vector<TraceLine> lines;
        std::optional<std::pair<int, int>> repeat;
    };

    const Trace &traceOf(const Snapshot &snapshot) const;
    static std::vector<Kind> columns(const Setup &setup);
    static QString heading(const Readout &readout, Kind kind);
    static Cell turnCell(const Readout &readout, const TraceLine &line, Kind kind);

    mutable Delivery m_delivery;
    mutable const Trace *m_latest = nullptr;
    mutable std::pair<ResultsPtr, bool> m_latestOf;
    mutable BackgroundValue<Trace, std::tuple<std::shared_ptr<const State>, Position>> m_trace;
};

} // namespace plab
