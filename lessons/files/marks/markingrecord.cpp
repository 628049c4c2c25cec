#include "lessons/files/marks/markingrecord.h"

#include "lessons/files/diskfile.h"
#include "lessons/files/plab/tomlreader.h"
#include "lessons/files/plab/tomlwriter.h"

#include <QDir>

namespace plab {

namespace {

void changePaths(MarkingRecord &record, const std::function<QString(const QString &)> &change)
{
    std::ranges::transform(record.handIns, record.handIns.begin(), change);
    if (!record.gradebook.isEmpty())
        record.gradebook = change(record.gradebook);
}

} // namespace

QString markingRecordPath(const QString &keyPath)
{
    return (keyPath.endsWith(".plab", Qt::CaseInsensitive) ? keyPath.chopped(5) : keyPath)
           + kMarkingRecordEnding;
}

MarkingRecord loadMarkingRecord(const QString &path)
{
    MarkingRecord record;
    if (QFileInfo::exists(path))
        readToml<spec::Marking>(readFile(path), path,
                                [&record](const MarkingRecord &read) { record = read; });
    changePaths(record, [folder = QFileInfo(path).absoluteDir()](const QString &relative) {
        return QDir::cleanPath(folder.absoluteFilePath(relative));
    });
    return record;
}

void saveMarkingRecord(MarkingRecord record, const QString &path)
{
    changePaths(record, [folder = QFileInfo(path).absoluteDir()](const QString &absolute) {
        return folder.relativeFilePath(absolute);
    });
    writeFile(path, writeToml(spec::Marking{record}));
}

} // namespace plab
