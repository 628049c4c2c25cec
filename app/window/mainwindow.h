#pragma once

// The application's one main window.

#include "lessons/document/documentmanager.h"
#include "lessons/editor/lessoneditor.h"
#include "lessons/page/pageview.h"

#include <QMainWindow>
#include <QUndoGroup>

class QLabel;
class QHBoxLayout;
class QPushButton;

namespace plab {

class CourseList;
class FileCommands;
class SandboxCommands;
class TeachCommands;

// Holds the course list and one page, and moves between pages and documents.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const QString &progressFolder);
    ~MainWindow() override;

    DocumentManager &documents() { return m_documents; }
    Document &document() const { return *m_document; }
    int pageIndex() const { return m_pageIndex; }
    PageView &page() const { return *m_page; }
    QUndoGroup &undoGroup() { return m_undoGroup; }

    // Everything that saves, exports or replaces what the user has made goes through here. It
    // pauses the run and takes in a cell that is still being typed, and it shows the message of an
    // Error.
    void runCommand(const std::function<void()> &command);

    void showPage(Document &document, int page);
    void turnPage(int direction);
    // Replaces the open file without asking.
    void showFile(Workbook workbook, const QString &path, int page = 0);
    // After a change to the preferences.
    void applySettings();
    void retranslate();
    // Until the user has chosen, the list shows whenever there is room for it.
    bool wantsCourseList() const;
    void toggleCourseList();
    bool isEditing() const { return m_editor != nullptr; }
    // The editor takes the course list's place, for the open file only.
    void setEditing(bool editing);
    // Replaces the open file without asking, and opens the editor on it.
    void beginLesson(Workbook workbook);
    // A page of the open file for which the editor holds something that it could not apply.
    std::optional<int> pageWithDraft() const;
    // To LESSON, or LESSON/PAGE.
    void followLink(const QString &address);
    void exportPanel(Panel panel);
    void copyPanel(Panel panel);
    // In a bar above the page, until it is dismissed.
    void showNotice(const QString &message);
    void changeStudent();
    void eraseProgress();

signals:
    void fileRequested(const QString &path);

protected:
    void closeEvent(QCloseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    std::optional<std::pair<Document *, int>> neighbour(int direction) const;
    // Waits until all its numbers are known. Throws Cancelled.
    const Experiment &finishedExperiment();
    PageView::Extras extrasOfPage();
    QString nextButtonText() const;
    // The address is LESSON/PAGE, or a lesson alone.
    void leavePage();
    void closeEditor();
    void refreshCourseList();
    void replaceCourse(const std::function<void()> &change);
    void refreshTitle();

    DocumentManager m_documents;
    QUndoGroup m_undoGroup;
    Document *m_document = nullptr;
    int m_pageIndex = 0;
    QHBoxLayout *m_layout = nullptr;
    CourseList *m_courseList = nullptr;
    LessonEditor *m_editor = nullptr;
    Drafts m_drafts;
    std::optional<bool> m_wantsCourseList;
    QWidget *m_notice = nullptr;
    QLabel *m_noticeText = nullptr;
    QPushButton *m_dismiss = nullptr;
    PageView *m_page = nullptr;
    FileCommands *m_fileCommands = nullptr;
    SandboxCommands *m_sandboxCommands = nullptr;
    TeachCommands *m_teachCommands = nullptr;
};

} // namespace plab
