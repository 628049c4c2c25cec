#pragma once

// Lays out a student's answer beside the right one, for the marking window and the feedback alike.

#include "lessons/print/column.h"
#include "lessons/tasks/marking/marking.h"
#include "lessons/tasks/marking/review.h"

namespace plab {

// Only what the author has left out of the figures for good. No number is hidden.
Concealment hiddenFromTeacher(const Page &page);

void addWorkingAndReason(Column &column, const Review &review, const Page &page);

// It keeps what is the same for a whole class, so use one for the columns of one width and key.
class ReviewWriter
{
public:
    // The figures are the student's weights or their drawing, where the answer is that.
    ReviewWriter(NumberFormat format, bool hasFigures)
        : m_format(std::move(format)), m_hasFigures(hasFigures)
    {}

    // The question, the answer, the right answer, its working and its reasons. A task is known by
    // its place among the lesson's.
    void addReview(Column &column, const Mark &mark, int place);

private:
    void addAnswerFigures(Column &column, const Mark &mark) const;

    struct Texts
    {
        Column question;
        Column explanation;
    };
    Texts textsOf(const Column &like, const Mark &mark, Review review) const;

    NumberFormat m_format;
    bool m_hasFigures = false;
    // By all that decides their numbers: the task, the tab and the draw.
    std::map<std::tuple<int, int, int>, Texts> m_shared;
};

} // namespace plab
