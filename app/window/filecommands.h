#pragma once

// The commands that open and save files, and that ask before unsaved work would be lost.

#include "app/window/mainwindow.h"

namespace plab {

class FileCommands : public QObject
{
public:
    explicit FileCommands(MainWindow &window);

    // The patterns of the table files that a file chooser lists.
    static constexpr char kTablePatterns[] = "*.csv *.xlsx *.xlsm *.arff *.tsv *.txt *.data *.dat";

    using TableImporter = std::function<void(const QByteArray &bytes, const QString &name)>;
    void setTableImporter(TableImporter importer) { m_importTable = std::move(importer); }

    void newLesson();
    void open();
    // Opens a lesson, or imports any other file as a table.
    void open(const QString &path);
    void save();
    void saveAs();
    // For the open assignment: a summary, and then a file that is named after the student.
    void handIn();
    // Whether the open file may be replaced or closed.
    bool mayCloseFile();

private:
    bool save(Document &document);
    bool saveAs(Document &document);
    bool mayReplace(const Document &document, const QString &path);
    bool write(Document &document, const QString &path);

    MainWindow &m_window;
    TableImporter m_importTable;
};

// Asks about each file that had unsaved changes when its window was killed, until one is restored.
// Call it only at launch, because it replaces the open file without asking.
void offerUnsavedChanges(MainWindow &window);

} // namespace plab
