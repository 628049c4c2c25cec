#pragma once

#include "learning/training.h"

namespace plab {

// What an optimizer carries from one update to the next. Empty before the first.
struct OptimizerState
{
    std::vector<double> velocity; // momentum's v, or Adam's mean gradient
    std::vector<double> squares;  // Adam's mean squared gradient
    std::int64_t updates = 0;     // counted by Adam only
    std::vector<int> pruned;      // rising indices of the weights that L1 holds at zero

    bool operator==(const OptimizerState &) const = default;
};

// Moves weights down a gradient, with the penalties, and leaves frozen ones alone.
class Descent
{
public:
    Descent(const Network &network, const Training &training, double limit);

    // The gradient comes summed over the rows, and is used up. Returns whether no weight has
    // grown larger in size than the limit.
    bool update(std::span<double> weights, std::span<double> gradient, int rows,
                OptimizerState &state) const;

private:
    void descendAndPrune(std::span<double> weights, std::span<const double> gradient,
                         std::vector<int> &pruned) const;

    Training m_training;
    double m_limit = 0;
    std::vector<double> m_rates;     // zero for a frozen weight
    std::vector<double> m_penalised; // zero for a bias, else one
};

} // namespace plab
