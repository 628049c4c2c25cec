#pragma once

#include "panelbody.h"
#include "tablemodel.h"

#include <QPointer>
#include <QTableView>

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
    void commitText(const QModelIndex &index, const QString &text);
    // Presses in a row are undone together.
    void nudge(const QModelIndex &index, int notches);

signals:
    void chosen(const plab::Focus &focus);

protected:
    void closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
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

    void copy() const;
    void paste();
    bool isDraggable(const QModelIndex &index) const;

    Experiment &m_experiment;
    TableModel *m_model;
    std::optional<Drag> m_drag;
    QString m_gesture;
    QPointer<QWidget> m_droppedEditor;
};

} // namespace plab
