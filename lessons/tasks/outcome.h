#pragma once

// The results of judging a task: the verdict, and the right values of its blanks.

#include <QString>

#include <algorithm>
#include <optional>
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

    // Of the blanks or steps. A task without any is all or nothing.
    double shareRight() const
    {
        return status == Status::Solved ? 1
               : rightBlanks.empty()
                   ? 0
                   : double(std::ranges::count(rightBlanks, true)) / double(rightBlanks.size());
    }
};

struct BlankKey
{
    QString label; // markup
    double value = 0;
    QString why;
    // Values that a common slip leads to, each with its explanation.
    std::vector<std::pair<double, QString>> slips;
    std::optional<double> old; // if it is a new weight
    bool isTyped = false;      // by the author
};

} // namespace plab
