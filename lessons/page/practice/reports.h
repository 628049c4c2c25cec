#pragma once

// The texts, in Markdown, that tell a student where they stand in practice and what to revisit.

#include "lessons/document/generated/mixedtest.h"

namespace plab {

QString standingIn(const TopicRecord &record);
// What follows the topics' cards.
QString slipsAndTestText(const PracticeRecord &record);
// Before the test is finished, it says what is still unanswered.
QString testText(const MixedTest &test);

} // namespace plab
