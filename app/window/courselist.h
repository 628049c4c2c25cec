#pragma once

// The list of lessons at the side of the window.

#include "lessons/document/documentmanager.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace plab {

// The lessons, with the open one's pages, and whose progress the ticks are.
class CourseList : public QWidget
{
    Q_OBJECT

public:
    CourseList(const DocumentManager &documents, QWidget *parent);

    void showPlace(const Document &document, int page);
    // After a change of language or font.
    void refreshAppearance();

signals:
    void chosen(plab::Document *document, int page);
    void fileChosen(const QString &path);
    void studentRequested();

private:
    struct Entry
    {
        Document *document;
        int page;     // −1 for the lesson itself
        QString path; // of a lesson in the teacher's folder, which has no document yet
    };

    void add(Document &document, const QString &number, bool isOpen);
    void refreshTicks();
    void choose(int row);

    const DocumentManager &m_documents;
    QListWidget *m_list = nullptr;
    QLabel *m_note = nullptr;
    QPushButton *m_student = nullptr;
    std::vector<Entry> m_entries;
};

} // namespace plab
