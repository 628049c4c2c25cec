#pragma once

// Draws practice problems, with numbers that are small and kind to the hand.

#include "lessons/content/lesson.h"

namespace plab {

enum class Topic { Neuron, Line, Perceptron, TwoLayer, Forward, Backprop };

struct TopicRow : EnumRow
{
    int levels = 1; // its forms, from the easiest
};
TopicRow rowOf(Topic topic);

// The same arguments give the same page on every machine. The level counts from 0.
Page drawProblem(Topic topic, int level, std::uint64_t seed);
// One problem a page, rising through the levels.
Lesson practiceSet(Topic topic, std::uint64_t seed, int count);

} // namespace plab
