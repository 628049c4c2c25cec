#include "app/dialogs/importpreview.h"

#include "lessons/base/tr.h"
#include "lessons/widgets/theme.h"

#include <QHeaderView>

namespace plab {

ImportPreview::ImportPreview(QWidget *parent) : QTableWidget(parent)
{
    setObjectName("preview");
    setAccessibleName(Tr::tr("The table’s first rows"));
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
}

void ImportPreview::fill(const QStringList &headings, int rows,
                         const std::function<QString(int, int)> &textAt)
{
    constexpr int kMostRows = 50;
    constexpr int kLongestText = 40;
    clear();
    setColumnCount(int(headings.size()));
    setRowCount(std::min(rows, kMostRows));
    for (int column = 0; column < columnCount(); ++column) {
        setHorizontalHeaderItem(column, new QTableWidgetItem(headings[column].left(kLongestText)));
        for (int row = 0; row < rowCount(); ++row) {
            auto *cell = new QTableWidgetItem(textAt(row, column).left(kLongestText));
            cell->setTextAlignment(Qt::AlignCenter);
            setItem(row, column, cell);
        }
    }
    resizeColumnsToContents();
}

// The target comes first, so that it is in view however wide the table is.
void ImportPreview::showReading(const Reading &reading)
{
    // With no thousands marks, so that 52000 and 52 cannot be mistaken.
    const auto textOf = [](double value) {
        return QString::number(value, 'g', 12).replace(u'.', QLocale().decimalPoint());
    };
    const QString target =
        Tr::tr("%1 (target)").arg(reading.isOneHot ? Tr::tr("class") : reading.target.left(30));
    fill(QStringList(target) + reading.inputs, reading.values.rows(), [&](int row, int column) {
        if (column > 0)
            return textOf(reading.values(row, column - 1));
        return reading.classes.isEmpty() ? textOf(reading.labels[row])
                                         : reading.classes[qsizetype(reading.labels[row])];
    });
    for (int row = 0; row < rowCount(); ++row)
        item(row, 0)->setBackground(faded(styleOf(*this).accent, 0.1));
}

void ImportPreview::showCells(const Table &table)
{
    QStringList names;
    std::ranges::transform(table.columns(), std::back_inserter(names), &Table::Column::name);
    fill(names, table.rows(), [&table](int row, int column) { return table.text(row, column); });
}

} // namespace plab
