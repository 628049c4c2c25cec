#include "lessons/document/classmarking.h"

#include "lessons/files/diskfile.h"

#include <QDir>

namespace plab {

namespace {

constexpr int kMarksDelayMs = 150;

QString fullPath(const QString &path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace

ClassMarking::ClassMarking(Lesson key, QString keyPath, const Waiter &wait)
    : m_key(std::move(key)), m_keyPath(std::move(keyPath)),
      m_marksPath(markingRecordPath(m_keyPath)), m_lock(m_marksPath + ".lock"),
      m_writer(kMarksDelayMs)
{
    // Marking takes hours, so only the end of its program may free the lock.
    m_lock.setStaleLockTime(0);
    if (!m_lock.tryLock(0)) {
        throw Error((m_lock.error() == QLockFile::LockFailedError
                         ? Tr::tr("Another window is marking with %1. Go on there, or close it.")
                         : Tr::tr("Your marks are kept in %1, which cannot be written. Save the "
                                  "lesson in a folder of your own first."))
                        .arg(quoted(QDir::toNativeSeparators(m_marksPath))));
    }
    connect(&m_writer, &DelayedWriter::failed, this, &ClassMarking::savingFailed);
    mark(m_key, loadMarkingRecord(m_marksPath), wait);
}

void ClassMarking::mark(const Lesson &key, const MarkingRecord &record, const Waiter &wait)
{
    std::tie(m_files, m_handIns) = runAndWait(wait, [&](const ReportProgress &reportProgress) {
        const std::vector<HandInFile> files = filesAmong(
            {record.handIns.begin(), record.handIns.end()}, {m_keyPath, record.gradebook});
        return std::pair(files, markHandIns(key, files, reportProgress));
    });
    m_key = key;
    std::optional<Gradebook> gradebook;
    m_gradebookFault.clear();
    try {
        if (!record.gradebook.isEmpty())
            gradebook.emplace(readFile(record.gradebook), QFileInfo(record.gradebook).fileName());
    } catch (const Error &error) {
        m_gradebookFault = error.message();
    }
    rebuild(std::move(gradebook), record);
}

void ClassMarking::rebuild(std::optional<Gradebook> gradebook, MarkingRecord record)
{
    const bool isChange = m_sheet.has_value();
    // A gradebook that is chosen later may lie among the hand-ins.
    std::erase_if(m_handIns, [&record](const FoundHandIn &found) {
        return !found.score && isSameFile(found.file, record.gradebook);
    });
    m_sheet = MarkSheet(m_key, m_handIns, std::move(gradebook), std::move(record));
    if (isChange)
        scheduleSaving();
    emit sheetReplaced();
}

void ClassMarking::scheduleSaving()
{
    m_writer.schedule({}, [this] {
        return [saved = record(), path = m_marksPath] { saveMarkingRecord(saved, path); };
    });
}

QString ClassMarking::gradeColumn() const
{
    return sheet().gradebook() ? sheet().gradebook()->usualColumn(m_key.title, record().column)
                               : QString();
}

QStringList ClassMarking::inputs() const
{
    QStringList paths{m_keyPath, m_marksPath, record().gradebook};
    for (const HandInFile &file : m_files)
        paths << file.path;
    return paths;
}

void ClassMarking::markAgain(const Lesson &key, const Waiter &wait)
{
    mark(key, MarkingRecord(record()), wait);
}

void ClassMarking::addHandIns(const QStringList &paths, const Waiter &wait)
{
    MarkingRecord next = record();
    for (const QString &path : paths) {
        std::erase(next.handIns, fullPath(path));
        next.handIns.push_back(fullPath(path));
    }
    mark(m_key, next, wait);
}

void ClassMarking::removeHandIns(const QString &path, const Waiter &wait)
{
    MarkingRecord next = record();
    std::erase(next.handIns, path);
    mark(m_key, next, wait);
}

void ClassMarking::setGradebook(const QString &path)
{
    MarkingRecord next = record();
    std::optional<Gradebook> gradebook;
    if (!path.isEmpty())
        gradebook.emplace(readFile(path), QFileInfo(path).fileName());
    next.gradebook = path.isEmpty() ? path : fullPath(path);
    m_gradebookFault.clear();
    rebuild(std::move(gradebook), std::move(next));
}

void ClassMarking::setGradeColumn(const QString &heading)
{
    MarkingRecord next = record();
    next.column = heading;
    rebuild(sheet().gradebook(), std::move(next));
}

void ClassMarking::choose(int row)
{
    MarkingRecord next = record();
    const MarkSheet::Row &chosen = sheet().rows()[row];
    for (const MarkSheet::Row &other : sheet().rows()) {
        if (other.person == chosen.person)
            std::erase(next.chosen, other.digest);
    }
    next.chosen.push_back(chosen.digest);
    rebuild(sheet().gradebook(), std::move(next));
}

void ClassMarking::setMark(int row, int column, std::optional<double> points,
                           const QString &comment)
{
    m_sheet->setMark(row, column, points, comment);
    scheduleSaving();
    emit markChanged();
}

QString ClassMarking::earlierMarksFile() const
{
    if (!record().marks.empty())
        return {};
    const QDir folder = QFileInfo(m_marksPath).absoluteDir();
    for (const QFileInfo &file :
         folder.entryInfoList({QString("*") + kMarkingRecordEnding}, QDir::Files, QDir::Time)) {
        try {
            const MarkingRecord theirs = loadMarkingRecord(file.filePath());
            if (!theirs.marks.empty()
                && std::ranges::find_first_of(theirs.handIns, record().handIns)
                       != theirs.handIns.end())
                return file.filePath();
        } catch (const Error &) {
            // It is another lesson's, whose own marking will say what is wrong with it.
            continue;
        }
    }
    return {};
}

void ClassMarking::takeOver(const QString &marksFile)
{
    const MarkingRecord theirs = loadMarkingRecord(marksFile);
    MarkingRecord next = record();
    next.marks = theirs.marks;
    next.chosen = theirs.chosen;
    rebuild(sheet().gradebook(), std::move(next));
}

} // namespace plab
