#include "app/dialogs/worksheetdialog.h"

#include "app/dialogs/commondialogs.h"
#include "app/dialogs/sheetpreview.h"
#include "lessons/base/markup.h"
#include "lessons/content/lessontexts.h"
#include "lessons/files/diskfile.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/taskcheck.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QTabBar>
#include <QTreeWidget>

#include <QDir>
#include <ranges>

namespace plab {

WorksheetDialog::WorksheetDialog(Lesson lesson, QString suggestedName, NumberFormat format,
                                 QWidget *parent)
    : QDialog(parent), m_lesson(std::move(lesson)), m_suggestedName(std::move(suggestedName)),
      m_format(std::move(format)),
      m_tree(roomyList("printed-tasks", Tr::tr("Pages and tasks to print"), this))
{
    setWindowTitle(Tr::tr("Worksheet and Answer Key"));
    fillTree();
    QLayout *settings = createSettings();
    m_shown = named("previewed", new QTabBar(this), Tr::tr("Preview"));
    m_shown->setExpanding(false);
    m_shown->addTab(Tr::tr("Worksheet"));
    if (!isForStudents(m_lesson))
        m_shown->addTab(Tr::tr("Answer key"));
    m_preview = named("sheets", new SheetPreview(this), Tr::tr("Preview"));
    m_note = plainLabel("worksheet-note", {}, this);
    QDialogButtonBox *buttons = dialogButtons(*this, QDialogButtonBox::Close);
    m_save = pushButton("save-worksheet", Tr::tr("&Save as PDF…"), this,
                        [this] { reportingErrors(this, [this] { save(); }); });
    buttons->addButton(m_save, QDialogButtonBox::ActionRole);
    m_save->setDefault(true);
    makePrimary(*m_save);

    const double unit = styleOf(*this).unit();
    m_tree->setMinimumWidth(int(300 * unit));
    QBoxLayout *heading =
        inRow({{groupHeading(Tr::tr("Pages and tasks to print"), this), 1},
               pushButton("tick-all", Tr::tr("&All"), this, [this] { tickAll(Qt::Checked); }),
               pushButton("tick-none", Tr::tr("&None"), this, [this] { tickAll(Qt::Unchecked); })});
    inRow({{inColumn({heading, {m_tree, 1}, settings, m_note, buttons}), 3},
           {inColumn({m_shown, {m_preview, 1}}), 5}},
          this)
        ->setSpacing(12);
    connect(m_tree, &QTreeWidget::itemChanged, this, &WorksheetDialog::refresh);
    connect(m_shown, &QTabBar::currentChanged, this, &WorksheetDialog::refresh);
    resize(parent->width() * 9 / 10, parent->height() * 19 / 20);
    scrollIfTooLarge(*this);
    refresh();
}

void WorksheetDialog::fillTree()
{
    m_tree->setHeaderHidden(true);
    PrintChoice usual = usualChoice(m_lesson);
    usual = usual.empty() ? wholeLesson(m_lesson) : usual;
    const auto tick = [](bool isOn) { return isOn ? Qt::Checked : Qt::Unchecked; };
    for (auto [index, page] :
         std::views::enumerate(pagesOnPaper(m_lesson, wholeLesson(m_lesson), 0))) {
        const auto chosen = usual.find(int(index));
        auto *pageItem =
            new QTreeWidgetItem(m_tree, {markup::toPlain(lessonText(page, page.title))
                                             .prepend(QString("%1. ").arg(index + 1))});
        if (page.hasTask(&Task::drawsNumbers))
            pageItem->setText(0, pageItem->text(0) + "  ↻");
        pageItem->setFont(0, styleOf(*this).scaledFont(1, true));
        pageItem->setCheckState(0, tick(chosen != usual.end()));
        for (const PageTask task : tasksOf(page)) {
            QString text = markup::toPlain(markup::withoutMarkdown(promptOf(task).left(400)));
            if (!suitsPaper(task))
                text = Tr::tr("Needs the program: %1").arg(text);
            auto *item = new QTreeWidgetItem(pageItem, {text});
            item->setToolTip(0, "<p>" + text.toHtmlEscaped() + "</p>");
            item->setCheckState(
                0, tick(chosen != usual.end() && contains(chosen->second, task.index)));
        }
    }
    m_tree->expandAll();
    // A page takes its tasks with it, and a task brings its page. A page may stand without tasks.
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *item) {
        const QSignalBlocker blocker(m_tree);
        if (item->parent() && item->checkState(0) == Qt::Checked)
            item->parent()->setCheckState(0, Qt::Checked);
        for (int task = 0; task < item->childCount(); ++task)
            item->child(task)->setCheckState(0, item->checkState(0));
    });
}

