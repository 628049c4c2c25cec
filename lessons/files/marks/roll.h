#pragma once

// Decides whose each hand-in is, which of a student's hand-ins counts, and who is missing.

#include "lessons/files/marks/gradebook.h"
#include "lessons/files/marks/handinfiles.h"

namespace plab {

enum class Standing {
    Counts,
    Undecided, // the student has several, and the teacher must choose
    Replaced,  // by another of the student's
    Unreadable,
    Missing, // it stands for a student of the gradebook who has handed in nothing
};

struct RollEntry : FoundHandIn
{
    QString name; // the site's, where there is one
    Standing standing = Standing::Counts;
    std::optional<int> listedAs; // among the gradebook's students
    int person = 0;              // the same for all of one student's files
    bool hasRival = false;       // the student has another, different hand-in
};

// In the order of the hand-ins, and then the missing students. A file that a student has there
// twice, as two downloads have, is listed once. The chosen are digests of files.
std::vector<RollEntry> rollOf(const std::vector<FoundHandIn> &handIns, const Gradebook *gradebook,
                              const std::vector<QString> &chosen);

} // namespace plab
