#pragma once

// Marks one hand-in against the teacher's file, which is called the key.

#include "lessons/content/work.h"
#include "lessons/tasks/outcome.h"

#include <QStringList>

namespace plab {

struct Mark
{
    std::optional<double> points; // none for a written answer, which the teacher marks
    QString text;                 // of a written answer

    // The key's page with this student's numbers, and the attempt as it was judged there.
    std::shared_ptr<const Page> page;
    int taskIndex = 0;
    Work attempt;
    Outcome outcome;
    PageTask task() const { return {*page, taskIndex}; }

    bool isAnswered = false;
    // Changes with the student's answer, but not with the key. Marks files hold it, so it must stay
    // the same in later versions.
    QString answerDigest;
    // These two are markup. Each is worded alike for all who make the same mistake.
    QString wrongAnswer;
    QStringList slips;

    // Only where the page draws personal numbers.
    struct Personal
    {
        std::vector<double> given; // none unless every blank has a number
        std::vector<double> right;
        QByteArray ownQuestion; // digests of the numbers that the name draws, and of the file's
        QByteArray heldQuestion;
    };
    Personal personal;
};

struct MarkedHandIn
{
    QString student;             // as they typed it
    std::optional<double> score; // without written answers; none if the file cannot be read
    std::vector<Mark> marks;     // one for each task
    QStringList notes;
};

// Trusts nothing in a hand-in but its answers and weights.
MarkedHandIn markHandIn(const Lesson &teachers, const Workbook &handIn);
// Throws Error for a students' copy or a hand-in, which it calls by this name.
void requireAnswerKey(const Lesson &lesson, const QString &name);
} // namespace plab
