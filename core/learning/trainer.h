#pragma once

#include "data/cancelcheck.h"
#include "kernels/workspace.h"
#include "learning/optimizer.h"
#include "learning/setup.h"

#include <compare>

namespace plab {

struct Position
{
    std::int64_t epoch = 0; // whole epochs done
    int row = 0;            // rows done of the next one

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the generated comparison.
    auto operator<=>(const Position &) const = default;
};

// The perceptron's wrong guesses.
struct Mistakes
{
    int thisEpoch = 0;
    int lastEpoch = 0;
    std::int64_t total = 0;

    bool operator==(const Mistakes &) const = default;
};

// A moment of a run, complete enough to go on from.
struct State
{
    Setup setup;
    Position position;
    OptimizerState optimizer;
    Mistakes mistakes;

    bool operator==(const State &) const = default;
};

// The rows in the order that an epoch visits them.
std::vector<int> rowOrder(const Setup &setup, std::int64_t epoch);

// Takes a state forward one update at a time: a row for the perceptron, else a batch.
class Trainer
{
public:
    explicit Trainer(State &state, CancelCheck checkCancelled = {});

    // Returns false if a number overflowed, which leaves the state unusable.
    bool step();

private:
    State &m_state;
    CancelCheck m_checkCancelled;
    double m_safeWeight = 0;
    kernels::Workspace m_workspace;
    Descent m_descent;
    std::vector<double> m_gradient;
    std::vector<int> m_order;
    int m_rowsPerStep = 0;
};

} // namespace plab
