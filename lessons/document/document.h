#pragma once

// An open lesson, with the work on its pages and the undo stack.

#include "lessons/content/work.h"

#include <QUndoStack>

namespace plab {

// An open lesson with its work. Every change is a step on its one undo stack.
class Document : public QObject
{
    Q_OBJECT

public:
    // A built-in lesson has no path.
    explicit Document(Workbook workbook, QString path = {});

    const Workbook &workbook() const { return m_workbook; }
    const Lesson &lesson() const { return m_workbook.lesson; }
    const Page &page(int index) const { return lesson().pages[index]; }

    int pageCount() const { return int(lesson().pages.size()); }
    // The first page, if none has this id.
    int pageWithId(const QString &id) const;
    const Work &work(int page) const { return m_workbook.work[page]; }
    const QString &path() const { return m_path; }
    // Of the file as it was read or last saved, to notice that something else has changed it.
    const QByteArray &fileDigest() const { return m_fileDigest; }
    QUndoStack &undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

    // Changes in a row that have the same gesture, such as one drag, are undone together.
    void change(int page, Work work, const QString &description, const QString &gesture = {});
    // Changes the lesson itself. The workbook says which page is then open.
    void changeLesson(Workbook workbook, const QString &description, const QString &gesture = {});
    // Makes no step on the undo stack. It is for where a student looks, and for late results.
    void changeQuietly(int page, Work work);

    // For a lesson that the program writes as it goes. No widget may be showing the page. New work
    // ends what can be undone.
    void replacePage(int index, Page page, std::optional<Work> work);
    // Takes the titles of a lesson with as many pages, and whether it is an assignment.
    void retitle(const Lesson &outline);

    // A name that no earlier gesture has had.
    QString newGesture() { return QString::number(++m_gestures); }
    // A saved file opens there again.
    void setOpenPage(int page) { m_workbook.openPage = page; }
    void markSaved(const QString &path, const QByteArray &fileDigest);

signals:
    void workChanged(int page);
    // Undo or redo is about to change this page.
    void replaying(int page);
    // Pages come, go or change between these two, so nothing may hold on to one.
    void lessonAboutToChange();
    void lessonChanged();
    void saved();

private:
    Workbook m_workbook;
    QString m_path;
    QByteArray m_fileDigest;
    QUndoStack m_undoStack;
    qint64 m_gestures = 0;
};

} // namespace plab
