#pragma once

// Owns every open document, and keeps their progress and recovery copies up to date.

#include "lessons/document/document.h"
#include "lessons/document/progress.h"
#include "lessons/document/recovery.h"

namespace plab {

// The open documents: every built-in lesson with its student's progress, and at most one file.
class DocumentManager : public QObject
{
    Q_OBJECT

public:
    explicit DocumentManager(QString progressFolder);

    const QString &student() const { return m_progress->student(); }
    QStringList knownStudents() const { return Progress::students(m_folder); }
    // Both replace every built-in document.
    void switchTo(const QString &student);
    void eraseProgress();

    const std::vector<std::unique_ptr<Document>> &builtIn() const { return m_builtIn; }
    Document *builtIn(const QString &id) const;
    Document &sandbox() const;
    Document *file() const { return m_file.get(); }
    Document &openFile(Workbook workbook, const QString &path);
    Recovery &recovery() { return m_recovery; }

    // The last page visited, or the course's first.
    std::pair<Document *, int> lastPlace() const;
    void visit(const Document &document, int page);

signals:
    void tasksChanged();
    void problem(const QString &message);

private:
    void watch(Document &document);

    QString m_folder;

    std::vector<std::unique_ptr<Document>> m_builtIn;
    std::unique_ptr<Document> m_file;
    // These two still read the documents as they end, and so come after them.
    std::unique_ptr<Progress> m_progress;
    Recovery m_recovery;
};

} // namespace plab
