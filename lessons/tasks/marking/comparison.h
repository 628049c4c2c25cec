#pragma once

// Finds where a hand-in's question differs from the one in the teacher's file, which is called the
// key.

#include "lessons/content/lesson.h"

#include <QStringList>

namespace plab {

// The parts in which a hand-in's page does not ask what the key's asks, as nouns for a note.
// What only corrects the key, such as points, tolerance or hints, is no difference.
QStringList differencesFromKey(const Page &key, const Page &theirs);

// The same task on another copy of its page.
std::optional<PageTask> counterpartOf(PageTask task, const Page &other);

// The key's options that stand for the ones which the student ticked on their own page.
std::vector<int> choicesInKey(const Task &key, const Task &theirs, const std::vector<int> &choices);

} // namespace plab
