#pragma once

// Check my homework: a page on which to enter an exercise, one on which to work it, and its worked
// solution.

#include "lessons/document/generated/generatedlesson.h"

namespace plab {

class Homework : public GeneratedLesson
{
public:
    enum PageIndex { Entering, Working, Solution };

    explicit Homework(Progress &progress);

    void prepare(int index) override;
    // Enters the start of this page's run, as a step that can be undone. Throws Error for a
    // students' copy.
    void take(const Lesson &lesson, const Page &page, const Work &work);

private:
    Lesson outline() const override;
    Page exercisePage() const;
};

} // namespace plab
