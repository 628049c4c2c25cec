#pragma once

// Writes lessons through the editor's forms, as a teacher would.

#include "tests/support/windowdriver.h"

namespace plab::testing {

// File ▸ New Lesson. The starter is a keyword, such as "calculation". No file may have changes.
void beginLesson(const WindowDriver &driver, const QString &title, const QString &starter);
// Clicks the box of a group of the Task tab's worked steps, or of one step in it. Both count from
// 0.
void tickWorked(const WindowDriver &driver, int group, std::optional<int> step = {});

// "Homework 3", unsaved, with the editor open on its last page:
//   page-1  4 points  two rows of the perceptron rule at the rate 0.25; the first guess is worked
//   page-2  2 points  design a network for XNOR, which has a solution in the key
//   page-3  3 points  a written question
void writeHomework(const WindowDriver &driver);

} // namespace plab::testing
