#pragma once

// Finds hand-ins among what students really send, and marks them. A file is told by its content,
// not its name.

#include "lessons/base/backgroundjob.h"
#include "lessons/files/marks/account.h"
#include "lessons/tasks/marking/marking.h"

namespace plab {

// It ends a zip of feedback, so that one which is saved among the hand-ins is not taken for them.
inline constexpr char kFeedbackComment[] = "Feedback from Perceptron Lab";

// A file on disk.
struct HandInFile
{
    QString path;
    int source = 0;      // which of the given paths led to it
    QString folderPlace; // its path within that, if that is a folder
};

struct FoundHandIn : MarkedHandIn
{
    QString file;      // for an entry of a zip, the zip's path and then the entry's
    QString shortName; // relative to the folder or zip that was given
    int source = 0;
    QString digest; // of its bytes
    std::optional<Account> account;
};

// A folder stands for every file in and below it, except what the system leaves there, the
// teacher's own files, and earlier marks and feedback.
std::vector<HandInFile> filesAmong(const QStringList &paths, const QStringList &ownFiles);

// Every file gets a result, and so does every file in a zip.
std::vector<FoundHandIn> markHandIns(
    const Lesson &teachers, const std::vector<HandInFile> &files,
    const ReportProgress &reportProgress = [](double) {});

} // namespace plab
