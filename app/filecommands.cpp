#include "filecommands.h"

#include "dialogs.h"
#include "file/lessonfile.h"
#include "preferences.h"
#include "tr.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QRegularExpression>

namespace plab {

namespace {

QString lessonFilter()
{
    return Tr::tr("Lessons (*.plab)");
}

} // namespace

FileCommands::FileCommands(MainWindow &window) : QObject(&window), m_window(window)
{
    connect(
        &window, &MainWindow::fileRequested, this, [this](const QString &path) { open(path); },
        Qt::QueuedConnection);
    connect(&window, &MainWindow::closing, this,
            [this](QCloseEvent *event) { event->setAccepted(settleUnsavedWork()); });
}

void FileCommands::open()
{
    const QString path = askWhatToOpen(&m_window, Tr::tr("Open a Lesson"), lessonFilter());
    if (!path.isEmpty())
        open(path);
}

void FileCommands::open(const QString &path)
{
    // First, so that a file which is saved now is read as saved.
    if (!settleUnsavedWork())
        return;
    Workbook workbook;
    const auto load = [&] {
        runWithProgress(&m_window, Tr::tr("Opening…"), [&] { workbook = loadWorkbook(path); });
    };
    if (!reportingErrors(&m_window, load))
        return;
    const int page = workbook.openPage;
    m_window.showFile(std::move(workbook), path, page);
    preferences::addRecentFile(path);
}

void FileCommands::save()
{
    save(m_window.document());
}

void FileCommands::saveAs()
{
    saveAs(m_window.document());
}

bool FileCommands::save(Document &document)
{
    m_window.page().settle();
    if (document.path().isEmpty())
        return saveAs(document);
    return write(document, QString(document.path()));
}

bool FileCommands::saveAs(Document &document)
{
    m_window.page().settle();
    const bool isBuiltIn = &document != m_window.shelf().file();
    if (isBuiltIn && !settleUnsavedWork())
        return false;
    const QString name =
        isBuiltIn ? document.lesson().id
        : document.lesson().assignment
            ? QString(document.lesson().student)
                  .replace(
                      QRegularExpression("\\W+", QRegularExpression::UseUnicodePropertiesOption),
                      "-")
            : Tr::tr("lesson");
    const QString path = askWhereToSave(
        &m_window, Tr::tr("Save the Lesson"),
        document.path().isEmpty() ? name + ".plab" : document.path(), lessonFilter());
    if (path.isEmpty() || !write(document, path))
        return false;
    // A built-in lesson stays in the course; what is saved is the user's own copy.
    if (isBuiltIn)
        m_window.showFile(startingAsRun(document.workbook()), path, m_window.pageIndex());
    preferences::addRecentFile(path);
    return true;
}

bool FileCommands::write(Document &document, const QString &path)
{
    return reportingErrors(&m_window, [&] {
        runWithProgress(&m_window, Tr::tr("Saving…"),
                        [&path, workbook = document.workbook()] { saveWorkbook(workbook, path); });
        if (&document == m_window.shelf().file())
            document.markSaved(path);
    });
}

bool FileCommands::settleUnsavedWork()
{
    m_window.page().settle();
    Document *file = m_window.shelf().file();
    if (!file || !file->isModified())
        return true;
    const QString name = file->path().isEmpty() ? lessonText(file->lesson().title)
                                                : QFileInfo(file->path()).fileName();
    const auto answer =
        showMessage(&m_window, QMessageBox::Question, Tr::tr("Save the changes to %1?").arg(name),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(*file));
}

} // namespace plab
