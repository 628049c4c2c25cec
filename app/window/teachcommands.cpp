#include "app/window/teachcommands.h"

#include "app/dialogs/commondialogs.h"
#include "app/dialogs/exportdialog.h"
#include "app/dialogs/marksdialog.h"
#include "app/platform/preferences.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/document/authoring.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/handinfiles.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/page/presenter.h"
#include "lessons/plots/export/slides.h"
#include "lessons/print/worksheet.h"
#include "lessons/sandbox/sandboxcontrols.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/copyreview.h"
#include "lessons/widgets/smallwidgets.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QScreen>
#include <QSpinBox>

namespace plab {

namespace {

class StudentPreview : public QDialog
{
public:
    StudentPreview(const Lesson &lesson, int page, QWidget *parent)
        : QDialog(parent), m_document(withStudent(forStudents(lesson), Tr::tr("A student")))
    {
        setWindowTitle(Tr::tr("Preview as a Student"));
        (new QVBoxLayout(this))->setContentsMargins({});
        resize(parent->width() * 9 / 10, parent->height() * 19 / 20);
        showPage(page);
    }

    ~StudentPreview() override { delete m_page; }

private:
    void showPage(int page)
    {
        delete m_page;
        m_page = new PageView(m_document, page, preferences::display(),
                              {sandboxControlsFor(m_document.page(page))}, this);
        m_page->setNavigation(page > 0,
                              page + 1 < m_document.pageCount() ? Tr::tr("Next ›") : QString());
        for (QPushButton *button : m_page->findChildren<QPushButton *>())
            button->setAutoDefault(false);
        if (m_page->experimentView())
            m_page->experimentView()->setDress(PanelFrame::Dress::NoExport);
        layout()->addWidget(m_page);
        const auto turn = [this, page](int direction) { showPage(page + direction); };
        connect(m_page, &PageView::turnRequested, this, turn, Qt::QueuedConnection);
    }

