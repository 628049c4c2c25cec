#pragma once

// The results of judging a task: the verdict, and the right values of its blanks.

#include <QString>

#include <vector>

namespace plab {

struct Outcome
{
    enum class Status { Open, Wrong, Solved, Recorded };

    Status status = Status::Open;
    QString feedback; // Markdown
    // Set if the attempt broke a rule: why it does not count, as a phrase for the teacher.
    QString objection;
    std::vector<bool> rightBlanks;
};

struct BlankKey
{
    QString label; // markup
    double value = 0;
    QString why;
    // Values that a common slip leads to, each with its explanation.
    std::vector<std::pair<double, QString>> slips;
};

} // namespace plab
