#pragma once

// The grid in the import dialog that shows a table's first rows.

#include "lessons/files/tables/table.h"

#include <QTableWidget>

namespace plab {

class ImportPreview : public QTableWidget
{
public:
    explicit ImportPreview(QWidget *parent);

    // The target and the inputs, as they were understood.
    void showReading(const Reading &reading);
    // The cells as they are written, to help with a table that cannot be read yet.
    void showCells(const Table &table);
    void showNothing() { fill({}, 0, {}); }

private:
    void fill(const QStringList &headings, int rows,
              const std::function<QString(int row, int column)> &textAt);
};

} // namespace plab
