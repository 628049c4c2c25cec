#pragma once

// The commands that bring a page, a table or a Playground link into the sandbox, and that export
// its numbers as text.

#include "app/window/filecommands.h"
#include "lessons/files/textexport.h"

class QMimeData;

namespace plab {

class SandboxCommands : public QObject
{
public:
    SandboxCommands(MainWindow &window, FileCommands &files);

    void openCurrentPage();
    void openTable();
    void openLink();
    void paste();
    // For a page of a lesson: the table of a file, or else the clipboard's. Nothing if cancelled.
    std::optional<Setup> askForTable(bool isPasted);
    void exportText(TextExport kind);

protected:
    // Takes what is dropped on the window, or pasted where no control wants it.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void receive(const QString &path, const QString &text);
    void receive(const QMimeData &data);
    void importTable(const QByteArray &bytes, const QString &name);
    void showSandbox();
    // Asks, unless the sandbox holds nothing of the user's own.
    bool mayReplaceSandbox() const;

    MainWindow &m_window;
    FileCommands &m_files;
    std::optional<Setup> m_lastCopied; // from a page to the sandbox
};

} // namespace plab
