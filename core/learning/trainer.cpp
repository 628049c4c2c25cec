#include "trainer.h"

#include "data/random.h"
#include "kernels/kernels.h"
#include "learning/backprop.h"
#include "learning/loss.h"
#include "learning/perceptron.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace plab {

namespace {

// Adam's squares can overflow while the weights stay small.
bool hasFiniteSquares(const State &state)
{
    const std::vector<double> &squares = state.optimizer.squares;
    return squares.empty() || kernels::allWithin(squares, std::numeric_limits<double>::max());
}

} // namespace

std::vector<int> rowOrder(const Setup &setup, std::int64_t epoch)
{
    if (setup.training.shuffle) {
        return Random(setup.training.seed, Random::Stream::Shuffle, epoch)
            .permutation(setup.data->rows());
    }
    std::vector<int> order(setup.data->rows());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

Trainer::Trainer(State &state, CancelCheck checkCancelled)
    : m_state(state), m_checkCancelled(std::move(checkCancelled)),
      m_safeWeight(safeWeight(state.setup)), m_rowsPerStep(state.setup.rowsPerStep()),
      m_firstLayer(firstLearningLayer(state.setup.network))
{
    const Setup &setup = state.setup;
    if (setup.training.goesRowByRow()
        || (m_rowsPerStep == 1 && Descent::isPlain(setup.training, state.optimizer))) {
        m_singleRow.emplace(setup.network).setRate(setup.training.rate);
        // Updates check only the weights that they change, so these must have begun safe.
        if (!kernels::allWithin(setup.network.weights(), m_safeWeight))
            m_safeWeight = -1;
    } else {
        m_tile.emplace(setup.network);
        m_descent.emplace(setup, m_safeWeight);
        m_gradient.resize(setup.network.weights().size());
    }
}

bool Trainer::step(int updates)
{
    const Setup &setup = m_state.setup;
    Position &position = m_state.position;
    const int rows = setup.data->rows();
    if (setup.training.shuffle && (position.row == 0 || m_order.empty()))
        m_order = rowOrder(setup, position.epoch);
    const int *order = setup.training.shuffle ? m_order.data() : nullptr;
    const int end =
        int(std::min<std::int64_t>(rows, position.row + std::int64_t(updates) * m_rowsPerStep));
    while (position.row < end) {
        const RowRange left{position.row, end - position.row, order};
        const Progress made = m_singleRow ? learnRows(left) : learnBatch(left);
        if (!made.isSafe && !(hasFiniteSquares(m_state) && isFinite(setup, m_checkCancelled))) {
            position.row += m_singleRow ? made.rows - 1 : 0;
            return false;
        }
        position.row += made.rows;
    }
    // An edit may also have removed the rest of this epoch's rows.
    if (position.row >= rows) {
        position = {position.epoch + 1, 0};
        m_state.mistakes.lastEpoch = std::exchange(m_state.mistakes.thisEpoch, 0);
    }
    return true;
}

Trainer::Progress Trainer::learnBatch(const RowRange &left)
{
    Setup &setup = m_state.setup;
    const Objective objective = setup.training.objective();
    const RowRange rows{left.first, std::min(left.count, m_rowsPerStep), left.order};
    // Frozen first layers get no gradient, and the last update may have left its scratch there.
    if (m_firstLayer > 0)
        std::ranges::fill(m_gradient, 0.0);
    sumGradient(*m_tile, m_firstLayer, objective, setup.data->training(), rows, m_gradient.data(),
                m_checkCancelled);
    const bool isSafe = m_descent->update(setup.network.weights(), m_gradient,
                                          objective.shareOf(rows.count), m_state.optimizer);
    return {rows.count, isSafe && hasFiniteSquares(m_state)};
}

Trainer::Progress Trainer::learnRows(RowRange rows)
{
    Setup &setup = m_state.setup;
    RowsLearned learned;
    if (setup.training.goesRowByRow())
        learned = learnRowByRow(*m_singleRow, setup, rows, m_safeWeight);
    else
        learned.rows = descendRowByRow(*m_singleRow, m_firstLayer, setup.training.objective(),
                                       *setup.data, rows, m_safeWeight);
    m_singleRow->copyWeightsTo(setup.network);
    m_state.mistakes.thisEpoch += learned.mistakes;
    m_state.mistakes.total += learned.mistakes;
    if (learned.rows == rows.count)
        return {rows.count, true};
    // From now on, every update is checked in full.
    m_safeWeight = -1;
    return {learned.rows + 1, false};
}

} // namespace plab
