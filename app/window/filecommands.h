#pragma once

#include "app/window/mainwindow.h"

namespace plab {

// Opening and saving lesson files, and asking before unsaved work would be lost.
class FileCommands : public QObject
{
public:
    explicit FileCommands(MainWindow &window);

    void open();
    void open(const QString &path);
    void save();
    void saveAs();
    // Whether the open file may be replaced or closed.
    bool mayCloseFile();

private:
    bool save(Document &document);
    bool saveAs(Document &document);
    bool mayReplace(const Document &document, const QString &path);
    bool write(Document &document, const QString &path);

    MainWindow &m_window;
};

// Asks about each file that had unsaved changes when its window was killed, until one is restored.
// For the launch: it replaces the open file without asking.
void offerUnsavedWork(MainWindow &window);

} // namespace plab
