#pragma once

// Turns a table that has been read into a data set, with a network and training that suit it.

#include "core/learning/setup.h"
#include "lessons/files/tables/table.h"

namespace plab {

struct ImportChoices
{
    bool standardiseInputs = true;
    bool standardiseTarget = true; // if it is a quantity
    std::optional<int> testPercent;
};

// None for a table so short that every row is needed, as a truth table's are.
int usualTestPercent(int rows);

// Throws Error if the sandbox cannot take the table.
Setup setupFor(const Reading &reading, const ImportChoices &choices = {});

// The two inputs, counted from 1, whose plot shows most about the target. None if there is no
// choice.
std::vector<int> tellingAxes(const Dataset &data);

// What will be learned, in one sentence.
QString purposeInWords(const Reading &reading);

} // namespace plab
