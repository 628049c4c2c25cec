#pragma once

// Turns a gradient into an update of the weights: plain descent, momentum or Adam.

#include "learning/setup.h"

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
    // Adam's constants.
    static constexpr double kBeta1 = 0.9;
    static constexpr double kBeta2 = 0.999;
    static constexpr double kEpsilon = 1e-8;

    // All that the loop over the weights needs for one update.
    struct Step
    {
        Optimizer optimizer = Optimizer::Sgd;
        double momentum = 0;
        double l1 = 0;
        double l2 = 0;
        double limit = 0;
        const double *rates = nullptr;
        const double *penalised = nullptr;
        double *weights = nullptr;
        double *gradient = nullptr;
        double *velocity = nullptr;
        double *squares = nullptr;
        double share = 0;
        double meanCorrection = 0;
        double squareCorrection = 0;
        bool isPlain = false;
        bool prunes = false; // then the direction is only written over the gradient
    };

    Descent(const Setup &setup, double limit);
    Descent(const Descent &) = delete;

    // Whether the descent is plain, and no weight that was pruned earlier must stay at zero.
    static bool isPlain(const Training &training, const OptimizerState &state);
    // The gradient is multiplied by the share, and is used up. Returns whether all the weights are
    // then within ±limit.
    bool update(std::span<double> weights, std::span<double> gradient, double share,
                OptimizerState &state);

private:
    void descendAndPrune(std::span<double> weights, std::span<const double> gradient,
                         std::vector<int> &pruned) const;

    Training m_training;
    Step m_step;
    std::vector<double> m_rates;     // zero for a frozen weight
    std::vector<double> m_penalised; // zero for a bias, else one
};

} // namespace plab
