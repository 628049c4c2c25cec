#include "app/window/mainwindow.h"

#include "app/dialogs/commondialogs.h"
#include "app/dialogs/exportdialog.h"
#include "app/dialogs/handindialog.h"
#include "app/platform/preferences.h"
#include "app/window/courselist.h"
#include "app/window/frontboard.h"
#include "app/window/homeworkcommands.h"
#include "app/window/menus.h"
#include "app/window/sandboxcommands.h"
#include "app/window/teachcommands.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/document/authoring.h"
#include "lessons/files/course.h"
#include "lessons/page/practice/practiceextras.h"
#include "lessons/sandbox/sandboxcontrols.h"
#include "lessons/tasks/assignment.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QInputDialog>
#include <QScreen>
#include <QSettings>
#include <QTimer>

namespace plab {

namespace {

// A large window gets larger type, so that it looks like the same page and not an emptier one.
// Returns whether the type changed.
bool fitFont(QWidget &window)
{
    const int usual = window.width() >= 1800 && window.height() >= 950   ? 18
                      : window.width() >= 1560 && window.height() >= 830 ? 16
                                                                         : 14;
    const int pixels = usual * preferences::textSize() / 100;
    if (window.font().pixelSize() == pixels)
        return false;
    QFont font;
    font.setFamilies(textFamilies());
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    QApplication::setFont(font);
    // The application passes a font on only once its event loop runs.
    window.setFont(font);
    return true;
}

void applyAppearance(QWidget &window)
{
    applyTheme(preferences::isDark(), preferences::isAnimated());
    fitFont(window);
}

} // namespace

MainWindow::MainWindow(const QString &progressFolder)
    : m_documents(progressFolder), m_layout(new QHBoxLayout), m_notice(new QWidget(this)),
      m_noticeText(plainLabel("notice", {}, m_notice)),
      m_dismiss(pushButton({}, Tr::tr("Dismiss"), m_notice, [this] { m_notice->hide(); })),
      m_fileCommands(new FileCommands(*this)),
      m_sandboxCommands(new SandboxCommands(*this, *m_fileCommands)),
      m_teachCommands(new TeachCommands(*this, *m_fileCommands))
{
    setWindowIcon(QIcon(":/icons/perceptron-lab.svg"));
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        const QSize wanted(1366, 768);
        // With its title bar, a window as large as the screen would hang over the edge.
        const QSize room = screen()->availableSize() - QSize(10, 60);
        resize(wanted.boundedTo(room));
        if (room.height() < wanted.height())
            setWindowState(Qt::WindowMaximized);
    }
    applyAppearance(*this);

    inRow({{m_noticeText, 1}, m_dismiss}, m_notice);
    m_notice->hide();