    Document m_document;
    PageView *m_page = nullptr;
};

// The paper, and the number of variants.
std::optional<WorksheetOptions> askForWorksheet(QWidget *parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Worksheet and Answer Key"));
    auto *paper = new QComboBox(&dialog);
    paper->addItems({"A4", Tr::tr("Letter")});
    paper->setCurrentIndex(usualPaper() == QPageSize::Letter ? 1 : 0);
    auto *variants = new QSpinBox(&dialog);
    variants->setRange(0, 40);
    variants->setSpecialValueText(Tr::tr("None: the lesson’s own numbers"));
    auto *buttons = dialogButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *form = new QFormLayout(&dialog);
    form->addRow(Tr::tr("&Paper"), paper);
    form->addRow(Tr::tr("Numbered &variants"), variants);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return WorksheetOptions{false, paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter,
                            variants->value()};
}

} // namespace

QString TeachCommands::baseName() const
{
    const QString name = document().path().isEmpty()
                             ? document().lesson().id
                             : QFileInfo(document().path()).completeBaseName();
    return name.isEmpty() ? Tr::tr("lesson") : name;
}

Lesson TeachCommands::teachersLesson() const
{
    return withSandboxesAsBuilt(document().workbook()).lesson;
}

void TeachCommands::toggleEditing()
{
    if (m_window.isEditing())
        return m_window.setEditing(false);
    if (document().lesson().assignment) {
        showMessage(&m_window, QMessageBox::Information,
                    Tr::tr("This is a students’ copy. Edit the teacher’s own file instead."));
        return;
    }
    if (&document() != m_window.documents().file()) {
        Workbook copy{translated(document().lesson()), std::vector<Work>(document().pageCount())};
        if (&document() == &m_window.documents().sandbox()) {
            const Page page = pageFromSandbox(document().page(0), document().work(0));
            copy = withPageInserted({{.title = Tr::tr("New lesson"), .notation = page.notation}}, 0,
                                    page);
        }
        if (!m_files.mayCloseFile())
            return;
        m_window.showFile(std::move(copy), {}, m_window.pageIndex());
    }
    m_window.setEditing(true);
}

void TeachCommands::previewAsStudent()
{
    if (isForStudents(document().lesson())) {
        showMessage(&m_window, QMessageBox::Information,
                    Tr::tr("This is a students’ copy, so you already see it as a student does."));
        return;
    }
    StudentPreview(teachersLesson(), m_window.pageIndex(), &m_window).exec();
}

void TeachCommands::present()
{
    auto *presenter =
        new Presenter(teachersLesson(), m_window.pageIndex(), preferences::display(), &m_window);
    presenter->setObjectName("presenter");
    connect(presenter, &Presenter::ended, this, [this, shown = &m_window.document()](int page) {
        if (&document() == shown && page < shown->pageCount() && page != m_window.pageIndex())
            m_window.showPage(*shown, page);
    });
    presenter->setGeometry(m_window.screen()->geometry());
    presenter->showFullScreen();
    presenter->activateWindow();
}

void TeachCommands::exportEveryFigure()
{
    const QString path =
        askWhereToSave(&m_window, Tr::tr("Export Every Figure"), baseName() + ".pdf",
                       Tr::tr("One PDF, or a file for each figure (*.pdf *.png *.svg)"));
    if (path.isEmpty())
        return;
    if (imageFormatOf(path).value_or(ImageFormat::Gif) == ImageFormat::Gif)
        throw Error(Tr::tr("The file’s name must end in .pdf, .png or .svg."));
    SlideWriter writer(lessonSlides(document().workbook()), path, ExportDialog::usualOptions(),
                       {preferences::decimals()}, false);
    if (mayWrite(&m_window, writer.paths(), path))
        runInSteps(&m_window, Tr::tr("Exporting…"), writer.count(),
                   [&writer](int index) { writer.write(index); });
}

void TeachCommands::printWorksheet()
{
    const std::optional<WorksheetOptions> chosen = askForWorksheet(&m_window);
    const QString path = chosen ? askWhereToSave(&m_window, Tr::tr("Save the Worksheet"),
                                                 baseName() + ".pdf", Tr::tr("PDF (*.pdf)"))
                                : QString();
    if (path.isEmpty())
        return;
    const Lesson lesson = teachersLesson();
    const int pages = int(lesson.pages.size());
    const int kinds = lesson.assignment ? 1 : 2;
    std::vector<WorksheetOptions> files;
    QStringList paths;
    const QFileInfo info(path);
    for (int file = 0; file < kinds * std::max(1, chosen->variant); ++file) {
        const WorksheetOptions options{file % kinds == 1, chosen->paper,
                                       chosen->variant > 0 ? file / kinds + 1 : 0};
        files.push_back(options);
        paths << info.dir().filePath(
            info.completeBaseName()
            + (options.variant > 0 ? QString("-%1").arg(options.variant) : "")
            + (options.isKey ? "-key" : "") + ".pdf");
    }
    if (!mayWrite(&m_window, paths, path))
        return;
    std::optional<Worksheet> sheet;
    const auto step = [&](int index) {
        const int file = index / pages;
        if (index % pages == 0)
            sheet.emplace(lesson, files[file], NumberFormat{preferences::decimals()});
        sheet->addPage(index % pages);
        if (index % pages == pages - 1)
            writeFile(paths[file], sheet->finish());
    };
    runInSteps(&m_window, Tr::tr("Printing…"), pages * int(files.size()), step);
}

void TeachCommands::saveForStudents()
{
    const Lesson lesson = teachersLesson();
    QStringList remarks =
        runAndWait(progressDialog(&m_window), [&] { return reviewForStudents(lesson); });
    if (&document() == m_window.documents().file())
        remarks += unkeptStarts(document().workbook());
    if (const std::optional<int> page = m_window.pageWithDraft();
        page && &document() == m_window.documents().file())
        remarks << Tr::tr("Page %1 has a draft in the editor, which the copy will lack.")
                       .arg(*page + 1);
    if (!remarks.isEmpty()
        && !confirm(&m_window,
                    Tr::tr("Before students get this copy:") + "\n\n• "
                        + shortened(remarks, 10).join("\n• "),
                    Tr::tr("&Save the Copy Anyway")))
        return;
    const QString path =
        askWhereToSave(&m_window, Tr::tr("Save for Students"),
                       Tr::tr("%1-students").arg(baseName()) + ".plab", Tr::tr("Lessons (*.plab)"));
    if (path.isEmpty())
        return;
    if (isSameFile(path, document().path()))
        throw Error(Tr::tr("That is your own file, whose answer key you need for marking. "
                           "Choose another name."));
    runAndWait(progressDialog(&m_window, Tr::tr("Saving…")),
               [&] { saveWorkbook(forStudents(lesson), path); });
}

void TeachCommands::markHandIns()
{
    requireAnswerKey(document().lesson(), QFileInfo(document().path()).fileName());
    const QString folder = askForFolder(&m_window, Tr::tr("The Folder of Hand-ins"));
    if (folder.isEmpty())
        return;
    const Lesson lesson = teachersLesson();
    const MarkSheet sheet = runAndWait(progressDialog(&m_window, Tr::tr("Marking…")), [&] {
        return plab::markHandIns(lesson, filesAmong({folder}, document().path()));
    });
    auto *dialog = new MarksDialog(sheet, folder, &m_window);
    connect(dialog, &MarksDialog::openRequested, this,
            [this](const MarkedHandIn &row) { m_window.runCommand([&] { openHandIn(row); }); });
    dialog->show();
}

void TeachCommands::openHandIn(const MarkedHandIn &row)
{
    if (row.file == row.path)
        return m_files.open(row.path);
    // One that lies in a zip opens as a file that has not been saved yet.
    std::optional<Workbook> handIn;
    runAndWait(progressDialog(&m_window, Tr::tr("Opening…")), [&] {
        forEachHandIn(row.path, [&](const QString &name, const std::function<Workbook()> &read) {
            if (name == row.file)
                handIn = read();
        });
    });
    if (handIn && m_files.mayCloseFile())
        m_window.showFile(std::move(*handIn), {});
}

void TeachCommands::chooseLessonFolder()
{
    if (const QString folder =
            askForFolder(&m_window, Tr::tr("A Folder of Lessons for the Course List"));
        !folder.isEmpty()) {
        preferences::lessonFolder.set(folder);
        m_window.applySettings();
    }
}

} // namespace plab
