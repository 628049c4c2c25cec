#pragma once

// What the Teach menu does.

#include "app/window/filecommands.h"

#include <QPointer>

namespace plab {

class MarkingWindow;

// Writing, presenting, printing, setting and marking the lesson on show.
class TeachCommands : public QObject
{
public:
    TeachCommands(MainWindow &window, FileCommands &files);

    // A built-in lesson is copied first, and the sandbox becomes a new lesson's page.
    void toggleEditing();
    void previewAsStudent();
    void present();
    void exportEveryFigure();
    void printWorksheet();
    void saveForStudents();
    void markHandIns();
    void chooseLessonFolder();

private:
    const Document &document() const { return m_window.document(); }
    QString baseName() const;
    // The open lesson, without the work that the teacher did on its pages.
    Lesson teachersLesson() const;

    MainWindow &m_window;
    FileCommands &m_files;
    QPointer<MarkingWindow> m_marking;
    QMetaObject::Connection m_keyWatch;
};

} // namespace plab
