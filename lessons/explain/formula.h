#pragma once

// A page's rules in symbols, as its conventions have them. All of it is markup.

#include "lessons/explain/names.h"

namespace plab {

// The output layer's whole rule, one formula to a line, to be held against a textbook.
QStringList formulasOf(const Setup &setup, const Notation &notation);
// Only the lines that say how a weight and a bias change.
QStringList updateFormulas(const Setup &setup, const Notation &notation);

// What the layer's activation function is, such as σ(z) = 1 / (1 + e^−z).
QString activationFormula(const Layer &layer);

// One row's loss.
QString lossFormula(const Setup &setup, const Notation &notation);

// The rest are parts that the lines of arithmetic share with those formulas.

QString weightedSum(const Names &names);
// The slope of the loss with respect to a variable, as a fraction.
QString lossSlope(const QString &variable);
// y − t, or t − y.
QString errorOf(const QString &y, const QString &t, const Notation &notation);
// One output's share of a row's loss. %1 is the output and %2 the target.
QString lossPattern(Objective objective, Activation output, const Notation &notation);
// Under the squared loss with its ½.
QString softmaxDelta(const QString &y, const QString &t, const Notation &notation);
// The mean or the sum of a term over a batch's rows, in brackets.
QString overBatch(const QString &term, Reduce reduce);
// What the perceptron or Hebb rule multiplies by the rate and the input.
QString updateFactor(const Setup &setup, const QString &y, const QString &t);

} // namespace plab
