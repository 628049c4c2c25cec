#include "app/dialogs/marksdialog.h"

#include "app/dialogs/commondialogs.h"
#include "lessons/base/csvwriter.h"
#include "lessons/base/numberformat.h"
#include "lessons/base/tr.h"
#include "lessons/files/diskfile.h"
#include "lessons/widgets/smallwidgets.h"

#include <QDir>
#include <QHeaderView>
#include <QTableWidget>

namespace plab {

namespace {

QStringList cellsOf(const MarkedHandIn &row, double outOf, const QString &folder)
{
    const auto text = [](std::optional<double> points) {
        return points ? NumberFormat{6}(*points) : QString();
    };
    QStringList cells{QDir(folder).relativeFilePath(row.file), row.student, text(row.score),
                      text(outOf), row.notes.join(u' ')};
    for (const Mark &mark : row.marks)
        cells << text(mark.points) + mark.text;
    return cells;
}

} // namespace

MarksDialog::MarksDialog(const MarkSheet &sheet, const QString &folder, QWidget *parent)
    : QDialog(parent)
{
    setObjectName("marks");
    setWindowTitle(Tr::tr("Marks"));
    setAttribute(Qt::WA_DeleteOnClose);
    const QStringList headings = QStringList{Tr::tr("File"), Tr::tr("Student"), Tr::tr("Score"),
                                             Tr::tr("Out of"), Tr::tr("Note")}
                                 + sheet.tasks;
    auto *table = new QTableWidget(int(sheet.rows.size()), int(headings.size()), this);
    table->setAccessibleName(windowTitle());
    table->setHorizontalHeaderLabels(headings);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setTabKeyNavigation(false);
    for (int row = 0; row < table->rowCount(); ++row) {
        const QStringList cells = cellsOf(sheet.rows[row], sheet.outOf, folder);
        for (int column = 0; column < table->columnCount(); ++column) {
            const QString text = cells.value(column);
            auto *item = new QTableWidgetItem(text);
            item->setToolTip("<p>" + text.toHtmlEscaped() + "</p>");
            table->setItem(row, column, item);
        }
    }
    table->horizontalHeader()->setMaximumSectionSize(18 * fontMetrics().height());
    table->resizeColumnsToContents();
    table->verticalHeader()->setMaximumSectionSize(7 * fontMetrics().height());
    table->resizeRowsToContents();

    auto *buttons = dialogButtons(*this, QDialogButtonBox::Close);
    QPushButton *save = buttons->addButton(Tr::tr("&Save as CSV…"), QDialogButtonBox::ActionRole);
    save->setObjectName("save");
    for (QAbstractButton *button : buttons->buttons())
        static_cast<QPushButton *>(button)->setAutoDefault(false);
    auto *hint = new QLabel(
        Tr::tr("Double-click a row, or press Enter on it, to open that student’s work."), this);
    inColumn({table, hint, buttons}, this);
    resize(QSize(70, 34) * fontInfo().pixelSize());
    scrollIfTooLarge(*this);

    connect(table, &QTableWidget::activated, this, [this, sheet](const QModelIndex &index) {
        emit openRequested(sheet.rows[index.row()]);
    });
    connect(save, &QPushButton::clicked, this, [this, sheet] {
        const CsvFile file = askWhereToSaveCsv(this, Tr::tr("Save the Marks"), "marks.csv");
        if (!file.path.isEmpty())
            reportingErrors(this,
                            [&] { writeFile(file.path, kByteOrderMark + sheet.csv(file.mark)); });
    });
}

} // namespace plab
