#include "cellgrid.h"

#include "refusal.h"
#include "tabletext.h"
#include "tr.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QStyledItemDelegate>

namespace plab {

namespace {

constexpr int kPixelsPerNotch = 5;

int notchesOf(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Up ? 1 : event.key() == Qt::Key_Down ? -1 : 0;
}

void paintCell(QPainter &painter, const QRect &rect, const Cell &cell, const Scene &scene)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect, scene.style.paper);
    TableFigure::paintCell(painter, rect, cell, scene);
    painter.restore();
}

class Heading : public QHeaderView
{
public:
    Heading(const PanelBody &panel, CellGrid &grid)
        : QHeaderView(Qt::Horizontal, &grid), m_panel(panel), m_grid(grid)
    {}

protected:
    void paintSection(QPainter *painter, const QRect &rect, int column) const override
    {
        paintCell(*painter, rect, m_grid.cells().cell(-1, column), m_panel.scene());
    }

private:
    const PanelBody &m_panel;
    CellGrid &m_grid;
};

class Delegate : public QStyledItemDelegate
{
public:
    Delegate(const PanelBody &panel, CellGrid &grid)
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
        m_panel.experiment().holdStill();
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

protected:
    bool eventFilter(QObject *editor, QEvent *event) override
    {
        const int notches =
            event->type() == QEvent::KeyPress ? notchesOf(*static_cast<QKeyEvent *>(event)) : 0;
        if (notches == 0)
            return QStyledItemDelegate::eventFilter(editor, event);
        auto *line = static_cast<QLineEdit *>(editor);
        setModelData(line, nullptr, m_grid.currentIndex());
        m_grid.nudge(m_grid.currentIndex(), notches);
        setEditorData(line, m_grid.currentIndex());
        line->selectAll();
        return true;
    }

private:
    const PanelBody &m_panel;
    CellGrid &m_grid;
};

} // namespace

CellGrid::CellGrid(PanelBody &panel, const TableFigure &figure)
    : QTableView(&panel), m_experiment(panel.experiment()),
      m_model(new TableModel(m_experiment, figure, this)), m_gesture(m_experiment.newGesture())
{
    setHorizontalHeader(new Heading(panel, *this));
    setItemDelegate(new Delegate(panel, *this));
    setModel(m_model);
    connect(m_model, &TableModel::modelAboutToBeReset, this, [this] {
        if (state() == EditingState)
            m_droppedEditor = indexWidget(currentIndex());
    });
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setMinimumSectionSize(8);
    }
    verticalHeader()->hide();
    setFrameShape(NoFrame);
    setShowGrid(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setLayoutDirection(Qt::LeftToRight);
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
}

void CellGrid::refresh()
{
    m_model->refresh(state() == EditingState);
    viewport()->update();
    horizontalHeader()->viewport()->update();
}

void CellGrid::finishEditing()
{
    if (QWidget *editor = state() == EditingState ? indexWidget(currentIndex()) : nullptr) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

// An entry can change the table's shape, as a target that is no class does. The reset then drops
// the editor between its commit and its closing.
void CellGrid::closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint)
{
    if (editor != m_droppedEditor)
        QTableView::closeEditor(editor, hint);
}

void CellGrid::commitText(const QModelIndex &index, const QString &text)
{
    // A whole row, pasted into an open cell, is still a row.
    const bool isBlock = text.contains(u'[') || text.trimmed().contains(u'\t');
    tryEdit(*viewport(), visualRect(index),
            [&] { isBlock ? m_model->paste(index, text) : m_model->enter(index, text); });
}

void CellGrid::nudge(const QModelIndex &index, int notches)
{
    tryEdit(*viewport(), visualRect(index), [&] {
        m_model->nudge(index, m_model->cell(index).value.value_or(0), notches, m_gesture);
    });
}

void CellGrid::copy() const
{
    QGuiApplication::clipboard()->setText(m_model->copy(selectedIndexes()));
}

