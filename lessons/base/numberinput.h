#pragma once

// Reads the numbers that a user types or pastes.

#include "core/data/matrix.h"

#include <QString>

namespace plab {

// Reads 0.5, 0,5, 1/3, −2 and 1e-3 alike in every locale. A comma is never a thousands mark.
// Throws Error for anything that is not a finite number.
double parseNumber(const QString &text);
// The same, but it also refuses a number below zero.
double parseNotNegative(const QString &text);

// None, or a rising pair for one axis or for each of two.
bool isRange(const std::vector<double> &ends);

// "low, high" or "left, right, bottom, top"; nothing for empty text. Throws Error.
std::vector<double> parseRange(const QString &text);

struct NumberBlock
{
    Rows rows;
    // Written as a vector in MATLAB or NumPy, where its direction says nothing about a table's.
    bool isVector = false;
};

// Reads cells from a spreadsheet, or a vector or matrix in MATLAB or NumPy notation.
// Throws Error unless they are a rectangle of numbers.
NumberBlock parseBlock(const QString &text);

} // namespace plab
