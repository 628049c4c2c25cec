#include "lessons/explain/formula.h"

#include "lessons/base/markup.h"
#include "lessons/base/numberformat.h"
#include "lessons/base/tr.h"

namespace plab {

using markup::asFormula;

namespace {

QString biasSymbol(const Notation &notation)
{
    return notation.threshold ? "$\\theta$" : notation.offset ? "$w_0$" : "$b$";
}

QStringList forwardFormulas(const Setup &setup, const Notation &notation)
{
    const Layer &layer = setup.network.outputLayer();
    const QString products = weightedSum(Names(setup, notation));
    const bool hasThreshold = layer.hasBias && notation.threshold;
    const QString sum = asFormula("$z$ = "
                                  + (hasThreshold    ? products + " $- \\theta$"
                                     : layer.hasBias ? biasSymbol(notation) + " + " + products
                                                     : products));
    if (layer.activation == Activation::Linear)
        return {sum, "$y = z$"};
    if (!isHardLimiter(layer.activation))
        return {sum, asFormula("$y$ = " + activationSymbol(layer.activation) + "($z$)")};
    const QString relation = layer.atZero == AtZero::High ? " ≥ " : " > ";
    return {sum, Tr::tr("$y = 1$ if %1, otherwise %2")
                     .arg(asFormula(hasThreshold ? products + relation + "$\\theta$"
                                                 : "$z$" + relation + u'0'),
                          asFormula(NumberFormat()(lowValue(codingOf(layer.activation)))))};
}

QStringList rowRuleConditions(const Setup &setup)
{
    const Training &training = setup.training;
    if (training.rule == Rule::Hebb)
        return {Tr::tr("On every row:")};
    if (training.update == Update::Error)
        return {};
    const QString factor = updateFactor(setup, "$y$", "$t$");
    QStringList lines;
    if (factor != u"$t$")
        lines << Tr::tr("$s = 1$ if $t = 1$, otherwise −1");
    if (!training.margin)
        return lines << Tr::tr("If %1:").arg("$y ≠ t$");
    return lines << Tr::tr("If %1:").arg(
               asFormula(factor + "·$z$ ≤ " + NumberFormat().exact(*training.margin)));
}

QStringList backwardFormulas(const Setup &setup, const Notation &notation)
{
    const Objective objective = setup.training.objective();
    const Activation output = setup.network.outputLayer().activation;

    QStringList lines{(objective.reduce == Reduce::Mean ? Tr::tr("%1, mean over the rows")
                                                        : Tr::tr("%1, summed over the rows"))
                          .arg(lossFormula(setup, notation))};
    if (setup.training.rule != Rule::Backprop)
        return lines;
    const QString error = errorOf("$y$", "$t$", notation);
    if (objective.loss != Loss::Squared)
        return lines << asFormula("$δ$ = " + error);
    const QString slope = rowOf(output).slope;
    const QString factor = output == Activation::Linear ? ""
                           : slope.isEmpty()            ? u'·' + activationSymbol(output) + "′($z$)"
                                                        : u'·' + slope;
    return lines << asFormula((objective.half ? "$δ$ = " : "$δ$ = 2·")
                              + (output == Activation::Softmax
                                     ? softmaxDelta("$y$", "$t$", notation)
                                     : u'(' + error + u')' + factor));
}

} // namespace

QStringList formulasOf(const Setup &setup, const Notation &notation)
{
    if (setup.network.isEmpty())
        return {};
    const Training &training = setup.training;
    QStringList lines = forwardFormulas(setup, notation);
    if (!isHardLimiter(setup.network.outputLayer().activation))
        lines << backwardFormulas(setup, notation);
    lines << updateFormulas(setup, notation);
    if (training.rule == Rule::Backprop && !training.isPlainDescent())
        lines << Tr::tr("The optimizer and penalties then alter that step.");
    return lines;
}

QStringList updateFormulas(const Setup &setup, const Notation &notation)
{
    if (!setup.learns())
        return {};
    const Training &training = setup.training;
    const bool isBackprop = training.rule == Rule::Backprop;
    const bool adds = !isBackprop || notation.negatesDeltas();
    const QString factor = isBackprop ? "$\\delta$" : updateFactor(setup, "$y$", "$t$");
    const auto update = [&](const QString &weight, bool isAdded, const QString &term) {
        return asFormula(
            QString("%1 ← %1 %2 %3·%4")
                .arg(weight, isAdded ? "+" : "−", Tr::tr("rate"),
                     setup.rowsPerStep() > 1 ? overBatch(term, training.reduce) : term));
    };
    QStringList lines = isBackprop ? QStringList() : rowRuleConditions(setup);
    lines << update("$w$", adds, factor + u'·' + Names(setup, notation).inputs());
    if (setup.network.outputLayer().learns(0))
        lines << update(biasSymbol(notation), adds != notation.threshold, factor);
    return lines;
}

QString lossFormula(const Setup &setup, const Notation &notation)
{
    const QString loss =
        lossPattern(setup.training.objective(), setup.network.outputLayer().activation, notation);
    return asFormula((setup.data->outputs() > 1 ? R"($L = \sum$)" : "$L$ = ")
                     + loss.arg("$y$", "$t$"));
}

QString activationFormula(const Layer &layer)
{
    const auto defined = [&layer](const QString &tex) {
        return markup::formula("%1(z) = " + tex, {activationSymbol(layer.activation)});
    };
    switch (layer.activation) {
    case Activation::Step:
    case Activation::Sign:
        return Tr::tr("%1 if %2, otherwise %3")
            .arg(defined("1"), layer.atZero == AtZero::High ? "$z ≥ 0$" : "$z > 0$",
                 asFormula(NumberFormat()(lowValue(codingOf(layer.activation)))));
    case Activation::Sigmoid: return defined("1/(1 + e^{-z})");
    case Activation::BipolarSigmoid: return defined("2/(1 + e^{-z}) - 1");
    case Activation::Tanh: return defined("(e^z - e^{-z})/(e^z + e^{-z})");
    case Activation::Relu: return defined(R"(\max(0, z))");
    case Activation::LeakyRelu: return defined(R"(\max(z/100, z))");
    case Activation::Softmax: return defined(R"(e^z / \sum e^{z_k})");
    case Activation::Linear: return {};
    }
    return {};
}

QString lossSlope(const QString &variable)
{
    return markup::formula(R"(\frac{∂L}{∂%1})", {variable});
}

QString weightedSum(const Names &names)
{
    return R"($\sum w$·)" + names.inputs();
}

QString errorOf(const QString &y, const QString &t, const Notation &notation)
{
    return notation.negatesDeltas() ? t + " − " + asFactor(y) : y + " − " + asFactor(t);
}

QString lossPattern(Objective objective, Activation output, const Notation &notation)
{
    if (objective.loss == Loss::Squared)
        return (objective.half ? "½(" : "(") + errorOf("%1", "%2", notation) + ")²";
    return output == Activation::Softmax ? "(−%2·$\\ln$%1)"
                                         : "(−%2·$\\ln$%1 − (1 − %2)·$\\ln$(1 − %1))";
}

QString softmaxDelta(const QString &y, const QString &t, const Notation &notation)
{
    return QString("%1·(%2 − $\\sum y$·(%3))")
        .arg(y, errorOf(y, t, notation), errorOf("$y$", "$t$", notation));
}

QString overBatch(const QString &term, Reduce reduce)
{
    return (reduce == Reduce::Mean ? Tr::tr("(mean %1 of the batch)")
                                   : Tr::tr("(summed %1 of the batch)"))
        .arg(term);
}

QString updateFactor(const Setup &setup, const QString &y, const QString &t)
{
    if (setup.training.rule == Rule::Hebb)
        return t;
    if (setup.training.update == Update::Error)
        return QString("(%1 − %2)").arg(t, y);
    return setup.network.outputLayer().activation == Activation::Sign ? t : "$s$";
}

} // namespace plab
