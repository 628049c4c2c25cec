#include "app/window/filecommands.h"

#include "app/dialogs/commondialogs.h"
#include "app/dialogs/handindialog.h"
#include "app/platform/preferences.h"
#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/editor/newlessondialog.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/files/plab/sizecheck.h"
#include "lessons/tasks/handinstate.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QPushButton>
#include <QRegularExpression>

namespace plab {

namespace {

QString lessonFilter()
{
    return Tr::tr("Lessons (*.plab)");
}

// Downloads and mail programs change a file's name, as in "homework.plab (1)", so its text counts
// too. A damaged lesson must count as one, or its error would be about tables.
bool isLesson(const QString &path)
{
    static const QRegularExpression name(R"(\.plab[^.]*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression line(R"((?m)^(\[\[page\]\]|format *= *\d))");
    QFile file(path);
    return QFileInfo(path).fileName().contains(name)
           || (file.open(QIODevice::ReadOnly)
               && QString::fromUtf8(file.read(1 << 16)).contains(line));
}

QMessageBox::ButtonRole askToRestore(QWidget &parent, const RecoveryFile &file)
{
    const RecoveryFile::Label label = file.label();
    const QString title = label.title.isEmpty() ? Tr::tr("lesson") : markup::toPlain(label.title);
    const QString name = label.path.isEmpty() ? title : QFileInfo(label.path).fileName();
    QStringList lines{
        Tr::tr("Perceptron Lab stopped before the changes to %1 were saved. Restore them?")
            .arg(quoted(label.student.isEmpty() ? name
                                                : Tr::tr("%1 (%2)").arg(name, label.student))),
        Tr::tr("Last change: %1").arg(QLocale().toString(file.time(), QLocale::ShortFormat))};
    if (!label.path.isEmpty() && QFileInfo(label.path).lastModified() > file.time())
        lines << Tr::tr("The file has been saved since then. Saving the restored changes would "
                        "replace that newer version.");

    QMessageBox box(QMessageBox::Question, "Perceptron Lab", {}, QMessageBox::Discard, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(lines.join("\n\n"));
    box.setDefaultButton(box.addButton(Tr::tr("&Restore"), QMessageBox::AcceptRole));
    box.setEscapeButton(box.addButton(Tr::tr("Ask Me &Next Time"), QMessageBox::RejectRole));
    box.exec();
    return box.buttonRole(box.clickedButton());
}

bool restore(MainWindow &window, const std::shared_ptr<RecoveryFile> &file)
{
    Workbook workbook;
    const auto load = [&] {
        runAndWait(progressDialog(&window, Tr::tr("Opening…")), [&] { workbook = file->read(); });
    };
    if (!reportingErrors(&window, load))
        return false;
    const Document *before = window.documents().file();
    const int page = workbook.openPage;
    workbook.fileDigest = file->label().fileDigest;
    window.showFile(std::move(workbook), file->label().path, page);
    if (window.documents().file() == before)
        return false;
    window.documents().recovery().resume(file);
    return true;
}

} // namespace

FileCommands::FileCommands(MainWindow &window) : QObject(&window), m_window(window) {}

void FileCommands::newLesson()
{
    if (!mayCloseFile())
        return;
    if (std::optional<Workbook> workbook = askForNewLesson(&m_window))
        m_window.beginLesson(std::move(*workbook));
}

void FileCommands::open()
{
    const QString path = askWhatToOpen(&m_window, Tr::tr("Open a Lesson or a Table"),
                                       Tr::tr("Lessons and tables (*.plab %1)").arg(kTablePatterns)
                                           + ";;" + lessonFilter());
    if (!path.isEmpty())
        open(path);
}

void FileCommands::open(const QString &path)
{
    if (!isLesson(path))
        return m_importTable(readFile(path), QFileInfo(path).fileName());
    // Ask before reading, because the user may now save changes to this very file.
    if (!mayCloseFile())
        return;
    Workbook workbook = runAndWait(progressDialog(&m_window, Tr::tr("Opening…")),
                                   [&] { return loadWorkbook(path); });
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

void FileCommands::handIn()
{
    Document &document = m_window.document();
    const HandInChoice choice = askToHandIn(document.workbook(), &m_window);
    if (choice.page)
        m_window.showPage(document, *choice.page);
    if (!choice.saves)
        return;
    const QString name = handInName(document.lesson()) + ".plab";
    const QString path = askWhereToSave(
        &m_window, Tr::tr("Save the Hand-in"),
        document.path().isEmpty() ? name : QFileInfo(document.path()).absoluteDir().filePath(name),
        lessonFilter());
    if (path.isEmpty() || !write(document, path))
        return;
    preferences::addRecentFile(path);
    showHandedIn(document.workbook(), path, &m_window);
}

bool FileCommands::save(Document &document)
{
    if (document.path().isEmpty())
        return saveAs(document);
    return write(document, QString(document.path()));
}

bool FileCommands::saveAs(Document &document)
{
    const bool isBuiltIn = &document != m_window.documents().file();
    if (isBuiltIn && !mayCloseFile())
        return false;
    const QString name = isBuiltIn                      ? document.lesson().id
                         : document.lesson().assignment ? handInName(document.lesson())
                                                        : Tr::tr("lesson");
    const QString path = askWhereToSave(
        &m_window, Tr::tr("Save the Lesson"),
        document.path().isEmpty() ? name + ".plab" : document.path(), lessonFilter());
    if (path.isEmpty() || !write(document, path))
        return false;
    preferences::addRecentFile(path);
    return true;
}

// The save dialog only warns that the file exists. This warns of what saving would lose.
bool FileCommands::mayReplace(const Document &document, const QString &path)
{
    QByteArray present;
    try {
        present = isSameFile(path, document.path()) ? readFile(path) : QByteArray();
    } catch (const Error &) {
        // What cannot be read is not the file that was opened.
        present = "?";
    }
    if (present.isEmpty())
        return true;
    const QString name = quoted(QFileInfo(path).fileName());
    if (digestOf(present) != document.fileDigest())
        return confirm(
            &m_window,
            Tr::tr("%1 has been changed by another window or program since you opened or saved it. "
                   "Saving would replace that version. To keep both, cancel and use Save As.")
                .arg(name),
            Tr::tr("&Replace It"));
    return !hasTomlComments(present)
           || confirm(&m_window,
                      Tr::tr("%1 has comments, which saving does not keep. To keep them, cancel "
                             "and use Save As.")
                          .arg(name),
                      Tr::tr("&Save Without Them"));
}

bool FileCommands::write(Document &document, const QString &path)
{
    if (!mayReplace(document, path))
        return false;
    Workbook workbook = document.workbook();
    workbook.fileDigest = runAndWait(progressDialog(&m_window, Tr::tr("Saving…")),
                                     [&] { return saveWorkbook(workbook, path); });
    // A built-in lesson stays in the course; what is saved is the user's own copy.
    if (&document == m_window.documents().file())
        document.markSaved(path, workbook.fileDigest);
    else
        m_window.showFile(withSandboxesAsBuilt(std::move(workbook)), path, m_window.pageIndex());
    return true;
}

bool FileCommands::mayCloseFile()
{
    Document *file = m_window.documents().file();
    if (const std::optional<int> page = m_window.pageWithDraft();
        page
        && !confirm(&m_window,
                    Tr::tr("The editor holds a draft for page %1 that has not been applied, and "
                           "cannot be saved.")
                        .arg(*page + 1),
                    Tr::tr("&Discard the Draft")))
        return false;
    if (!file || !file->isModified())
        return true;
    const QString name = file->path().isEmpty() ? markup::toPlain(lessonTitle(file->lesson()))
                                                : QFileInfo(file->path()).fileName();
    const auto answer =
        showMessage(&m_window, QMessageBox::Question, Tr::tr("Save the changes to %1?").arg(name),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(*file));
}

void offerUnsavedChanges(MainWindow &window)
{
    for (const std::shared_ptr<RecoveryFile> &file : window.documents().recovery().leftovers()) {
        const QMessageBox::ButtonRole answer = askToRestore(window, *file);
        if (answer == QMessageBox::DestructiveRole)
            file->remove();
        else if (answer == QMessageBox::AcceptRole && restore(window, file))
            return;
    }
}

} // namespace plab
