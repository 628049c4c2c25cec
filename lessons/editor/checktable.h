#pragma once

// A table of tick boxes, as the editor uses for panels, weights and controls.

#include <QTableWidget>

namespace plab {

// Named rows with a tick box in each column, as tall as its rows up to a limit.
class CheckTable : public QTableWidget
{
    Q_OBJECT

public:
    CheckTable(const QString &subject, const QStringList &columns, QWidget *parent);

    void setRows(const QStringList &names,
                 const std::function<bool(int row, int column)> &isTicked);
    std::vector<int> ticked(int column) const;

signals:
    void edited();
};

} // namespace plab