QLayout *WorksheetDialog::createSettings()
{
    constexpr int kMostOffered = 40;
    m_room = named("room", new QComboBox(this));
    m_room->addItems({Tr::tr("None"), Tr::tr("Some"), Tr::tr("Ample")});
    m_room->setCurrentIndex(int(WorkingRoom::Some));
    m_paper = named("paper", new QComboBox(this));
    m_paper->addItems({"A4", Tr::tr("Letter")});
    m_paper->setCurrentIndex(usualPaper() == QPageSize::Letter ? 1 : 0);
    m_variants = named("variants", new QSpinBox(this));
    m_variants->setRange(0, kMostOffered);
    m_variants->setSpecialValueText(Tr::tr("None: the lesson’s own numbers"));
    m_oneFile =
        named("one-file", new QCheckBox(Tr::tr("All variants in &one PDF, with one key"), this));
    m_oneFile->setChecked(true);
    auto *form = new QFormLayout;
    form->addRow(Tr::tr("&Room for working"), m_room);
    form->addRow(Tr::tr("&Paper"), m_paper);
    form->addRow(Tr::tr("Numbered &variants"), m_variants);
    form->addRow(m_oneFile);
    for (const QComboBox *box : {m_room, m_paper})
        connect(box, &QComboBox::currentIndexChanged, this, &WorksheetDialog::refresh);
    connect(m_variants, &QSpinBox::valueChanged, this, &WorksheetDialog::refresh);
    return form;
}

WorksheetOptions WorksheetDialog::options() const
{
    WorksheetOptions chosen{.paper =
                                m_paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter,
                            .look = {m_format, WorkingRoom(m_room->currentIndex())}};
    if (m_variants->value() > 0)
        chosen.variants.assign_range(std::views::iota(1, m_variants->value() + 1));
    for (int page = 0; page < m_tree->topLevelItemCount(); ++page) {
        const QTreeWidgetItem &item = *m_tree->topLevelItem(page);
        if (item.checkState(0) != Qt::Checked)
            continue;
        std::vector<int> &tasks = chosen.choice[page];
        for (int task = 0; task < item.childCount(); ++task) {
            if (item.child(task)->checkState(0) == Qt::Checked)
                tasks.push_back(task);
        }
    }
    return chosen;
}

void WorksheetDialog::tickAll(Qt::CheckState state)
{
    {
        const QSignalBlocker blocker(m_tree);
        for (QTreeWidgetItemIterator item(m_tree); *item; ++item)
            (*item)->setCheckState(0, state);
    }
    refresh();
}

void WorksheetDialog::save()
{
    const QString path = askWhereToSave(this, Tr::tr("Save the Worksheet"),
                                        m_suggestedName + ".pdf", Tr::tr("PDF (*.pdf)"));
    if (path.isEmpty())
        return;
    const WorksheetOptions chosen = options();
    const bool isOneFile = m_oneFile->isChecked() || chosen.variants.size() == 1;
    std::vector<WorksheetOptions> files;
    QStringList paths;
    const QFileInfo info(path);
    for (const auto variants :
         chosen.variants | std::views::chunk(isOneFile ? chosen.variants.size() : 1)) {
        for (const bool isKey : {false, true}) {
            if (isKey && isForStudents(m_lesson))
                continue;
            files.push_back(chosen);
            files.back().variants.assign_range(variants);
            files.back().isKey = isKey;
            paths << info.dir().filePath(info.completeBaseName()
                                         + (isOneFile ? "" : QString("-%1").arg(variants.front()))
                                         + (isKey ? "-key" : "") + ".pdf");
        }
    }
    if (!mayWrite(this, paths, path))
        return;
    QStringList names;
    for (const auto &[options, file] : std::views::zip(files, paths)) {
        writeFile(file, worksheetPdf(m_lesson, options,
                                     std::bind_front(runInSteps, this, Tr::tr("Printing…"))));
        names << QFileInfo(file).fileName();
    }
    m_note->setText(Tr::tr("Saved as %1.").arg(shortened(names, 2).join(", ")));
    setTextColour(*m_note, styleOf(*this).right);
    announce(*m_note, m_note->text());
}

void WorksheetDialog::refresh()
{
    WorksheetOptions shown = options();
    setUsable(*m_save, !shown.choice.empty());
    setUsable(*m_oneFile, shown.variants.size() > 1);
    shown.isKey = m_shown->currentIndex() == 1;
    int tasks = 0;
    int varying = 0;
    for (const auto &[page, chosen] : shown.choice) {
        tasks += int(chosen.size());
        varying += m_lesson.pages[page].hasTask(&Task::drawsNumbers) ? int(chosen.size()) : 0;
    }
    m_note->setText(m_variants->value() == 0
                        ? QString()
                        : Tr::tr("Tasks on pages with other numbers in each variant: %1 of %2. "
                                 "Those pages are marked with ↻.")
                              .arg(varying)
                              .arg(tasks));
    setTextColour(*m_note, styleOf(*this).ink);
    m_preview->showSheets(m_lesson, shown);
}

} // namespace plab
