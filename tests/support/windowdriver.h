#pragma once

// Lets a test use the real window as a person would, with clicks and keys.

#include "app/window/mainwindow.h"
#include "lessons/widgets/cellgrid.h"

#include <QAbstractButton>
#include <QTemporaryDir>

class QDialog;

namespace plab::testing {

// Opens a window whose settings and progress are in a temporary folder. Widgets and actions are
// found by their object names. A step that cannot be done throws, which fails the test.
class WindowDriver
{
public:
    enum class Start { FirstLesson, FrontPage };
    WindowDriver(Start start = Start::FirstLesson);

    // Closes the window, if there is one, and opens another on the same settings and progress.
    void restart();
    MainWindow &window() const { return *m_window; }
    Experiment &experiment() const { return m_window->page().experiment(); }
    const Snapshot &snapshot() const { return *experiment().snapshot(); }
    bool isSolved() const { return experiment().outcome(0).status == Outcome::Status::Solved; }
    QString path(const QString &name) const { return m_folder.filePath(name); }

    // Shows a page of a built-in lesson. Both arguments are ids.
    void goTo(const QString &lesson, const QString &page) const;
    // These two use the File menu and its dialogs. Give a student's name to open an assignment.
    void open(const QString &file, const QString &student = {}) const;
    void saveAs(const QString &file) const;

    enum EditorTab { Text, SetupTab, Task, Show, Lock, Source, Lesson };
    void openTab(EditorTab tab) const;
    void chooseTaskKind(const QString &text) const;

    template <typename Widget = QWidget>
    Widget &find(const QString &name, const QObject *within = nullptr) const
    {
        auto *found = (within ? within : m_window.get())->findChild<Widget *>(name);
        if (!found)
            throw std::runtime_error("No widget named " + name.toStdString());
        return *found;
    }
    // Each task of a page has its own buttons and blanks. This gives the last of that name on show.
    QWidget &findShown(const QString &name) const;
    void click(const QString &name, int times = 1) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString &text) const;
    // Replaces the text in a field.
    void typeInto(const QString &name, const QString &text) const;
    // The same, followed by Enter.
    void enter(const QString &name, const QString &text) const;
    // Chooses the entry with this text in a list that is on show.
    void choose(const QString &name, const QString &text) const;
    void trigger(const QString &action) const;
    // Waits until training has stopped.
    void waitUntilStill() const;

    CellGrid &grid(const QString &panel) const;
    void selectCell(const QString &panel, int row, int column) const;
    void enterCell(const QString &panel, int row, int column, const QString &text) const;
    QStringList column(const QString &panel, int column) const;
    QString text(const QString &name) const;
    // Returns why the last edit was refused. It is empty if the edit was accepted.
    QString refusal() const;

    // Runs the action, and answers each modal dialog that it opens with the next reply. There must
    // be as many dialogs as replies.
    using Reply = std::function<void(QDialog &dialog)>;
    static void withDialogs(const std::function<void()> &action, const std::vector<Reply> &replies);
    static Reply chooseFile(const QString &path);
    // Presses a button in a message box. It can also store the box's text.
    static Reply answer(int standardButton, QString *text = nullptr);

private:
    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace plab::testing
