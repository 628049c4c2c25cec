#pragma once

// Three read-only tables about a network: the inequalities that a perceptron must meet, the single
// layer that linear layers amount to, and the confusion matrix.

#include "lessons/plots/figures/tablefigure.h"

namespace plab {

// The inequality that each row asks of one hard limiter, lit while it holds.
class InequalityTable : public TableFigure
{
public:
    using TableFigure::TableFigure;

    QSize dimensions(const Snapshot &snapshot) const override;
    Cell cell(const Readout &readout, int row, int column) const override;
    double columnShare(const Snapshot &snapshot, int column) const override;
};

// The one layer that a network with linear hidden layers amounts to.
class CollapsedTable : public TableFigure
{
public:
    using TableFigure::TableFigure;

    QSize dimensions(const Snapshot &snapshot) const override;
    Cell cell(const Readout &readout, int row, int column) const override;
};

// Rows counted by their true class and the network's guess: the test rows, if there are any.
class ConfusionTable : public TableFigure
{
public:
    using TableFigure::TableFigure;

    QSize dimensions(const Snapshot &snapshot) const override;
    Cell cell(const Readout &readout, int row, int column) const override;
    QString caption(const Readout &readout) const override;
    double columnShare(const Snapshot &snapshot, int column) const override;

private:
    const Matrix &counts(const Snapshot &snapshot) const;

    mutable ResultsPtr m_counted;
    mutable Matrix m_counts;
};

} // namespace plab
