#pragma once

#include "lessons/explain/readout.h"

// Calculations written out as a student would write them, in markup.
namespace plab {

// One line of working: what is computed, in symbols, in numbers, and the result.
struct WrittenLine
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

    WrittenLine sum(NeuronId neuron) const;
    WrittenLine output(NeuronId neuron) const;
    // A standardised output, taken back to the data's own units.
    WrittenLine inOwnUnits(int output) const;
    WrittenLine loss() const;

    // Backpropagation.
    WrittenLine delta(NeuronId neuron) const;
    WrittenLine slope(WeightId weight) const;
    WrittenLine update(WeightId weight, const CancelCheck &checkCancelled) const;
    // The slope as measured by moving the weight a little either way.
    WrittenLine nudge(WeightId weight) const;

    // The perceptron rule.
    WrittenLine correction(WeightId weight) const;

private:
    // Collects whether any number that went into a line was rounded.
    class Line;

    double input(WeightId weight) const;
    QString inputName(WeightId weight) const;
    QString shownInput(Line &line, WeightId weight) const;
    double activation(NeuronId neuron) const;
    double target(NeuronId neuron) const;
    std::pair<QString, QString> activationSlope(Line &line, NeuronId neuron) const;

    const Readout &m_readout;
    const Network &m_network;
    Names m_names;
    int m_row = 0;
    std::vector<LayerValues> m_values;
};

} // namespace plab
