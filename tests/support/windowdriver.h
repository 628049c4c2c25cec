#pragma once

#include "app/window/mainwindow.h"
#include "lessons/widgets/cellgrid.h"

#include <QAbstractButton>
#include <QTemporaryDir>

class QDialog;

namespace plab::testing {

// The real window, with settings and progress of its own, worked by clicks and keys.
class WindowDriver
{
public:
    WindowDriver();

    // Closes the window, if there is one, and opens another on the same settings and progress.
    void restart();
    MainWindow &window() const { return *m_window; }
    Experiment &experiment() const { return m_window->page().experiment(); }
    const Snapshot &snapshot() const { return *experiment().snapshot(); }
    bool isSolved() const { return experiment().outcome().status == Outcome::Status::Solved; }
    QString path(const QString &name) const { return m_folder.filePath(name); }

    void goTo(const QString &lesson, const QString &page) const;
    // Through the menus and their dialogs. A students' copy asks for the name.
    void open(const QString &file, const QString &student = {}) const;
    void saveAs(const QString &file) const;

    enum EditorTab { Text, Show, Lock, Task, Source, Lesson };
    void openTab(EditorTab tab) const;
    void chooseTaskKind(const QString &text) const;
    // Throws if there is no such widget, which fails the test.
    template <typename Widget = QWidget>
    Widget &find(const QString &name, const QObject *within = nullptr) const
    {
        auto *found = (within ? within : m_window.get())->findChild<Widget *>(name);
        if (!found)
            throw std::runtime_error("No widget named " + name.toStdString());
        return *found;
    }
    void click(const QString &name, int times = 1) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString &text) const;
    void typeInto(const QString &name, const QString &text) const;
    void trigger(const QString &action) const;
    void waitUntilStill() const;

    CellGrid &grid(const QString &panel) const;
    void selectCell(const QString &panel, int row, int column) const;
    void enterCell(const QString &panel, int row, int column, const QString &text) const;
    QStringList column(const QString &panel, int column) const;
    QString text(const QString &name) const;
    // Why the last edit was refused; empty if it was not.
    QString refusal() const;

    // Hands the next modal dialogs, in turn, to these functions while action runs.
    using Reply = std::function<void(QDialog &dialog)>;
    static void withDialogs(const std::function<void()> &action, const std::vector<Reply> &replies);
    static Reply chooseFile(const QString &path);
    // Keeps the box's text, and presses the button.
    static Reply answer(int standardButton, QString *text = nullptr);

private:
    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace plab::testing
