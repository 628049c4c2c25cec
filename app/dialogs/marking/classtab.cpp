#include "app/dialogs/marking/classtab.h"

#include "app/dialogs/commondialogs.h"
#include "app/dialogs/marking/markstable.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace plab {

namespace {

void offerEarlierMarks(ClassMarking &marking, QWidget *parent)
{
    const QString earlier = marking.earlierMarksFile();
    if (!earlier.isEmpty()
        && showMessage(parent, QMessageBox::Question,
                       Tr::tr("%1 holds marks and comments that you gave to these hand-ins. Take "
                              "them over?")
                           .arg(quoted(QFileInfo(earlier).fileName())),
                       QMessageBox::Yes | QMessageBox::No)
               == QMessageBox::Yes)
        marking.takeOver(earlier);
}

} // namespace

Waiter markingDialog(QWidget *parent)
{
    return progressDialog(parent, Tr::tr("Marking…"));
}

void addToMarking(ClassMarking &marking, const QStringList &paths, QWidget *parent)
{
    reportingErrors(parent, [&] {
        QStringList handIns;
        for (const QString &path : paths) {
            if (path.endsWith(".csv", Qt::CaseInsensitive))
                marking.setGradebook(path);
            else if (!path.isEmpty())
                handIns << path;
        }
        if (handIns.isEmpty())
            return;
        marking.addHandIns(handIns, markingDialog(parent));
        offerEarlierMarks(marking, parent);
    });
}

void askForGradebook(ClassMarking &marking, QWidget *parent)
{
    const QString path = askWhatToOpen(parent, Tr::tr("The Gradebook from Moodle or Canvas"),
                                       Tr::tr("Gradebooks (*.csv)"));
    if (!path.isEmpty())
        reportingErrors(parent, [&] { marking.setGradebook(path); });
}

ClassTab::ClassTab(ClassMarking &marking, QWidget *parent) : QWidget(parent), m_marking(marking)
{
    QLayout *sources = createSources();
    m_welcome = plainLabel(
        "marking-welcome",
        Tr::tr("Add the zip of submissions just as Moodle or Canvas gives it, or a folder of "
               "hand-ins. You can also drop them here.\n\nThen add the site’s gradebook. It shows "
               "who is missing, and takes the grades back."),
        this);
    m_welcome->setAlignment(Qt::AlignCenter);
    m_welcome->setFont(styleOf(*this).scaledFont(1.15));
    createTable();
    m_detail = plainLabel("row-detail", {}, this);
    m_detail->setFixedHeight(3 * fontMetrics().lineSpacing());
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_choose = pushButton("let-count", Tr::tr("&Let This Hand-in Count"), this, [this] {
        const QModelIndex place = m_sorted->mapToSource(m_table->currentIndex());
        const int row = place.row();
        m_marking.choose(row);
        m_table->setCurrentIndex(m_sorted->mapFromSource(m_sorted->sourceModel()->index(row, 0)));
        m_table->setFocus();
    });
    inColumn({sources, {m_welcome, 1}, {m_table, 1}, inRow({{m_detail, 1}, m_choose})}, this)
        ->setContentsMargins(2, 10, 2, 0);
    connect(&marking, &ClassMarking::sheetReplaced, this, &ClassTab::refresh);
    refresh();
}

QLayout *ClassTab::createSources()
{
    QPushButton *zip = pushButton("add-zip", Tr::tr("Add a &Zip or a File…"), this, [this] {
        addToMarking(
            m_marking,
            {askWhatToOpen(this, Tr::tr("The Hand-ins"), Tr::tr("Hand-ins (*.zip *.plab)"))}, this);
    });
    makePrimary(*zip);
    QPushButton *folder = pushButton("add-folder", Tr::tr("Add a &Folder…"), this, [this] {
        addToMarking(m_marking, {askForFolder(this, Tr::tr("The Folder of Hand-ins"))}, this);
    });
    QPushButton *gradebook = pushButton("add-gradebook", Tr::tr("Add the &Gradebook…"), this,
                                        [this] { askForGradebook(m_marking, this); });
    m_remove = named("remove-source", new QPushButton(Tr::tr("Re&move"), this));
    m_remove->setMenu(new QMenu(m_remove));
    m_sources = plainLabel("sources", {}, this);
    m_sources->setForegroundRole(QPalette::PlaceholderText);
    m_sources->setContentsMargins(8, 0, 0, 0);
    return inRow({zip, folder, gradebook, m_remove, {m_sources, 1}});
}

