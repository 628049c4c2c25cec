#include "lessons/widgets/celldelegate.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace plab {

namespace {

void paintCell(QPainter &painter, const QRect &rect, const Cell &cell, const Scene &scene)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect, scene.style.paper);
    TableFigure::paintCell(painter, rect, cell, scene);
    painter.restore();
}

class CellHeading : public QHeaderView
{
public:
    CellHeading(const PanelBody &panel, CellGrid &grid)
        : QHeaderView(Qt::Horizontal, &grid), m_panel(panel), m_grid(grid)
    {}

    void paintSection(QPainter *painter, const QRect &rect, int column) const override
    {
        paintCell(*painter, rect, m_grid.cells().cell(-1, column), m_panel.scene());
    }

private:
    const PanelBody &m_panel;
    CellGrid &m_grid;
};

class CellDelegate : public QStyledItemDelegate
{
public:
    CellDelegate(const PanelBody &panel, CellGrid &grid)
        : QStyledItemDelegate(&grid), m_panel(panel), m_grid(grid)
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Scene scene = m_panel.scene();
        paintCell(*painter, option.rect, m_grid.cells().cell(index), scene);
        // An outline, since one more tint would leave the text too little contrast.
        const bool isCurrent = option.state & QStyle::State_HasFocus;
        if (isCurrent || (option.state & QStyle::State_Selected && m_grid.hasFocus())) {
            painter->setPen(QPen(scene.style.accent, isCurrent ? 2 : 1, Qt::SolidLine,
                                 Qt::SquareCap, Qt::MiterJoin));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        }
    }

    // A line edit, because Qt's number editor rounds what it opens.
    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &,
                          const QModelIndex &index) const override
    {
        m_panel.experiment().pause();
        auto *editor = new QLineEdit(parent);
        editor->setAlignment(Qt::AlignCenter);
        editor->setAccessibleName(index.data(Qt::AccessibleTextRole).toString());
        return editor;
    }

    void setModelData(QWidget *editor, QAbstractItemModel *,
                      const QModelIndex &index) const override
    {
        auto *line = static_cast<QLineEdit *>(editor);
        if (!line->isModified())
            return;
        line->setModified(false);
        m_grid.commitText(index, line->text());
    }

    bool eventFilter(QObject *editor, QEvent *event) override
    {
        return m_grid.takesFromEditor(*static_cast<QLineEdit *>(editor), *event)
               || QStyledItemDelegate::eventFilter(editor, event);
    }

private:
    const PanelBody &m_panel;
    CellGrid &m_grid;
};

} // namespace

void installCellDelegate(CellGrid &grid, const PanelBody &panel)
{
    grid.setHorizontalHeader(new CellHeading(panel, grid));
    grid.setItemDelegate(new CellDelegate(panel, grid));
}

} // namespace plab
