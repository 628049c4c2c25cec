#pragma once

// The perceptron rule and the Hebb rule. Both show the last layer one row at a time, and add
// rate · factor · x to each neuron's weights. They differ only in the factor.

#include "learning/decimal.h"
#include "learning/setup.h"
#include "network/workspace.h"

namespace plab {

// Each output neuron's factor for one training row. It is zero where the weights stay as they are.
std::vector<double> updateFactors(const Setup &setup, int row);

struct RowsLearned
{
    int rows = 0; // before the one that took a weight past the limit, if one did
    int mistakes = 0;
};

// For Trainer. It stops early after a row that takes a weight past the limit.
RowsLearned learnRowByRow(RowWorkspace &workspace, const Setup &setup, RowRange rows, double limit);

} // namespace plab