void ClassTab::createTable()
{
    m_table = named("marks", new QTableView(this), Tr::tr("Marks"));
    m_sorted = new QSortFilterProxyModel(this);
    m_sorted->setSourceModel(new MarksTable(m_marking, m_table));
    m_sorted->setSortRole(MarksTable::kSortRole);
    m_sorted->setSortLocaleAware(true);
    m_table->setModel(m_sorted);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(MarksTable::Student, Qt::AscendingOrder);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setTabKeyNavigation(false);
    // Two lines of notes fit.
    m_table->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + 6);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->hide();
    QHeaderView &header = *m_table->horizontalHeader();
    header.setStretchLastSection(true);
    header.setHighlightSections(false);
    header.setResizeContentsPrecision(100);

    // A header cannot take the keyboard.
    auto *sort = new QAction(Tr::tr("Sort by This Column"), m_table);
    sort->setShortcut(Qt::Key_F6);
    sort->setShortcutContext(Qt::WidgetShortcut);
    m_table->addAction(sort);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(sort, &QAction::triggered, this, [this] {
        const int column = std::max(0, m_table->currentIndex().column());
        const bool isRising =
            m_sorted->sortColumn() == column && m_sorted->sortOrder() == Qt::AscendingOrder;
        m_table->sortByColumn(column, isRising ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ClassTab::refreshDetail);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex &index) {
        const int task = index.column() - MarksTable::FirstTask;
        const int row = m_sorted->mapToSource(index).row();
        const int tasks = int(m_marking.sheet().rows()[row].marks.size());
        if (tasks > 0)
            emit answerChosen(row, task >= 0 && task < tasks ? task : 0);
    });
}

int ClassTab::currentRow() const
{
    return m_sorted->mapToSource(m_table->currentIndex()).row();
}

// Marks may have been given in another tab, which changes their order.
void ClassTab::showEvent(QShowEvent *)
{
    m_sorted->invalidate();
    refreshDetail();
}

void ClassTab::refresh()
{
    const MarkingRecord &record = m_marking.record();
    QMenu &menu = *m_remove->menu();
    // One of them may be the very action that has led here.
    for (QAction *action : menu.actions()) {
        menu.removeAction(action);
        action->deleteLater();
    }
    QStringList names;
    const auto list = [&](const QString &path, const std::function<void()> &remove) {
        names << QFileInfo(path).fileName();
        menu.addAction(QString(names.last()).replace(u'&', "&&"), this,
                       [this, remove] { reportingErrors(this, remove); });
    };
    for (const QString &path : record.handIns)
        list(path, [this, path] { m_marking.removeHandIns(path, markingDialog(this)); });
    if (!record.gradebook.isEmpty())
        list(record.gradebook, [this] { m_marking.setGradebook({}); });
    setShown(*m_remove, !names.isEmpty());
    m_sources->setText(
        (shortened(names, 3).join(", ") + u'\n' + m_marking.gradebookFault()).trimmed());

    const bool hasRows = !m_marking.sheet().rows().empty();
    m_welcome->setVisible(!hasRows);
    setShown(*m_table, hasRows);
    const double unit = styleOf(*this).unit();
    for (int column = 0; column < m_sorted->columnCount(); ++column) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(
            column, std::clamp(m_table->columnWidth(column), int(84 * unit), int(230 * unit)));
    }
    m_table->setColumnWidth(m_sorted->columnCount() - 1, int(280 * unit));
    refreshDetail();
}

void ClassTab::refreshDetail()
{
    const MarkSheet &sheet = m_marking.sheet();
    const int index = currentRow();
    const MarkSheet::Row *row = index >= 0 ? &sheet.rows()[index] : nullptr;
    setShown(*m_choose, row && row->hasRival && row->standing != Standing::Counts);
    const QString hint =
        Tr::tr("Double-click a mark, or press Enter on it, to see that answer. "
               "Click a heading, or press F6, to sort. ✎ is a mark that you gave.");
    const QString notes = row ? sheet.notesOn(*row, true).join(u' ') : QString();
    m_detail->setText(sheet.rows().empty() ? QString()
                      : !row
                          ? hint
                          : (row->shortName + u'\n' + (notes.isEmpty() ? hint : notes)).trimmed());
}

} // namespace plab
