#pragma once

// How far a student has come with an assignment. It says nothing of whether an answer is right,
// beyond what the task itself shows.

#include "lessons/content/work.h"

namespace plab {

struct TaskState
{
    enum class Progress { Untouched, Begun, Answered };

    int page = 0;
    int task = 0;
    Progress progress{};
};

// Of every task, in order.
std::vector<TaskState> taskStatesOf(const Workbook &handIn);
// As "3 of 5 answered".
QString answeredInWords(const std::vector<TaskState> &states);

// After the student and the assignment, without an ending.
QString handInName(const Lesson &handIn);

} // namespace plab
