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
    void setMostRows(int rows) { m_mostRows = rows; }
    std::vector<int> ticked(int column) const;
    // For a table with a row for each value.
    template <typename Enum>
    std::vector<Enum> tickedAs(int column) const
    {
        std::vector<Enum> values;
        for (const int row : ticked(column))
            values.push_back(Enum(row));
        return values;
    }

signals:
    void edited();

private:
    int m_mostRows = 14;
};

} // namespace plab
