#pragma once

// Applies the learning rule to one row or batch after the other.

#include "data/cancelcheck.h"

#include "learning/optimizer.h"
#include "learning/setup.h"
#include "network/workspace.h"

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

// Takes a state forward. One update is a row for the perceptron and Hebb rules, and else a batch.
// Nothing else may change the state while the trainer exists.
class Trainer
{
public:
    explicit Trainer(State &state, CancelCheck checkCancelled = {});

    // Makes up to so many updates, but stops at the end of the epoch. Returns false if a number
    // overflowed. The position is then that before the update, but the weights are unusable.
    bool step(int updates = 1);

private:
    // Each makes at least one update. It says how many rows they used, and whether all weights are
    // known to be safe after the last one; they were after each one before.
    struct Progress
    {
        int rows = 0;
        bool isSafe = true;
    };
    Progress learnBatch(const RowRange &left);
    Progress learnRows(RowRange rows);

    State &m_state;
    CancelCheck m_checkCancelled;
    double m_safeWeight = 0;
    int m_rowsPerStep = 0;
    int m_firstLayer = 0;
    std::vector<int> m_order;
    // There is either the first of these, or the others.
    std::optional<RowWorkspace> m_singleRow;
    std::optional<TileWorkspace> m_tile;
    std::optional<Descent> m_descent;
    std::vector<double> m_gradient;
};

} // namespace plab
