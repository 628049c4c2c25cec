#pragma once

// Networks with their data, for tests of any layer. This file needs only the core.

#include "core/learning/setup.h"

namespace plab::testing {

// Each item of weights is a layer. It has one row for each neuron, with the bias first.
Setup makeSetup(const Rows &inputs, const Rows &targets, Activation activation,
                const std::vector<Rows> &weights, const Training &training = {});

// XOR in ±1 coding, and a perceptron whose weights are zero. The course uses the same.
Setup xorPerceptron();

// A network that is slow to compute but easy to work by hand. Its 256 linear hidden neurons copy
// the input, and the output is their mean. Every row has x = 3 and t = 2, so y = 3 and the loss is
// 0.5. The output's bias has the slope y − t = 1, and each of its weights has (y − t)·3 = 3.
Setup wideSetup(int rows);

// With this many rows, a backward pass of wideSetup() needs a worker, but a forward pass does not.
inline constexpr int kSlowBackwardRows = 4000;
// With this many, a forward pass needs one too.
inline constexpr int kSlowForwardRows = 12'000;

} // namespace plab::testing
