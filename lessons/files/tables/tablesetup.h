#pragma once

// Makes an experiment of a user's table: its data, and a network that learns it as it stands.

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

// What will be learned, in one sentence.
QString purposeInWords(const Reading &reading);

} // namespace plab
