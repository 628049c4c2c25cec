#include "trainer.h"

#include "data/random.h"
#include "kernels/kernels.h"
#include "learning/loss.h"
#include "learning/perceptron.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace plab {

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
      m_safeWeight(safeWeight(state.setup)), m_workspace(state.setup.network),
      m_descent(state.setup.network, state.setup.training, m_safeWeight),
      m_gradient(state.setup.network.weights().size()), m_rowsPerStep(state.setup.rowsPerStep())
{}

bool Trainer::step()
{
    Setup &setup = m_state.setup;
    Position &position = m_state.position;
    const Training &training = setup.training;
    const Samples &samples = setup.data->training();
    if (training.shuffle && (position.row == 0 || m_order.empty()))
        m_order = rowOrder(setup, position.epoch);
    const kernels::RowRange rows{position.row,
                                 std::min(m_rowsPerStep, samples.rows() - position.row),
                                 training.shuffle ? m_order.data() : nullptr};

    bool isSafe = true;
    if (rows.count <= 0) {
        // An edit removed the rest of this epoch's rows.
    } else if (training.rule == Rule::Backprop) {
        // The kernel skips frozen first layers, and the last update left its scratch there.
        if (setup.network.layer(0).frozen == Frozen::All)
            std::ranges::fill(m_gradient, 0.0);
        kernels::sumGradient(setup.network, training.loss, samples, rows, m_workspace, m_gradient,
                             m_checkCancelled);
        isSafe =
            m_descent.update(setup.network.weights(), m_gradient, rows.count, m_state.optimizer);
    } else if (applyPerceptronRule(setup.network, training.rate, samples, rows.row(0),
                                   m_workspace)) {
        ++m_state.mistakes.thisEpoch;
        ++m_state.mistakes.total;
        isSafe = kernels::allWithin(setup.network.weights(), m_safeWeight);
    }

    position.row += m_rowsPerStep;
    if (position.row >= samples.rows()) {
        position = {position.epoch + 1, 0};
        m_state.mistakes.lastEpoch = std::exchange(m_state.mistakes.thisEpoch, 0);
    }
    const std::vector<double> &squares = m_state.optimizer.squares;
    return (squares.empty() || kernels::allWithin(squares, std::numeric_limits<double>::max()))
           && (isSafe || isFinite(setup, m_checkCancelled));
}

} // namespace plab
