#pragma once

#include "lessons/explain/readout.h"

// Calculations written out as a student would write them, in markup.
namespace plab {

// One line of working: what is computed, in symbols, in numbers, and the result.
struct Working
{
    QString name;
    QString symbols;
    QString numbers;
    QString result; // with its sign of equality, "=" or "≈"

    // The numbers and the result, with and without the name.
    QString inNumbers() const;
    QString evaluation() const;
};

// For one row, under weights that need not be the snapshot's.
class RowArithmetic
{
public:
    RowArithmetic(const Readout &readout, const Network &network, int row);

    Working sum(NeuronId neuron) const;
    Working output(NeuronId neuron) const;
    // A standardised output, taken back to the data's own units.
    Working inOwnUnits(int output) const;
    Working loss() const;

    // Backpropagation.
    Working delta(NeuronId neuron) const;
    Working slope(WeightId weight) const;
    Working update(WeightId weight) const;
    // The slope as measured by moving the weight a little either way.
    Working nudge(WeightId weight) const;

    // The perceptron rule.
    Working correction(WeightId weight) const;

private:
    // Collects whether any number that went into a line was rounded.
    class Line;

    double input(WeightId weight) const;
    QString inputName(WeightId weight) const;
    QString shownInput(Line &line, WeightId weight) const;
    double activation(NeuronId neuron) const;
    double target(NeuronId neuron) const;
    std::pair<QString, QString> activationSlope(Line &line, NeuronId neuron) const;
    double next(WeightId weight) const;

    const Readout &m_readout;
    const Network &m_network;
    Names m_names;
    int m_row;
    std::vector<LayerValues> m_values;
};

} // namespace plab
