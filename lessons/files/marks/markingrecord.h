#pragma once

// All that a teacher adds while marking. It is kept in a file beside the key, and laid over the
// marks each time that they are worked out again.

#include <QString>

#include <optional>
#include <vector>

namespace plab {

// It belongs to one answer of one student, so a changed answer must be marked anew.
struct TeacherMark
{
    QString account; // as "moodle:123", if the hand-in came from a site
    QString student;
    QString task; // PAGE.ID
    QString answer;
    std::optional<double> points; // none for a comment alone
    double outOf = 1;             // as the task's points then were
    QString comment;
};

struct MarkingRecord
{
    // The zips, folders and files to mark, oldest first. On disk, paths are relative to the file.
    std::vector<QString> handIns;
    QString gradebook;
    QString column;
    // Where a student has several hand-ins, the digest of the file that counts.
    std::vector<QString> chosen;
    std::vector<TeacherMark> marks;
};

inline constexpr char kMarkingRecordEnding[] = ".marks.toml";

QString markingRecordPath(const QString &keyPath);
// Both throw Error. A file that does not exist yet gives an empty record.
MarkingRecord loadMarkingRecord(const QString &path);
void saveMarkingRecord(MarkingRecord record, const QString &path);

} // namespace plab
