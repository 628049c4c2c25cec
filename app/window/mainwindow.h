#pragma once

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

    void showPage(Document &document, int page);
    void turnPage(int direction);
    // Replaces the open file without asking.
    void showFile(Workbook workbook, const QString &path, int page = 0);
    // After a change to the preferences.
    void applySettings();
    void retranslate();
    // Until the user says, it shows if there is room.
    bool wantsCourseList() const;
    void toggleCourseList();
    bool isEditing() const { return m_editor != nullptr; }
    // The editor takes the course list's place, for the open file only.
    void setEditing(bool editing);
    // A page of the open file for which the editor holds something that it could not apply.
    std::optional<int> pageWithDraft() const;
    void exportPanel(Panel panel);
    void copyPanel(Panel panel);
    void changeStudent();
    void eraseProgress();

signals:
    void fileRequested(const QString &path);
    void openTableRequested();
    void pasteRequested();
    void languageChanged();
    // A listener may ignore the event to keep the window open.
    void closing(QCloseEvent *event);

protected:
    void closeEvent(QCloseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    std::optional<std::pair<Document *, int>> neighbour(int direction) const;
    // Paused, and with all its numbers known. Throws Cancelled.
    const Experiment &finishedExperiment();
    void leavePage();
    void closeEditor();
    void refreshCourseList();
    void replaceCourse(const std::function<void()> &change);
    void refreshTitle();
    void showNotice(const QString &message);

    DocumentManager m_documents;
    QUndoGroup m_undoGroup;
    Document *m_document = nullptr;
    int m_pageIndex = 0;
    QHBoxLayout *m_layout;
    CourseList *m_courseList = nullptr;
    LessonEditor *m_editor = nullptr;
    Drafts m_drafts;
    std::optional<bool> m_wantsCourseList;
    QWidget *m_notice;
    QLabel *m_noticeText;
    QPushButton *m_dismiss;
    PageView *m_page = nullptr;
};

} // namespace plab
