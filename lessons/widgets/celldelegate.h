#pragma once

// Paints and edits the cells of a CellGrid, with the same function that paints them for export.

#include "lessons/widgets/cellgrid.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace plab {

class CellHeading : public QHeaderView
{
public:
    CellHeading(const PanelBody &panel, CellGrid &grid);

protected:
    void paintSection(QPainter *painter, const QRect &rect, int column) const override;

private:
    const PanelBody &m_panel;
    CellGrid &m_grid;
};

class CellDelegate : public QStyledItemDelegate
{
public:
    CellDelegate(const PanelBody &panel, CellGrid &grid);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const override;
    void setModelData(QWidget *editor, QAbstractItemModel *model,
                      const QModelIndex &index) const override;

protected:
    bool eventFilter(QObject *editor, QEvent *event) override;

private:
    const PanelBody &m_panel;
    CellGrid &m_grid;
};

} // namespace plab
