#pragma once

// Decides whether one line or hyperplane can split two classes, and proves the answer.

#include "data/dataset.h"

#include <chrono>

namespace plab {

struct Separability
{
    enum class Answer { Separable, Inseparable, Undecided };

    Answer answer = Answer::Undecided;
    // If separable: a neuron, bias first, whose sum is positive on exactly the high rows.
    std::vector<double> weights;
    // If not: a few rows among which a mean of high ones is also a mean of low ones.
    std::vector<int> blockingRows;
};

// Can one hyperplane split the rows whose first target is 1 from the others?
// Either answer is checked against the rows before it is given.
Separability separability(const Samples &samples,
                          std::chrono::milliseconds limit = std::chrono::seconds(5));

// The terms of the convergence theorem, for inputs extended by the constant 1 if there is a bias.
struct MistakeBound
{
    double radius = 0; // R, the longest input
    double margin = 0; // γ, the best margin

    double mistakes() const { return (radius / margin) * (radius / margin); }
};

// Nothing if no separating margin is found. The margin errs low, so the bound always holds.
std::optional<MistakeBound> mistakeBound(const Samples &samples, bool hasBias = true);

} // namespace plab
