#pragma once

// The marking of one assignment while a teacher is at it. Every change goes to the marks file
// beside the key within a moment.

#include "lessons/base/delayedwriter.h"
#include "lessons/files/marks/marksheet.h"

#include <QLockFile>

namespace plab {

// Whatever takes a Waiter may throw Error or Cancelled, and then changes nothing.
class ClassMarking : public QObject
{
    Q_OBJECT

public:
    // Takes up what the marks file holds. Throws Error if another window has that file.
    ClassMarking(Lesson key, QString keyPath, const Waiter &wait);

    const QString &keyPath() const { return m_keyPath; }
    const MarkSheet &sheet() const { return *m_sheet; }
    const MarkingRecord &record() const { return m_sheet->record(); }
    // Why the gradebook that the marks file names could not be read; else nothing.
    const QString &gradebookFault() const { return m_gradebookFault; }
    // The heading of the gradebook's column for the grades. It is empty until the teacher chooses.
    QString gradeColumn() const;
    // All that marking reads, none of which a result may replace.
    QStringList inputs() const;

    // Reads every hand-in again, since a folder may have gained some.
    void markAgain(const Lesson &key, const Waiter &wait);
    // A zip, a folder or a file. One that is there already becomes the latest.
    void addHandIns(const QStringList &paths, const Waiter &wait);
    void removeHandIns(const QString &path, const Waiter &wait);
    // An empty path takes the gradebook away. Throws Error for a file that is none.
    void setGradebook(const QString &path);
    void setGradeColumn(const QString &heading);
    // Of a student's several hand-ins, this row's is to count.
    void choose(int row);
    void setMark(int row, int column, std::optional<double> points, const QString &comment);

    // The marks file of another key in the same folder, such as the one before a correction, that
    // has marks for these hand-ins while this one has none. Else nothing.
    QString earlierMarksFile() const;
    void takeOver(const QString &marksFile);

signals:
    // The rows are new ones, and their numbers may have changed.
    void sheetReplaced();
    void markChanged();
    void savingFailed(const QString &cause);

private:
    void mark(const Lesson &key, const MarkingRecord &record, const Waiter &wait);
    void rebuild(std::optional<Gradebook> gradebook, MarkingRecord record);
    void scheduleSaving();

    Lesson m_key;
    QString m_keyPath;
    QString m_marksPath;
    QLockFile m_lock;
    std::vector<HandInFile> m_files;
    std::vector<FoundHandIn> m_handIns;
    QString m_gradebookFault;
    std::optional<MarkSheet> m_sheet;
    DelayedWriter m_writer; // last, so that it can still write the sheet as it ends
};

} // namespace plab
