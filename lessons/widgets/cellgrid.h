#pragma once

// The table widget in which weights and data are typed.

#include "lessons/widgets/panelbody.h"
#include "lessons/widgets/tablemodel.h"

#include <QPointer>
#include <QTableView>

class QLineEdit;

namespace plab {

// The editable grid of a table panel: typing, nudging, copy and paste.
class CellGrid : public QTableView
{
    Q_OBJECT

public:
    CellGrid(PanelBody &panel, const TableFigure &figure);

    TableModel &cells() const { return *m_model; }
    void refresh();
    void finishEditing();
    // False if the text is refused.
    bool commitText(const QModelIndex &index, const QString &text);
    // Acts on a key that nudges or leaves the open cell, and returns whether this was one.
    bool takesFromEditor(QLineEdit &editor, const QEvent &event);

    using QTableView::edit;

signals:
    void chosen(const plab::Focus &focus);
    void positionChosen(plab::Position position);

protected:
    bool event(QEvent *event) override;
    bool edit(const QModelIndex &index, EditTrigger trigger, QEvent *event) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex &index,
                                                         const QEvent *event) const override;
    void closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    struct Drag
    {
        QPersistentModelIndex index;
        double startValue;
        double startY;
    };

    bool closeEntry(QLineEdit &editor);
    void moveOn(const QKeyEvent &key, bool endsEntry);
    void passTo(const QModelIndex &index);
    // Several presses in a row are undone as one step.
    void nudge(int notches);
    void goToLineOf(const QModelIndex &index);
    void copy() const;
    void paste();
    bool isDraggable(const QModelIndex &index) const;

    Experiment &m_experiment;
    TableModel *m_model = nullptr;
    std::optional<Drag> m_drag;
    QString m_gesture;
    QPointer<QWidget> m_droppedEditor;
    bool m_arrowsLeaveEditor = false; // it was opened by typing, not to mend its text
    bool m_isPastEnd = false;         // Tab ended an entry, and found no next cell
    bool m_hasRefusedKeys = false;    // something was typed where nothing can be
};

} // namespace plab