void CellGrid::paste()
{
    const QModelIndexList selected = selectedIndexes();
    const QModelIndex corner =
        selected.isEmpty() ? currentIndex() : *std::min_element(selected.begin(), selected.end());
    tryEdit(*viewport(), visualRect(corner),
            [&] { m_model->paste(corner, QGuiApplication::clipboard()->text()); });
}

void CellGrid::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (event->matches(QKeySequence::Paste))
        paste();
    else if (notchesOf(*event) != 0 && event->modifiers() & Qt::ControlModifier
             && currentIndex().isValid())
        nudge(currentIndex(), notchesOf(*event));
    else if (isEnter && state() != EditingState && currentIndex().flags() & Qt::ItemIsEditable)
        edit(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

// Only the selected cell can be dragged, so that dragging across others still selects a block.
bool CellGrid::isDraggable(const QModelIndex &index) const
{
    return hasFocus() && index.isValid() && selectionModel()->isSelected(index)
           && selectionModel()->selection().first().topLeft()
                  == selectionModel()->selection().last().bottomRight()
           && m_model->cell(index).isEditable;
}

void CellGrid::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    if (event->button() == Qt::LeftButton && !event->modifiers() && isDraggable(index)) {
        m_drag = Drag{index, m_model->cell(index).value.value_or(0), event->position().y()};
        m_gesture = m_experiment.newGesture();
    }
    QTableView::mousePressEvent(event);
}

void CellGrid::mouseMoveEvent(QMouseEvent *event)
{
    if (m_drag && m_drag->index.isValid()) {
        const int notches = int(m_drag->startY - event->position().y()) / kPixelsPerNotch;
        tryEdit(*viewport(), visualRect(m_drag->index),
                [&] { m_model->nudge(m_drag->index, m_drag->startValue, notches, m_gesture); });
        return;
    }
    const QModelIndex index = indexAt(event->position().toPoint());
    m_experiment.setFocus(m_model->cell(index).focus);
    viewport()->setCursor(isDraggable(index) ? Qt::SizeVerCursor : Qt::ArrowCursor);
    QTableView::mouseMoveEvent(event);
}

void CellGrid::mouseReleaseEvent(QMouseEvent *event)
{
    m_drag.reset();
    QTableView::mouseReleaseEvent(event);
}

void CellGrid::leaveEvent(QEvent *event)
{
    m_experiment.setFocus({});
    QTableView::leaveEvent(event);
}

void CellGrid::focusOutEvent(QFocusEvent *event)
{
    // A selection that is out of sight would turn the next click into a drag.
    if (state() != EditingState && event->reason() != Qt::PopupFocusReason
        && event->reason() != Qt::ActiveWindowFocusReason) {
        clearSelection();
        m_experiment.setFocus({});
    }
    QTableView::focusOutEvent(event);
}

void CellGrid::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu menu(this);
    menu.addAction(Tr::tr("&Copy"), QKeySequence::Copy, this, &CellGrid::copy);
    menu.addAction(Tr::tr("&Paste"), QKeySequence::Paste, this, &CellGrid::paste);
    menu.addAction(Tr::tr("Select &All"), QKeySequence::SelectAll, this, &CellGrid::selectAll);
    menu.addSeparator();
    for (const TableMarkup markup : {TableMarkup::Latex, TableMarkup::Markdown}) {
        menu.addAction(markup == TableMarkup::Latex ? Tr::tr("Copy the Table as &LaTeX")
                                                    : Tr::tr("Copy the Table as &Markdown"),
                       this, [this, markup] {
                           QGuiApplication::clipboard()->setText(
                               tableText(m_model->figure(), m_experiment.readout(), markup));
                       });
    }
    menu.exec(event->globalPos());
}

void CellGrid::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    m_gesture = m_experiment.newGesture();
    if (current.isValid() && hasFocus()) {
        const Focus focus = m_model->cell(current).focus;
        m_experiment.setFocus(focus);
        emit chosen(focus);
    }
}

} // namespace plab
