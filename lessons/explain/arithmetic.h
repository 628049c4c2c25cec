#pragma once

// Writes out each line of a hand calculation in markup, as a student would on paper.

#include "lessons/explain/byhand/steplist.h"
#include "lessons/explain/readout.h"

namespace plab {

// One line of a calculation: what is computed, the formula in symbols and in numbers, and the
// result.
struct WrittenLine
{
    QString name;
    QString symbols;
    QString numbers;
    QString result; // with its sign of equality, "=" or "≈"

    // Each of these is one formula.
    QString inFull() const;
    // The numbers and the result, with and without the name.
    QString inNumbers() const;
    QString evaluation() const;
};

// What a calculation states of its row before the first line.
QString rowHeading(const Setup &setup, const Names &names, const NumberFormat &format, int row,
                   bool withTarget);

// Writes the lines for one row of the data. The weights may be earlier ones than the snapshot's.
class RowArithmetic
{
public:
    RowArithmetic(const Readout &readout, const Network &network, int row);

    // A new weight is that of the update just made, from these weights to the snapshot's.
    WrittenLine line(const HandStep &step) const;
    // The sum in numbers. Before a hard limiter with a threshold, it is compared with that.
    QString sumInWords(NeuronId neuron) const;

    // A standardised output, taken back to the data's own units.
    WrittenLine inOwnUnits(int output) const;
    WrittenLine loss() const;

    // The new weight of the next update by backpropagation. Where there are several rows, a line
    // before it gathers the next batch's slopes.
    std::vector<WrittenLine> update(WeightId weight, const CancelCheck &checkCancelled) const;

    // The slope as measured by moving the weight a little either way.
    WrittenLine nudge(WeightId weight) const;

private:
    // Collects whether any number that went into a line was rounded.
    class Line;

    // Gives the operands more decimals, where a calculator would otherwise get another result.
    WrittenLine withEnoughDigits(const std::function<WrittenLine()> &write) const;

    WrittenLine sum(NeuronId neuron) const;
    WrittenLine output(NeuronId neuron) const;
    WrittenLine error(NeuronId neuron) const;
    WrittenLine delta(NeuronId neuron) const;
    WrittenLine slope(WeightId weight) const;
    WrittenLine descent(WeightId weight) const;
    // By the perceptron or Hebb rule, which adds rate · factor · input.
    WrittenLine correction(WeightId weight) const;

    // The products of weights and inputs, in symbols and in numbers.
    std::pair<QStringList, QStringList> terms(Line &line, NeuronId neuron) const;
    WrittenLine gathered(WeightId weight, std::span<const int> batch, double total) const;
    double input(WeightId weight) const;
    QString inputName(WeightId weight) const;
    QString shownInput(Line &line, WeightId weight) const;
    double activation(NeuronId neuron) const;
    double target(NeuronId neuron) const { return m_sample.targets(0, neuron.index); }
    std::pair<QString, QString> activationSlope(Line &line, NeuronId neuron) const;

    const Readout &m_readout;
    const Setup &m_setup;
    const Network &m_network;
    const Notation &m_notation;
    Objective m_objective;
    Names m_names;
    int m_row = 0;
    Samples m_sample; // that row alone
    std::vector<LayerValues> m_values;
    mutable int m_spareDigits = 0;
};

} // namespace plab
