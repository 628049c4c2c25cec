#pragma once

// Presents a table figure to Qt's item views, and turns their edits into edits of the experiment.

#include "lessons/document/experiment.h"
#include "lessons/plots/figures/tablefigure.h"

#include <QAbstractTableModel>

namespace plab {

// A table figure's cells below its heading, for an item view.
class TableModel : public QAbstractTableModel
{
public:
    TableModel(Experiment &experiment, const TableFigure &figure, QObject *parent);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    const TableFigure &figure() const { return m_figure; }
    // Row −1 is the heading.
    Cell cell(int row, int column) const;
    Cell cell(const QModelIndex &index) const { return cell(index.row(), index.column()); }
    void refresh(bool isEditing);

    // The next editable cell in reading order, forwards (1) or backwards (−1), if there is one.
    // From no cell, it is the first or the last of all.
    QModelIndex editableAfter(const QModelIndex &from, int direction) const;
    // The nearest one in the next row that has any.
    QModelIndex editableBelow(const QModelIndex &from, int direction) const;

    // These four throw Error, and then change nothing.
    void requireEditable(const QModelIndex &index) const;
    void enter(const QModelIndex &index, const QString &text);
    void nudge(const QModelIndex &index, double from, int notches, const QString &gesture);
    void paste(const QModelIndex &corner, const QString &text);
    // Tab-separated, with every digit.
    QString copy(const QModelIndexList &indexes) const;

private:
    std::optional<std::vector<CellValue>> placed(const Rows &block, int top, int left) const;
    void apply(std::span<const CellValue> values, const QString &description,
               const QString &gesture = {});

    Experiment &m_experiment;
    const TableFigure &m_figure;
    QSize m_size;
};

} // namespace plab
