#include "marksdialog.h"

#include "dialogs.h"
#include "file/diskfile.h"
#include "table/csvexport.h"
#include "tr.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace plab {

MarksDialog::MarksDialog(const MarkSheet &sheet, const QString &folder, QWidget *parent)
    : QDialog(parent)
{
    setObjectName("marks");
    setWindowTitle(Tr::tr("Marks"));
    setAttribute(Qt::WA_DeleteOnClose);
    const QList<QStringList> cells = sheet.cells();
    auto *table = new QTableWidget(int(sheet.rows.size()), int(cells.front().size()), this);
    table->setAccessibleName(windowTitle());
    table->setHorizontalHeaderLabels(QStringList{Tr::tr("File"), Tr::tr("Student"), Tr::tr("Score"),
                                                 Tr::tr("Out of"), Tr::tr("Note")}
                                     + sheet.tasks);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setTabKeyNavigation(false);
    for (int row = 0; row < table->rowCount(); ++row) {
        for (int column = 0; column < table->columnCount(); ++column) {
            const QString &text = cells[row + 1][column];
            auto *item =
                new QTableWidgetItem(column == 0 ? QDir(folder).relativeFilePath(text) : text);
            item->setToolTip("<p>" + text.toHtmlEscaped() + "</p>");
            table->setItem(row, column, item);
        }
    }
    table->horizontalHeader()->setMaximumSectionSize(18 * fontMetrics().height());
    table->resizeColumnsToContents();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    QPushButton *save = buttons->addButton(Tr::tr("&Save as CSV…"), QDialogButtonBox::ActionRole);
    save->setObjectName("save");
    for (QAbstractButton *button : buttons->buttons())
        static_cast<QPushButton *>(button)->setAutoDefault(false);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(table);
    layout->addWidget(new QLabel(
        Tr::tr("Double-click a row, or press Enter on it, to open that student’s work."), this));
    layout->addWidget(buttons);
    resize(QSize(70, 34) * fontInfo().pixelSize());
    scrollIfTooLarge(*this);

    connect(table, &QTableWidget::activated, this, [this, cells](const QModelIndex &index) {
        emit openRequested(cells[index.row() + 1][0]);
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(save, &QPushButton::clicked, this, [this, csv = sheet.csv()] {
        const QString path = askWhereToSave(this, Tr::tr("Save the Marks"), "marks.csv",
                                            Tr::tr("CSV table (*.csv)"));
        if (!path.isEmpty())
            reportingErrors(this, [&] { writeFile(path, kByteOrderMark + csv); });
    });
}

} // namespace plab
