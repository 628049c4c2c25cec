#include "lessons/widgets/cellgrid.h"

#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/plots/export/tabletext.h"
#include "lessons/widgets/celldelegate.h"
#include "lessons/widgets/inlineerror.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>

namespace plab {

namespace {

constexpr int kPixelsPerNotch = 5;

int notchesOf(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Up ? 1 : event.key() == Qt::Key_Down ? -1 : 0;
}

bool isTab(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab;
}

bool isEnter(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

bool isPlainArrow(const QKeyEvent &event)
{
    return event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down
           && !(event.modifiers() & ~Qt::KeypadModifier);
}

int directionOf(const QKeyEvent &event)
{
    const bool isBack = event.key() == Qt::Key_Backtab || event.key() == Qt::Key_Left
                        || event.key() == Qt::Key_Up || event.modifiers() & Qt::ShiftModifier;
    return isBack ? -1 : 1;
}

} // namespace

CellGrid::CellGrid(PanelBody &panel, const TableFigure &figure)
    : QTableView(&panel), m_experiment(panel.experiment()),
      m_model(new TableModel(m_experiment, figure, this)), m_gesture(m_experiment.newGesture())
{
    installCellDelegate(*this, panel);
    setModel(m_model);
    connect(m_model, &TableModel::modelAboutToBeReset, this, [this] {
        if (state() == EditingState)
            m_droppedEditor = indexWidget(currentIndex());
    });
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setMinimumSectionSize(8);
    }
    connect(this, &CellGrid::clicked, this, &CellGrid::goToLineOf);
    verticalHeader()->hide();
    setFrameShape(NoFrame);
    setShowGrid(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setLayoutDirection(Qt::LeftToRight);
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setAccessibleDescription(Tr::tr("Tab goes to the next cell, and Ctrl+Tab leaves the table.")
                             + u' ' + Tr::tr("Shift with an arrow key reaches every cell."));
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

bool CellGrid::commitText(const QModelIndex &index, const QString &text)
{
    // A row or column that is pasted into an open cell is still pasted as a block.
    static const QRegularExpression blockSign(R"([\[\t\n])");
    const bool isBlock = text.trimmed().contains(blockSign);
    return tryEdit(*viewport(), visualRect(index),
                   [&] { isBlock ? m_model->paste(index, text) : m_model->enter(index, text); });
}

// A refused text stays open and unselected. Whoever types on without looking then adds to it,
// and does not put each later number one cell too early.
bool CellGrid::closeEntry(QLineEdit &editor)
{
    const QModelIndex index = currentIndex();
    const QString text = editor.text();
    const bool isTyped = editor.isModified();
    editor.setModified(false);
    closeEditor(&editor, QAbstractItemDelegate::NoHint);
    if (!isTyped || commitText(index, text)) {
        // An entry that changes the table's shape resets the current cell.
        setCurrentIndex(m_model->index(index.row(), index.column()));
        return true;
    }
    edit(index);
    if (auto *reopened = qobject_cast<QLineEdit *>(indexWidget(index))) {
        reopened->setText(text);
        reopened->setModified(true);
    }
    return false;
}

bool CellGrid::takesFromEditor(QLineEdit &editor, const QEvent &event)
{
    if (event.type() == QEvent::MouseButtonPress)
        m_arrowsLeaveEditor = false;
    if (event.type() != QEvent::KeyPress)
        return false;
    const auto &key = static_cast<const QKeyEvent &>(event);
    const int notches = notchesOf(key);
    if (notches == 0 && !isTab(key) && !isEnter(key) && !(isPlainArrow(key) && m_arrowsLeaveEditor))
        return false;
    const bool arrowsLeft = m_arrowsLeaveEditor;
    if (!closeEntry(editor))
        return true;
    if (notches == 0) {
        moveOn(key, true);
    } else {
        nudge(notches);
        edit(currentIndex());
        m_arrowsLeaveEditor = arrowsLeft;
    }
    return true;
}

// A Tab that ends a number never leaves the table, or one number too many would change whatever
// control comes next.
void CellGrid::moveOn(const QKeyEvent &key, bool endsEntry)
{
    const int direction = directionOf(key);
    // On a Mac, the Control key is Qt's Meta.
    const bool skipsRest = isTab(key) && key.modifiers() & (Qt::ControlModifier | Qt::MetaModifier);
    if (std::exchange(m_hasRefusedKeys, false) && !skipsRest && !isPlainArrow(key))
        return;
    const QModelIndex next = skipsRest ? QModelIndex()
                             : notchesOf(key) != 0
                                 ? m_model->editableBelow(currentIndex(), direction)
                                 : m_model->editableAfter(currentIndex(), direction);
    m_isPastEnd = false;
    if (next.isValid())
        isTab(key) && !endsEntry ? passTo(next) : setCurrentIndex(next);
    else if (isTab(key) && endsEntry && !skipsRest)
        m_isPastEnd = true;
    else if (isTab(key))
        focusNextPrevChild(direction > 0);
}

// On its way through the window, Tab leaves the page's chosen row and weight as they are.
void CellGrid::passTo(const QModelIndex &index)
{
    const QSignalBlocker blocker(this);
    setCurrentIndex(index);
}

// Qt would take the Shift of Shift+Tab as a wish to select a block.
QItemSelectionModel::SelectionFlags CellGrid::selectionCommand(const QModelIndex &index,
                                                               const QEvent *event) const
{
    return event ? QTableView::selectionCommand(index, event) : QItemSelectionModel::ClearAndSelect;
}

bool CellGrid::edit(const QModelIndex &index, EditTrigger trigger, QEvent *event)
{
    const bool isTyped = trigger == AnyKeyPressed;
    if (isTyped && m_isPastEnd) {
        m_hasRefusedKeys = !tryEdit(*viewport(), visualRect(index), [] {
            throw Error(Tr::tr("There is no next cell for this number. Choose a cell, or press "
                               "Ctrl+Tab to leave the table."));
        });
        return true;
    }
    if ((isTyped || trigger == EditKeyPressed) && !m_model->cell(index).isEditable) {
        tryEdit(*viewport(), visualRect(index), [&] { m_model->requireEditable(index); });
        m_hasRefusedKeys = isTyped;
        return true;
    }
    const bool opens = QTableView::edit(index, trigger, event);
    if (opens)
        m_arrowsLeaveEditor = isTyped;
    return opens;
}

void CellGrid::nudge(int notches)
{
    const QModelIndex index = currentIndex();
    tryEdit(*viewport(), visualRect(index), [&] {
        m_model->nudge(index, m_model->cell(index).value.value_or(0), notches, m_gesture);
    });
}

void CellGrid::goToLineOf(const QModelIndex &index)
{
    if (const std::optional<Position> position = m_model->cell(index).position)
        emit positionChosen(*position);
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

// Qt moves the focus at a Tab before keyPressEvent() hears of it.
bool CellGrid::event(QEvent *event)
{
    if (event->type() != QEvent::KeyPress || !isTab(*static_cast<QKeyEvent *>(event)))
        return QTableView::event(event);
    moveOn(*static_cast<QKeyEvent *>(event), false);
    return true;
}

void CellGrid::keyPressEvent(QKeyEvent *event)
{
    // From a cell that is only to be read, the arrows go to its neighbours, whatever they are.
    const bool isOnEditable = m_model->cell(currentIndex()).isEditable;
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (event->matches(QKeySequence::Paste))
        paste();
    else if (notchesOf(*event) != 0 && event->modifiers() & Qt::ControlModifier)
        nudge(notchesOf(*event));
    else if ((isEnter(*event) || event->key() == Qt::Key_Space)
             && m_model->cell(currentIndex()).position)
        goToLineOf(currentIndex());
    else if (event->key() == Qt::Key_F2) // which Qt leaves out on a Mac
        edit(currentIndex(), EditKeyPressed, event);
    else if (state() != EditingState && (isEnter(*event) || (isPlainArrow(*event) && isOnEditable)))
        moveOn(*event, false);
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
    m_isPastEnd = m_hasRefusedKeys = false;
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
    viewport()->setCursor(isDraggable(index)              ? Qt::SizeVerCursor
                          : m_model->cell(index).position ? Qt::PointingHandCursor
                                                          : Qt::ArrowCursor);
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

void CellGrid::focusInEvent(QFocusEvent *event)
{
    const Qt::FocusReason reason = event->reason();
    if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) {
        m_isPastEnd = m_hasRefusedKeys = false;
        const QModelIndex end = m_model->editableAfter({}, reason == Qt::TabFocusReason ? 1 : -1);
        if (end.isValid())
            passTo(end);
    }
    QTableView::focusInEvent(event);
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
    m_isPastEnd = m_hasRefusedKeys = false;
    if (current.isValid() && hasFocus()) {
        const Focus focus = m_model->cell(current).focus;
        m_experiment.setFocus(focus);
        emit chosen(focus);
    }
}

} // namespace plab
