#pragma once

// The symbols and words for a network's inputs, neurons and weights.

#include "lessons/content/keywords.h"

#include <QString>

namespace plab {

// What every panel and sentence calls the parts of a setup, in markup.
class Names
{
public:
    explicit Names(const Setup &setup, Notation notation = {})
        : m_setup(setup), m_notation(std::move(notation))
    {}

    QString bias() const;
    // All the inputs together.
    QString inputs() const { return u'$' + m_notation.input + u'$'; }
    QString weightRow(NeuronId id) const;

    QString rawInput(int index) const;
    // What feeds a layer: an input, a feature or a neuron of the layer before.
    QString source(int layer, int index) const;
    QString neuron(NeuronId id) const;
    QString sum(NeuronId id) const;
    QString delta(NeuronId id) const;
    QString target(int index) const;
    // What the targets are in the data's own units: their column's name, if it is known.
    QString quantity(int index) const;
    QString weight(WeightId id) const;
    QString weightInWords(WeightId id) const;
    // Empty if the data names no such class.
    QString givenClassName(int index) const;

private:
    QString ofNeuron(const QString &letter, NeuronId id) const;

    const Setup &m_setup;
    Notation m_notation;
};

// As in σ(z) or ReLU(z).
QString activationSymbol(Activation activation);

} // namespace plab
