#pragma once

// The formula of each step of a calculation by hand, with the slips that it invites. Only
// HandCalculation uses it.

#include "lessons/explain/byhand/handcalculation.h"

#include <set>

namespace plab {

// Takes a step's value from the default notation to this one, or back.
double shown(const HandStep &step, double value, const Notation &notation);

// It reads the earlier steps as they are shown, and answers in the default notation.
class Working
{
public:
    Working(const HandCalculation &calculation, std::span<const double> values)
        : m_calculation(calculation), m_setup(calculation.setup()), m_network(m_setup.network),
          m_values(values)
    {}

    double valueOf(const HandStep &step) const;
    std::vector<SlippedValue> slipsOf(const HandStep &step) const;
    // As that update finds it.
    double weight(int update, WeightId id) const;
    // The steps that have been read so far.
    const std::set<int> &used() const { return m_used; }

private:
    double earlier(StepKind kind, int when, WeightId id) const;
    int updateOf(int turn) const { return m_calculation.turns()[turn].update; }
    double input(int turn, WeightId id) const;
    double target(int turn, NeuronId id) const;

    double sum(int turn, NeuronId id) const;
    double output(int turn, NeuronId id) const;
    // What reaches a neuron from the loss, along each path. Its δ is their sum times its own slope.
    std::vector<double> blames(int turn, NeuronId id) const;
    double ownSlope(int turn, NeuronId id) const;
    double slope(int update, WeightId id) const;
    double factor(int turn, NeuronId id) const;
    double newWeight(int update, WeightId id) const;

    // What the step comes to if the earlier updates are forgotten.
    double withFirstWeights(const HandStep &step, double value) const;
    std::vector<SlippedValue> slipsOfDelta(int turn, NeuronId id) const;
    std::vector<SlippedValue> slipsOfNewWeight(int update, WeightId id) const;

    const HandCalculation &m_calculation;
    const Setup &m_setup;
    const Network &m_network;
    std::span<const double> m_values;
    mutable std::set<int> m_used;
};

} // namespace plab
