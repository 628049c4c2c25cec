#pragma once

// Owns every open document, and keeps their progress and recovery copies up to date.

#include "lessons/document/document.h"
#include "lessons/document/generated/frontpage.h"
#include "lessons/document/generated/homework.h"
#include "lessons/document/generated/mixedtest.h"
#include "lessons/document/progress.h"
#include "lessons/document/recovery.h"

#include <set>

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
    // Those and the generated lessons, in the order of the course list.
    std::vector<Document *> listed() const;
    Document *builtIn(const QString &id) const;
    Document &frontPage() const { return m_front->document(); }
    Practice &practice() const { return *m_practice; }
    MixedTest &mixedTest() const { return *m_mixedTest; }
    Homework &homework() const { return *m_homework; }
    Document &sandbox() const;
    Document *file() const { return m_file.get(); }
    Document &openFile(Workbook workbook, const QString &path);
    Recovery &recovery() { return m_recovery; }

    // The last page visited, or the front page.
    std::pair<Document *, int> lastPlace() const;
    // Before a page is shown, and while no other is.
    void prepare(const Document &document, int page) const;
    // Whether the page has its tick, or with −1 the whole lesson. A topic of practice earns it by
    // being mastered.
    bool isDone(const Document &document, int page) const;
    void visit(const Document &document, int page);

signals:
    void tasksChanged();
    // The page on show must be shown again.
    void pageOutdated();
    void problem(const QString &message);

private:
    void watch(Document &document);
    std::array<GeneratedLesson *, 3> generated() const;

    QString m_folder;

    std::vector<std::unique_ptr<Document>> m_builtIn;
    std::unique_ptr<Document> m_file;
    std::set<std::pair<const Document *, int>> m_credited; // with a tick from the first edition
    std::unique_ptr<FrontPage> m_front;
    std::unique_ptr<Practice> m_practice;
    std::unique_ptr<MixedTest> m_mixedTest;
    std::unique_ptr<Homework> m_homework;
    // These two still read the documents as they end, and so come after them.
    std::unique_ptr<Progress> m_progress;
    Recovery m_recovery;
};

} // namespace plab
