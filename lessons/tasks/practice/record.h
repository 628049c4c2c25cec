#pragma once

// How far a student has come in practice, and the slips that they have made.

#include "lessons/content/work.h"
#include "lessons/explain/byhand/slip.h"

namespace plab {

enum class Stage { Worked, Faded, Alone };
EnumRow rowOf(Stage stage);

inline constexpr int kRunForMastery = 3;

struct TopicRecord
{
    Topic topic{};
    Stage stage = Stage::Worked;
    int form = 1;
    // How many problems each stage has left behind. A look at another stage so loses nothing.
    std::vector<int> drawn = {0, 0, 0};
    int run = 0; // of unaided problems
    bool mastered = false;
    std::optional<double> tested; // the share that was right in the last mixed test

    // These three are about the problem to be done alone. Undo does not take them back.
    bool isAided = false;
    bool hasMiscalculated = false;
    bool isCounted = false;

    bool operator==(const TopicRecord &) const = default;
};

struct SlipCount
{
    Slip slip{};
    int count = 0;

    bool operator==(const SlipCount &) const = default;
};

struct PracticeRecord
{
    std::vector<TopicRecord> topics; // one for each, in their order
    std::vector<SlipCount> slips;    // the commonest first
    int tests = 0;                   // mixed tests that were left behind
    bool isTestFinished = false;

    TopicRecord &of(Topic topic) { return topics[int(topic)]; }
    const TopicRecord &of(Topic topic) const { return topics[int(topic)]; }
    bool operator==(const PracticeRecord &) const = default;
};

// With every topic in its place, whatever a file held.
PracticeRecord completed(PracticeRecord record);

// Takes in the topic's page after a change. The answers are the last that were judged, and are
// brought up to date.
void noteWork(PracticeRecord &record, const Page &page, const Work &work,
              std::map<int, Answer> &judged);
void noteTest(PracticeRecord &record, const Page &page, const Work &work);

// Where the student goes on from this work: from worked to faded to alone, and then to harder
// forms.
TopicRecord advanced(TopicRecord record, const Page &page, const Work &work);
TopicRecord withForm(TopicRecord record, int form);

// The problem that the record is at, with its stage's help. The seed is the student's.
Page practicePage(const TopicRecord &record, std::uint64_t seed);
Page testPage(Topic topic, int test, std::uint64_t seed);

} // namespace plab
