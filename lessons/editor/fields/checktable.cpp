#include "lessons/editor/fields/checktable.h"

#include "lessons/content/unfolding.h"

#include <QHeaderView>

namespace plab {

CheckTable::CheckTable(const QString &subject, const QStringList &columns, QWidget *parent)
    : QTableWidget(0, int(columns.size()) + 1, parent)
{
    setAccessibleName(subject);
    setHorizontalHeaderLabels(QStringList(subject) + columns);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(8);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    connect(this, &QTableWidget::itemChanged, this, &CheckTable::edited);
}

void CheckTable::setRows(const QStringList &names, const std::function<bool(int, int)> &isTicked)
{
    const QSignalBlocker blocker(this);
    setRowCount(int(names.size()));
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            auto *cell = new QTableWidgetItem(column == 0 ? names[row] : QString());
            cell->setFlags(column == 0 ? Qt::ItemIsEnabled
                                       : Qt::ItemIsEnabled | Qt::ItemIsUserCheckable
                                             | Qt::ItemIsSelectable);
            cell->setData(Qt::AccessibleTextRole, names[row]);
            if (column > 0)
                cell->setCheckState(isTicked(row, column - 1) ? Qt::Checked : Qt::Unchecked);
            setItem(row, column, cell);
        }
    }
    setFixedHeight(horizontalHeader()->sizeHint().height()
                   + std::min(rowCount(), m_mostRows) * verticalHeader()->defaultSectionSize()
                   + 2 * frameWidth());
}

std::vector<int> CheckTable::ticked(int column) const
{
    std::vector<int> rows;
    for (int row = 0; row < rowCount(); ++row) {
        if (item(row, column + 1)->checkState() == Qt::Checked)
            rows.push_back(row);
    }
    return rows;
}

} // namespace plab
