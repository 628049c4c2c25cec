#pragma once

// Keeps a copy of a file's unsaved changes, so that they survive a crash.

#include "lessons/base/delayedwriter.h"
#include "lessons/document/document.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

namespace plab {

// A file that holds one document's unsaved changes. Other windows leave it alone while it is
// claimed.
class RecoveryFile
{
public:
    struct Label
    {
        QString path; // of the original; none if that was never saved
        QString title;
        QString student;
        QByteArray fileDigest; // of the original as it was opened
    };

    explicit RecoveryFile(const QString &path);

    // Fails if a running window has it. A claim ends with this object, or with its process.
    bool claim() { return m_lock.isLocked() || m_lock.tryLock(0); }
    QDateTime time() const;
    Label label() const;
    // These two throw Error.
    Workbook read() const;
    void write(const Workbook &workbook, const QString &originalPath, const QByteArray &fileDigest);
    void remove() const;

private:
    QString m_path;
    QLockFile m_lock;
};

// Keeps a copy of the open file for as long as it has unsaved changes.
class Recovery : public QObject
{
    Q_OBJECT

public:
    explicit Recovery(const QString &folder);

    // What windows that no longer run have left, claimed, and newest first.
    std::vector<std::shared_ptr<RecoveryFile>> leftovers() const;

    // One document at a time, which must live until discard().
    void watch(Document &document);
    // The watched document was read from this file, and so is not saved yet.
    void resume(std::shared_ptr<RecoveryFile> file);
    // Removes the copy, and stops watching.
    void discard();

signals:
    void problem(const QString &message);

private:
    void noteChange();
    DelayedWriter::Write prepareCopy();
    void removeCopy();

    QDir m_folder;
    Document *m_document = nullptr;
    std::shared_ptr<RecoveryFile> m_copy;
    DelayedWriter m_writer{500};
};

} // namespace plab