    setCentralWidget(new QWidget(this));
    QBoxLayout *layout = inColumn({m_notice, {m_layout, 1}}, centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    m_layout->addWidget(m_courseList = new CourseList(m_documents, this));

    connect(&m_documents, &DocumentManager::problem, this, &MainWindow::showNotice);
    // Queued, because it destroys the button that asked for it.
    connect(
        &m_documents, &DocumentManager::pageOutdated, this,
        [this] { showPage(*m_document, m_pageIndex); }, Qt::QueuedConnection);
    connect(&m_undoGroup, &QUndoGroup::cleanChanged, this, &MainWindow::refreshTitle);
    connect(m_courseList, &CourseList::chosen, this,
            [this](Document *document, int page) { showPage(*document, page); });
    connect(m_courseList, &CourseList::studentRequested, this, &MainWindow::changeStudent);
    connect(m_courseList, &CourseList::fileChosen, this, &MainWindow::fileRequested);
    // Queued, because opening a file rebuilds the list that asked for it.
    connect(
        this, &MainWindow::fileRequested, this,
        [this](const QString &path) { runCommand([&] { m_fileCommands->open(path); }); },
        Qt::QueuedConnection);
    fillMenuBar(*this, m_fileCommands, m_sandboxCommands, m_teachCommands);
    replaceCourse([this] { m_documents.switchTo(preferences::student()); });
}

MainWindow::~MainWindow()
{
    m_undoGroup.disconnect();
    leavePage();
}

void MainWindow::runCommand(const std::function<void()> &command)
{
    if (m_editor)
        m_editor->finishEditing();
    m_page->pauseAndCommitEdits();
    reportingErrors(this, command);
}

void MainWindow::leavePage()
{
    if (m_document)
        m_document->disconnect(this);
    m_document = nullptr;
    delete std::exchange(m_page, nullptr);
}

PageView::Extras MainWindow::extrasOfPage()
{
    if (m_document == &m_documents.frontPage())
        return frontPageExtras(*this);
    if (m_document == &m_documents.practice().document())
        return practiceExtras(m_documents.practice(), m_pageIndex);
    if (m_document == &m_documents.mixedTest().document())
        return testExtras(m_documents.mixedTest(), m_pageIndex);
    if (m_document == &m_documents.homework().document())
        return homeworkExtras(*this, m_pageIndex);
    // Later, because an import may replace the page whose button asked for it.
    const auto later = [this](void (SandboxCommands::*command)()) {
        return [=, this] {
            QTimer::singleShot(0, this,
                               [=, this] { runCommand([&] { (m_sandboxCommands->*command)(); }); });
        };
    };
    PageView::Extras extras{
        sandboxControlsFor(m_document->page(m_pageIndex),
                           {later(&SandboxCommands::openTable), later(&SandboxCommands::paste)})};
    if (m_document->lesson().assignment)
        extras.footer = handInBar(
            *m_document, [this] { runCommand([this] { m_fileCommands->handIn(); }); }, this);
    return extras;
}

QString MainWindow::nextButtonText() const
{
    const auto next = neighbour(1);
    if (!next)
        return {};
    if (next->first == m_document)
        return m_document == &m_documents.practice().document() && m_pageIndex > 0
                   ? Tr::tr("Next topic ›")
                   : Tr::tr("Next ›");
    const Lesson &lesson = next->first->lesson();
    return course::lessonIds().contains(lesson.id) || lesson.id == "lecture"
               ? Tr::tr("Next lesson ›")
               : Tr::tr("%1 ›").arg(lessonTitle(lesson));
}

void MainWindow::followLink(const QString &address)
{
    Document *document = m_documents.builtIn(address.section(u'/', 0, 0));
    if (document)
        showPage(*document, document->pageWithId(address.section(u'/', 1)));
}

void MainWindow::showPage(Document &document, int page)
{
    const QWidget *focused = QApplication::focusWidget();
    const PageView::Spot spot = m_page ? m_page->focusedSpot() : PageView::Spot::Text;
    const bool listHasFocus =
        focused
        && (m_courseList->isAncestorOf(focused) || (m_editor && m_editor->isAncestorOf(focused)));
    if (&document != m_documents.file())
        closeEditor();
    leavePage();
    m_document = &document;
    m_pageIndex = page;
    m_documents.prepare(document, page);
    m_page = new PageView(document, page, preferences::display(), extrasOfPage(), centralWidget());
    m_page->setNavigation(neighbour(-1).has_value(), nextButtonText());
    m_layout->addWidget(m_page, 1);
    m_page->show();
    if (!listHasFocus)
        m_page->focusOn(spot);

    // Queued, because turning the page destroys the button that asked for it.
    connect(m_page, &PageView::turnRequested, this, &MainWindow::turnPage, Qt::QueuedConnection);
    connect(m_page, &PageView::pageRequested, this, &MainWindow::followLink, Qt::QueuedConnection);
    if (m_page->experimentView())
        connect(m_page->experimentView(), &ExperimentView::exportRequested, this,
                &MainWindow::exportPanel, Qt::QueuedConnection);
    connect(&document, &Document::lessonAboutToChange, this,
            [this] { delete std::exchange(m_page, nullptr); });
    connect(&document, &Document::lessonChanged, this,
            [this] { showPage(*m_document, m_document->workbook().openPage); });
    connect(&document, &Document::saved, this, &MainWindow::refreshTitle);
    // An undo turns to the page that it changes.
    connect(&document, &Document::replaying, this, [this](int changed) {
        if (changed != m_pageIndex)
            showPage(*m_document, changed);
    });
    m_undoGroup.addStack(&document.undoStack());
    m_undoGroup.setActiveStack(&document.undoStack());
    m_courseList->showPlace(document, page);
    if (m_editor)
        m_editor->showPlace(document, page, *m_page);
    document.setOpenPage(page);
    m_documents.visit(document, page);
    if (!m_editor)
        announce(*this,
                 markup::toSpoken(lessonText(document.page(page), document.page(page).title)));
    refreshTitle();
}

std::optional<std::pair<Document *, int>> MainWindow::neighbour(int direction) const
{
    const int page = m_pageIndex + direction;
    if (page >= 0 && page < m_document->pageCount())
        return std::pair(m_document, page);
    // An assignment ends with handing in, and not with the course.
    if (m_document == m_documents.file() && m_document->lesson().assignment)
        return std::nullopt;
    const std::vector<Document *> lessons = m_documents.listed();
    const auto here = std::ranges::find(lessons, m_document);
    const auto index = here - lessons.begin() + direction;
    if (here == lessons.end() || index < 0 || index >= std::ssize(lessons))
        return std::nullopt;
    return std::pair(lessons[index], direction > 0 ? 0 : lessons[index]->pageCount() - 1);
}

void MainWindow::turnPage(int direction)
{
    if (m_editor)
        m_editor->finishEditing();
    if (const auto place = neighbour(direction))
        showPage(*place->first, place->second);
}

void MainWindow::showFile(Workbook workbook, const QString &path, int page)
{
    // A students' copy becomes a hand-in of its own, and is itself never written to.
    const bool needsName = workbook.lesson.assignment && workbook.lesson.student.isEmpty();
    if (needsName) {
        const QString name =
            QInputDialog::getText(this, markup::toPlain(lessonTitle(workbook.lesson)),
                                  Tr::tr("Your name, as it should stand on the hand-in:"),
                                  QLineEdit::Normal, m_documents.student());
        if (name.trimmed().isEmpty())
            return;
        workbook = withStudent(std::move(workbook), name);
    }
    closeEditor();
    m_drafts.clear();
    leavePage();
    showPage(m_documents.openFile(std::move(workbook), needsName ? QString() : path), page);
}

void MainWindow::replaceCourse(const std::function<void()> &change)
{
    leavePage();
    change();
    const auto [document, page] = m_documents.lastPlace();
    showPage(*document, page);
}

void MainWindow::changeStudent()
{
    if (const std::optional<QString> name =
            askForStudent(this, m_documents.knownStudents(), m_documents.student())) {
        preferences::student.set(*name);
        replaceCourse([&] { m_documents.switchTo(*name); });
    }
}

void MainWindow::eraseProgress()
{
    const QString question =
        Tr::tr("Erase every answer, edit and tick that %1 has made in the course? This cannot be "
               "undone.")
            .arg(m_documents.student().isEmpty() ? Tr::tr("Guest") : m_documents.student());
    if (showMessage(this, QMessageBox::Warning, question, QMessageBox::Reset | QMessageBox::Cancel)
        == QMessageBox::Reset)
        replaceCourse([this] { m_documents.eraseProgress(); });
}

void MainWindow::exportPanel(Panel panel)
{
    runCommand([&] {
        ExportDialog(finishedExperiment(), m_page->experimentView()->board(), panel, this).exec();
    });
}

void MainWindow::copyPanel(Panel panel)
{
    runCommand([&] {
        ExportDialog::copyFigure(finishedExperiment(), m_page->experimentView()->board(), panel);
    });
}

const Experiment &MainWindow::finishedExperiment()
{
    m_page->experiment().finishResults(progressDialog(this));
    return m_page->experiment();
}

void MainWindow::applySettings()
{
    // The page is made anew, but its run goes on as it was.
    ExperimentView *old = m_page->experimentView();
    const bool wasPlaying = old && old->player().isPlaying();
    const int speed = old ? old->player().speed() : 0;
    m_page->pauseAndCommitEdits();
    applyAppearance(*this);
    m_courseList->refreshAppearance();
    refreshCourseList();
    showPage(*m_document, m_pageIndex);
    if (ExperimentView *experimentView = m_page->experimentView()) {
        experimentView->player().setSpeed(speed);
        if (wasPlaying)
            experimentView->player().play();
    }
}

void MainWindow::retranslate()
{
    m_dismiss->setText(Tr::tr("Dismiss"));
    fillMenuBar(*this, m_fileCommands, m_sandboxCommands, m_teachCommands);
    if (m_editor) {
        m_editor->finishEditing();
        const int tab = m_editor->currentTab();
        setEditing(true);
        m_editor->setCurrentTab(tab);
    }
    applySettings();
}

bool MainWindow::wantsCourseList() const
{
    return m_wantsCourseList.value_or(width() >= 1190 * styleOf(*this).unit());
}

void MainWindow::toggleCourseList()
{
    m_wantsCourseList = !wantsCourseList();
    refreshCourseList();
}

void MainWindow::refreshCourseList()
{
    m_courseList->setVisible(wantsCourseList() && !m_editor);
}

void MainWindow::closeEditor()
{
    delete std::exchange(m_editor, nullptr);
    refreshCourseList();
}

void MainWindow::setEditing(bool editing)
{
    closeEditor();
    if (!editing)
        return;
    const auto sandboxPage = [this] {
        const Document &sandbox = m_documents.sandbox();
        return pageFromSandbox(sandbox.page(0), sandbox.work(0));
    };
    m_editor = new LessonEditor(
        {sandboxPage, std::bind_front(&SandboxCommands::askForTable, m_sandboxCommands)}, m_drafts,
        this);
    m_layout->insertWidget(0, m_editor);
    refreshCourseList();
    m_editor->showPlace(*m_document, m_pageIndex, *m_page);
    connect(m_editor, &LessonEditor::pageChosen, this,
            [this](int page) { showPage(*m_document, page); });
}

void MainWindow::beginLesson(Workbook workbook)
{
    showFile(std::move(workbook), {});
    // No file holds it yet, so closing it must ask.
    m_document->undoStack().resetClean();
    setEditing(true);
    m_editor->show();
    m_editor->beginWithTitle();
}

std::optional<int> MainWindow::pageWithDraft() const
{
    for (const auto &draft : m_drafts) {
        const std::vector<Page> &pages = m_documents.file()->lesson().pages;
        if (const auto page = std::ranges::find(pages, draft.first.first, &Page::id);
            page != pages.end())
            return int(page - pages.begin());
    }
    return std::nullopt;
}

void MainWindow::refreshTitle()
{
    if (!m_document)
        return;
    const bool isFile = m_document == m_documents.file();
    const QString name = m_document->path().isEmpty()
                             ? markup::toPlain(lessonTitle(m_document->lesson()))
                             : QFileInfo(m_document->path()).fileName();
    const QString &student = m_document->lesson().student;
    setWindowTitle(QString(student.isEmpty() ? name : Tr::tr("%1 (%2)").arg(name, student))
                       .replace("[*]", "[*][*]")
                   + "[*] – Perceptron Lab");
    setWindowModified(isFile && m_document->isModified());
}

void MainWindow::showNotice(const QString &message)
{
    m_noticeText->setText(message);
    m_notice->show();
    announce(*m_notice, message);
}

void MainWindow::resizeEvent(QResizeEvent *)
{
    if (!m_courseList)
        return;
    refreshCourseList();
    // A dialog may be holding on to the page, which new settings replace.
    if (!QApplication::activeModalWidget() && fitFont(*this) && m_document)
        QMetaObject::invokeMethod(this, &MainWindow::applySettings, Qt::QueuedConnection);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->ignore();
    runCommand([&] { event->setAccepted(m_fileCommands->mayCloseFile()); });
    if (!event->isAccepted())
        return;
    m_documents.recovery().discard();
    QSettings().setValue("geometry", saveGeometry());
}

} // namespace plab
