#pragma once

// One problem of each topic, with no help, and a last page for the result. Until it is finished it
// is an assignment; afterwards its pages show what went wrong.

#include "lessons/document/generated/practice.h"

namespace plab {

class MixedTest : public GeneratedLesson
{
public:
    MixedTest(Practice &practice, Progress &progress);

    const PracticeRecord &record() const { return m_practice.record(); }
    // It prepares all its pages at once.
    void prepare(int) override;
    void finish();
    void beginAnother();

private:
    Lesson outline() const override;
    Page keyPage(Topic topic) const;

    Practice &m_practice;
};

} // namespace plab
