#pragma once

// A class's marks as a table: a row for each hand-in, and a column for each task.

#include "lessons/document/classmarking.h"
#include "lessons/plots/drawing/style.h"

#include <QAbstractTableModel>

class QWidget;

namespace plab {

// What the teacher knows a row by.
QString nameOfRow(const MarkSheet::Row &row);

class MarksTable : public QAbstractTableModel
{
public:
    enum Column { Student, Total, FirstTask }; // the notes come last
    static constexpr int kSortRole = Qt::UserRole;

    // It takes its colours from the parent.
    MarksTable(const ClassMarking &marking, QWidget *parent);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Entry
    {
        QString text;
        QVariant order;
        QColor colour;
        bool isBold = false;
        QString tip;
    };
    Entry entryAt(const QModelIndex &index) const;
    Entry taskEntry(const MarkSheet::Row &row, int task) const;

    const ClassMarking &m_marking;
    Style m_style;
};

} // namespace plab
