#include "lessons/document/recovery.h"

#include "lessons/base/tr.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/plab/lessonfile.h"

#include <QUrl>
#include <QUuid>

namespace plab {

// The lock is held open, which is what keeps it from going stale with age.
RecoveryFile::RecoveryFile(const QString &path) : m_path(path), m_lock(path + ".lock") {}

QDateTime RecoveryFile::time() const
{
    return QFileInfo(m_path).lastModified();
}

RecoveryFile::Label RecoveryFile::label() const
{
    QFile file(m_path);
    const QByteArrayList words =
        file.open(QIODevice::ReadOnly) ? file.readLine().split(' ') : QByteArrayList();
    const auto word = [&words](int index) {
        return QUrl::fromPercentEncoding(words.value(index).trimmed());
    };
    return words.value(0) == "#" ? Label{word(1), word(2), word(3), word(4).toLatin1()} : Label();
}

Workbook RecoveryFile::read() const
{
    return loadWorkbook(m_path);
}

void RecoveryFile::write(const Workbook &workbook, const QString &originalPath,
                         const QByteArray &fileDigest)
{
    // The label is a comment, so that the copy is one whole file and an ordinary lesson.
    QByteArray text = "#";
    for (const QString &word :
         {originalPath, workbook.lesson.title, workbook.lesson.student, QString(fileDigest)})
        text += ' ' + QUrl::toPercentEncoding(word, "/");
    text += '\n' + workbookText(workbook);
    // This throws if the copy would not open, and the older copy is then kept.
    parseWorkbook(text, m_path);
    QDir().mkpath(QFileInfo(m_path).path());
    // A failure to lock is ignored: either the write fails too and says why, or the copy is usable.
    claim();
    writeFile(m_path, text);
}

void RecoveryFile::remove() const
{
    QFile::remove(m_path);
}

Recovery::Recovery(const QString &folder) : m_folder(folder)
{
    connect(&m_writer, &DelayedWriter::failed, this, [this](const QString &cause) {
        emit problem(Tr::tr("Your latest changes would not survive a crash. %1").arg(cause));
    });
}

std::vector<std::shared_ptr<RecoveryFile>> Recovery::leftovers() const
{
    std::vector<std::shared_ptr<RecoveryFile>> files;
    for (const QFileInfo &entry : m_folder.entryInfoList({"*.plab"}, QDir::Files, QDir::Time)) {
        auto file = std::make_shared<RecoveryFile>(entry.filePath());
        // The window that owned it may have saved, and removed it, since the folder was listed.
        if (file->claim() && QFile::exists(entry.filePath()))
            files.push_back(std::move(file));
    }
    return files;
}

void Recovery::watch(Document &document)
{
    m_document = &document;
    connect(&document, &Document::workChanged, this, &Recovery::noteChange);
    connect(&document, &Document::lessonChanged, this, &Recovery::noteChange);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this,
            [this](bool isClean) { isClean ? removeCopy() : noteChange(); });
}

void Recovery::resume(std::shared_ptr<RecoveryFile> file)
{
    m_copy = std::move(file);
    m_document->undoStack().resetClean();
}

void Recovery::discard()
{
    if (Document *document = std::exchange(m_document, nullptr)) {
        document->disconnect(this);
        document->undoStack().disconnect(this);
    }
    removeCopy();
}

void Recovery::noteChange()
{
    m_writer.schedule({}, [this] { return prepareCopy(); });
}

DelayedWriter::Write Recovery::prepareCopy()
{
    if (!m_document->isModified())
        return {};
    if (!m_copy) {
        m_copy = std::make_shared<RecoveryFile>(
            m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".plab"));
    }
    const QString &path = m_document->path();
    return [copy = m_copy, workbook = m_document->workbook(), digest = m_document->fileDigest(),
            original = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath()] {
        copy->write(workbook, original, digest);
    };
}

void Recovery::removeCopy()
{
    m_writer.dropScheduled();
    if (m_copy)
        m_writer.start([copy = std::exchange(m_copy, nullptr)] { copy->remove(); });
}

} // namespace plab
