#pragma once

// The topics of practice. tasks/practice draws their problems.

#include "lessons/base/enums.h"
#include "lessons/base/tr.h"

namespace plab {

enum class Topic { Neuron, Line, Perceptron, TwoLayer, Forward, Backprop };

struct TopicRow : EnumRow
{
    QStringList forms;              // of its problems, from the easiest
    const char *taughtOn = nullptr; // the course's page, as LESSON/PAGE
    int usualForm = 0;              // where practice goes on after the worked example
};

TopicRow rowOf(Topic topic);

// What a page was drawn as, so that it can be drawn again with other numbers.
struct ProblemKind
{
    Topic topic{};
    int form = 1; // from 1

    bool operator==(const ProblemKind &) const = default;
};

} // namespace plab
