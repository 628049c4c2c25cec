#include "lessons/explain/byhand/stepwording.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/explain/formula.h"

namespace plab {

StepWording::StepWording(const HandCalculation &calculation, NumberFormat format)
    : m_calculation(calculation), m_setup(calculation.setup()),
      m_names(m_setup, calculation.notation()), m_format(std::move(format))
{
    m_format.decimals = std::max(4, m_format.decimals);
}

QStringList StepWording::givens() const
{
    QStringList lines;
    for (const Layer &layer : m_setup.network.layers())
        lines << activationFormula(layer);
    if (m_setup.training.rule == Rule::Backprop)
        lines << lossFormula(m_setup, m_calculation.notation());
    if (m_setup.training.goesRowByRow())
        lines << updateFormulas(m_setup, m_calculation.notation());
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines;
}

QString StepWording::heading(int step) const
{
    const std::vector<HandStep> &steps = m_calculation.steps();
    const HandStep &own = steps[step];
    const HandStep *before = step > 0 ? &steps[step - 1] : nullptr;
    if (before && before->kind == own.kind && before->when == own.when)
        return {};
    const QString update = Tr::tr("Update, at the rate %1").arg(m_format(m_setup.training.rate));
    const bool beginsTurn = !before || before->kind == StepKind::NewWeight
                            || (!own.isOfWeight() && before->when != own.when);
    if (beginsTurn)
        return rowHeading(m_setup, m_names, m_format, m_calculation.turnOf(step).row,
                          m_setup.learns())
               + (own.isOfWeight() ? u'\n' + update : QString());
    return own.kind == StepKind::Delta       ? Tr::tr("Backward")
           : own.kind == StepKind::Slope     ? Tr::tr("Slopes")
           : own.kind == StepKind::NewWeight ? update
                                             : QString();
}

QString StepWording::label(int step) const
{
    const HandStep &own = m_calculation.steps()[step];
    const NeuronId neuron = own.id.neuron;
    switch (own.kind) {
    case StepKind::Sum: return m_names.sum(neuron);
    case StepKind::Output: return m_names.neuron(neuron);
    case StepKind::Error:
        return markup::asFormula(m_names.target(neuron.index) + " − " + m_names.neuron(neuron));
    case StepKind::Delta: return m_names.delta(neuron);
    case StepKind::Slope: return markup::formula("∂L/∂%1", {m_names.weight(own.id)});
    case StepKind::NewWeight: return Tr::tr("new %1").arg(m_names.weight(own.id));
    }
    return {};
}

QString StepWording::fullLabel(int step) const
{
    const HandStep &own = m_calculation.steps()[step];
    const HandCalculation::Turn turn = m_calculation.turnOf(step);
    if (m_setup.learns() && m_calculation.turns().back().update > 0
        && (own.isOfWeight() || m_setup.rowsPerStep() == 1))
        return Tr::tr("%1 in update %2").arg(label(step), m_format.count(turn.update + 1));
    return own.isOfWeight() || m_calculation.turns().size() == 1
               ? label(step)
               : Tr::tr("%1 in row %2").arg(label(step), m_format.count(turn.row + 1));
}

WrittenLine StepWording::slopeLine(const HandStep &step, const Readout &before) const
{
    WrittenLine line;
    QStringList terms;
    for (const auto [row, update] : m_calculation.turns()) {
        if (update == step.when) {
            line = RowArithmetic(before, before.snapshot.network(), row).line(step);
            terms << line.numbers;
        }
    }
    if (terms.size() > 1) {
        line.symbols = overBatch(line.symbols, m_setup.training.reduce);
        line.numbers = terms.join(" + ");
        if (m_setup.training.reduce == Reduce::Mean)
            line.numbers = u'(' + line.numbers + ") / " + m_format.count(terms.size());
        line.result =
            "≈ " + m_format(m_calculation.rightValues()[m_calculation.find(step).value_or(0)]);
    }
    return line;
}

WrittenLine StepWording::line(int step) const
{
    const HandStep &own = m_calculation.steps()[step];
    const auto [row, update] = m_calculation.turnOf(step);
    const auto after = [this](int updates) {
        Run run(m_setup);
        if (m_setup.learns())
            run.seek(run.ahead(updates));
        return Snapshot(run, {}, Pace::Update);
    };
    const Snapshot start = after(update);
    const Readout before{start, m_format, {}, m_calculation.notation()};
    const RowArithmetic arithmetic(before, start.network(), row);
    if (own.kind != StepKind::NewWeight)
        return own.kind == StepKind::Slope ? slopeLine(own, before) : arithmetic.line(own);
    if (!m_setup.training.goesRowByRow() && !m_setup.training.isPlainDescent())
        return arithmetic.update(own.id, {}).back();
    const Snapshot end = after(update + 1);
    const Readout ended{end, m_format, {}, m_calculation.notation()};
    return RowArithmetic(ended, start.network(), row).line(own);
}

QString StepWording::adviceOnSign(const HandStep &step) const
{
    const Notation &notation = m_calculation.notation();
    if (step.kind == StepKind::Error)
        return Tr::tr("The sign is wrong. The error is the target minus the output.");
    if (step.kind == StepKind::Delta && step.id.neuron.layer == m_setup.network.depth() - 1)
        return Tr::tr("The sign is wrong. Here $\\delta$ starts from %1.")
            .arg(errorOf("$y$", "$t$", notation));
    if (step.kind == StepKind::Slope && notation.negatesDeltas())
        return Tr::tr("The sign is wrong. With $\\delta$ taken from $t - y$, a slope needs a minus "
                      "in front.");
    if (step.kind == StepKind::Output
        && m_setup.network.layer(step.id.neuron.layer).activation == Activation::Sigmoid)
        return Tr::tr("Check the signs. The exponent is minus the sum, so a larger sum gives a "
                      "larger output.");
    if (step.kind != StepKind::NewWeight)
        return Tr::tr("The size is right, but the sign is wrong. Check the sign of each number "
                      "that goes in.");
    return m_setup.training.goesRowByRow()
               ? Tr::tr("Check the signs. The weight must move so that this row’s sum goes towards "
                        "its target.")
               : Tr::tr(
                     "Check the signs. A weight moves against its slope, so that the loss falls.");
}

QString StepWording::advice(int step, Slip slip) const
{
    const HandStep &own = m_calculation.steps()[step];
    const QString neuron = m_names.neuron(own.id.neuron);
    const QString sum = m_names.sum(own.id.neuron);
    switch (slip) {
    case Slip::Tie:
        return Tr::tr("The sum is exactly zero. Which side does this hard limiter give a tie to?");
    case Slip::NoActivation:
        if (isHardLimiter(m_setup.network.layer(own.id.neuron.layer).activation))
            return Tr::tr("That is the sum. A hard limiter turns every sum, even zero, into one of "
                          "its two values.");
        return Tr::tr("That is the sum; it still has to pass through the activation.");
    case Slip::NoBias:
        return m_calculation.notation().threshold
                   ? Tr::tr("The threshold has still to be taken away.")
                   : Tr::tr("The bias is missing.");
    case Slip::NeedlessUpdate:
        return Tr::tr("Was this row a mistake? The perceptron learns only from its mistakes.");
    case Slip::NoRate:
        return Tr::tr("The direction is right, but the rate is missing from the step.");
    case Slip::NoSlope:
        return Tr::tr("A factor is missing. On its way back, the error also passes through the "
                      "activation of %1, which scales it by its slope.")
            .arg(neuron);
    case Slip::ExtraSlope:
        return Tr::tr(
            "That is the δ of the squared loss. With cross-entropy, the sigmoid’s slope cancels.");
    case Slip::SlopeOfSum:
        return Tr::tr("You have put the sum %1 into the activation’s slope. That formula takes the "
                      "output %2.")
            .arg(sum, neuron);
    case Slip::MissedPath:
        return Tr::
            tr("That is one path back. %1 feeds more than one neuron, and each sends its share.")
                .arg(neuron);
    case Slip::UpdatedWeight:
        return Tr::tr("You have used a weight’s new value. Every $\\delta$ is found before any "
                      "weight moves.");
    case Slip::OldWeight:
        return Tr::tr(
            "That uses a weight from the start. Go on from the weights that the last update left.");
    case Slip::Sign: return adviceOnSign(own);
    }
    return {};
}

std::vector<std::pair<double, QString>> StepWording::explainedSlips(int step) const
{
    std::vector<std::pair<double, QString>> slips;
    for (const auto &[slip, value] : m_calculation.slips(step, m_calculation.rightValues()))
        slips.emplace_back(value, advice(step, slip));
    return slips;
}

Focus StepWording::focus(int step) const
{
    const HandStep &own = m_calculation.steps()[step];
    Focus lit{own.id.neuron, std::nullopt, m_calculation.turnOf(step).row};
    // A δ comes back along the links that leave its neuron.
    lit.showsLinksOut = own.kind == StepKind::Delta;
    if (own.isOfWeight())
        lit.weight = own.id;
    return lit;
}

} // namespace plab
