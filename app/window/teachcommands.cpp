#include "app/window/teachcommands.h"

#include "app/dialogs/commondialogs.h"
#include "app/dialogs/exportdialog.h"
#include "app/dialogs/handindialog.h"
#include "app/dialogs/marking/markingwindow.h"
#include "app/dialogs/worksheetdialog.h"
#include "app/platform/preferences.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/document/authoring.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/page/presenter.h"
#include "lessons/plots/export/slides.h"
#include "lessons/sandbox/sandboxcontrols.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/copyreview.h"
#include "lessons/tasks/marking/review.h"
#include "lessons/widgets/smallwidgets.h"

#include <QScreen>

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
                              {sandboxControlsFor(m_document.page(page)),
                               handInBar(
                                   m_document, [this] { tryHandingIn(); }, this)},
                              this);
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

    void tryHandingIn()
    {
        m_page->pauseAndCommitEdits();
        const HandInChoice choice = askToHandIn(m_document.workbook(), this);
        if (choice.page)
            showPage(*choice.page);
        if (choice.saves)
            showMessage(this, QMessageBox::Information,
                        Tr::tr("A student would now save a file that is named after them. The "
                               "preview saves nothing."));
    }

    Document m_document;
    PageView *m_page = nullptr;
};

} // namespace

TeachCommands::TeachCommands(MainWindow &window, FileCommands &files)
    : QObject(&window), m_window(window), m_files(files)
{}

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
    WorksheetDialog(teachersLesson(), baseName(), {preferences::decimals()}, &m_window).exec();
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
    m_window.showNotice(
        Tr::tr("The students’ copy is saved as %1. It is worth %2.")
            .arg(quoted(QFileInfo(path).fileName()), pointsInWords(pointsOn(lesson.pages))));
}

void TeachCommands::markHandIns()
{
    requireAnswerKey(document().lesson(), QFileInfo(document().path()).fileName());
    if (!std::ranges::any_of(document().lesson().pages,
                             [](const Page &page) { return !page.tasks.empty(); }))
        throw Error(Tr::tr("Open the lesson that you set first. This one has no tasks to mark."));
    if (document().path().isEmpty()) {
        if (showMessage(&m_window, QMessageBox::Information,
                        Tr::tr("Your marks will be kept in a file beside the lesson, so save the "
                               "lesson first."),
                        QMessageBox::Save | QMessageBox::Cancel)
            == QMessageBox::Save)
            m_files.save();
        if (document().path().isEmpty())
            return;
    }
    if (m_marking && isSameFile(m_marking->keyPath(), document().path())) {
        m_marking->setKey(teachersLesson());
    } else {
        delete m_marking;
        m_marking = new MarkingWindow(
            std::make_unique<ClassMarking>(teachersLesson(), document().path(),
                                           progressDialog(&m_window, Tr::tr("Marking…"))),
            preferences::display(), &m_window);
    }
    // A corrected key is taken up without being asked for.
    disconnect(m_keyWatch);
    m_keyWatch =
        connect(&document(), &Document::lessonChanged, m_marking, [this, key = &document()] {
            m_marking->setKey(withSandboxesAsBuilt(key->workbook()).lesson);
        });
    m_marking->show();
    m_marking->raise();
    m_marking->activateWindow();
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
