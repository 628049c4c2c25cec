#pragma once

// Puts the steps of a calculation by hand into words and formulas. All of it is markup.

#include "lessons/explain/arithmetic.h"
#include "lessons/explain/byhand/handcalculation.h"
#include "lessons/explain/focus.h"

namespace plab {

class StepWording
{
public:
    // The calculation must outlive this.
    StepWording(const HandCalculation &calculation, NumberFormat format);

    // With a digit to spare, so that the next step can be worked from it.
    const NumberFormat &format() const { return m_format; }
    // What an exercise would state before the first step: the functions, and the loss.
    QStringList givens() const;
    // The title of the part that begins at this step; else nothing.
    QString heading(int step) const;
    QString label(int step) const;
    // The same for a list without headings, or for a screen reader.
    QString fullLabel(int step) const;
    // With the right values.
    WrittenLine line(int step) const;
    // Points to the cause, and does not give the answer.
    QString advice(int step, Slip slip) const;
    // What each slip makes of the right values, with its advice.
    std::vector<std::pair<double, QString>> explainedSlips(int step) const;
    Focus focus(int step) const;

private:
    QString adviceOnSign(const HandStep &step) const;
    WrittenLine slopeLine(const HandStep &step, const Readout &before) const;

    const HandCalculation &m_calculation;
    const Setup &m_setup;
    Names m_names;
    NumberFormat m_format;
};

} // namespace plab
