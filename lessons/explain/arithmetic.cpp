#include "lessons/explain/arithmetic.h"

#include "core/learning/backprop.h"
#include "core/learning/decimal.h"
#include "core/learning/perceptron.h"
#include "lessons/base/arithmeticinput.h"
#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/explain/formula.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

#include <array>

namespace plab {

namespace {

constexpr int kMostTerms = 6;

QString joined(QStringList terms)
{
    if (terms.size() > kMostTerms)
        terms = terms.first(kMostTerms - 2) << "…" << terms.last();
    return terms.join(" + ");
}

// Whether the numbers as they are shown give the result as it is shown.
bool survivesACalculator(const WrittenLine &line, const NumberFormat &format)
try {
    if (!line.result.startsWith(u'≈') || line.numbers.isEmpty())
        return true;
    static const QRegularExpression sigmoid(R"(^σ\((.*)\)$)");
    const auto valueOf = [](const QString &text) {
        return parseArithmetic(markup::toPlain(text).replace(sigmoid, R"(1/(1+e^-(\1)))")).value;
    };
    return format(valueOf(line.numbers)) == line.result.sliced(2)
           || std::abs(valueOf(line.numbers) - valueOf(line.result.sliced(2))) < 1e-13;
} catch (const Error &) {
    // The line leaves out terms, or has a function that calculators lack.
    return true;
}

} // namespace

QString WrittenLine::inFull() const
{
    return markup::asFormula(name + " = " + symbols + evaluation());
}

QString WrittenLine::inNumbers() const
{
    return markup::asFormula(name + evaluation());
}

// A multiplication dot between digits could be mistaken for a decimal point.
QString WrittenLine::evaluation() const
{
    return markup::asFormula(
        (numbers.isEmpty() ? "" : "= " + QString(numbers).replace(u'·', u'×') + u' ') + result);
}

QString rowHeading(const Setup &setup, const Names &names, const NumberFormat &format, int row,
                   bool withTarget)
{
    const Samples &samples = setup.data->training();
    const QString number = format.count(row + 1);
    const QString inputs =
        markup::asFormula(names.inputs() + " = " + format.tuple(samples.inputs.row(row)));
    if (!withTarget)
        return Tr::tr("Row %1: %2").arg(number, inputs);
    return Tr::tr("Row %1: %2, target %3")
        .arg(number, inputs, markup::asFormula("$t$ = " + format.tuple(samples.targets.row(row))));
}

class RowArithmetic::Line
{
public:
    explicit Line(const RowArithmetic &owner)
        : m_readout(owner.m_readout), m_operands(owner.m_readout)
    {
        m_operands.format.decimals =
            std::min(m_readout.format.decimals + owner.m_spareDigits, NumberFormat::kMostDecimals);
    }

    QString given(double value) { return m_operands.format(noted(value)); }
    QString computed(double value) { return m_operands.computed(noted(value)); }
    QString weight(const Network &network, WeightId id)
    {
        noted(network[id]);
        return m_operands.weight(network, id);
    }
    QString result(double value)
    {
        const QString text = m_readout.computed(noted(value));
        return (m_isExact || text == u'?' ? "= " : "≈ ") + text;
    }

private:
    double noted(double value)
    {
        m_isExact = m_isExact && m_readout.format.isExact(value);
        return value;
    }

    const Readout &m_readout;
    Readout m_operands;
    bool m_isExact = true;
};

WrittenLine RowArithmetic::withEnoughDigits(const std::function<WrittenLine()> &write) const
{
    constexpr int kMostSpare = 4;
    WrittenLine usual = write();
    if (survivesACalculator(usual, m_readout.format))
        return usual;
    const QScopedValueRollback digits(m_spareDigits);
    for (m_spareDigits = 1; m_spareDigits <= kMostSpare; ++m_spareDigits) {
        if (WrittenLine finer = write(); survivesACalculator(finer, m_readout.format))
            return finer;
    }
    return usual;
}

RowArithmetic::RowArithmetic(const Readout &readout, const Network &network, int row)
    : m_readout(readout), m_setup(readout.snapshot.setup()), m_network(network),
      m_notation(readout.notation), m_objective(m_setup.training.objective()),
      m_names(readout.names()), m_row(row),
      m_sample{m_setup.data->training().inputs.selectRows(std::array{row}),
               m_setup.data->training().targets.selectRows(std::array{row})},
      m_values(forward(network, m_sample.inputs))
{}

WrittenLine RowArithmetic::line(const HandStep &step) const
{
    return withEnoughDigits([&]() -> WrittenLine {
        switch (step.kind) {
        case StepKind::Sum: return sum(step.id.neuron);
        case StepKind::Output: return output(step.id.neuron);
        case StepKind::Error: return error(step.id.neuron);
        case StepKind::Delta: return delta(step.id.neuron);
        case StepKind::Slope: return slope(step.id);
        case StepKind::NewWeight:
            return m_setup.training.goesRowByRow() ? correction(step.id) : descent(step.id);
        }
        return {};
    });
}

double RowArithmetic::input(WeightId weight) const
{
    return weight.input == 0 ? m_notation.shown(weight, 1)
                             : m_readout.snapshot.inputsTo(weight.neuron.layer, m_row,
                                                           m_values)[weight.input - 1];
}

QString RowArithmetic::inputName(WeightId weight) const
{
    if (weight.input == 0)
        return m_notation.threshold ? "(−1)" : "1";
    return m_names.source(weight.neuron.layer, weight.input - 1);
}

QString RowArithmetic::shownInput(Line &line, WeightId weight) const
{
    const bool isGiven = weight.input == 0 || weight.neuron.layer == 0;
    return asFactor(isGiven ? line.given(input(weight)) : line.computed(input(weight)));
}

double RowArithmetic::activation(NeuronId neuron) const
{
    return m_values[neuron.layer].outputs(0, neuron.index);
}

std::pair<QStringList, QStringList> RowArithmetic::terms(Line &line, NeuronId neuron) const
{
    QStringList symbols;
    QStringList numbers;
    for (WeightId id{neuron, 1}; m_network.contains(id); ++id.input) {
        symbols << m_names.weight(id) + u'·' + inputName(id);
        numbers << asFactor(line.weight(m_network, id)) + u'·' + shownInput(line, id);
    }
    return {symbols, numbers};
}

WrittenLine RowArithmetic::sum(NeuronId neuron) const
{
    Line line(*this);
    const auto [symbols, numbers] = terms(line, neuron);
    WrittenLine written{m_names.sum(neuron), joined(symbols), joined(numbers)};
    if (const WeightId bias{neuron, 0}; m_network.contains(bias) && m_notation.threshold) {
        written.symbols += " − " + m_names.weight(bias);
        written.numbers += " − " + asFactor(line.weight(m_network, bias));
    } else if (m_network.contains(bias)) {
        written.symbols = joined(QStringList{m_names.weight(bias)} + symbols);
        written.numbers = joined(QStringList{line.weight(m_network, bias)} + numbers);
    }
    written.result = line.result(m_values[neuron.layer].sums(0, neuron.index));
    return written;
}

QString RowArithmetic::sumInWords(NeuronId neuron) const
{
    const WeightId bias{neuron, 0};
    if (!m_notation.threshold || !m_network.contains(bias) || m_readout.hides(Part::Outputs)
        || !isHardLimiter(m_network.layer(neuron.layer).activation))
        return line({StepKind::Sum, 0, {neuron}}).inNumbers();
    Line line(*this);
    const double z = m_values[neuron.layer].sums(0, neuron.index);
    const QString numbers = joined(terms(line, neuron).second);
    const WrittenLine products{
        weightedSum(m_names), {}, numbers, line.result(decimalSum(z, -m_network[bias]))};
    const QString pattern = z > 0   ? Tr::tr("%1, which is above %2")
                            : z < 0 ? Tr::tr("%1, which is below %2")
                                    : Tr::tr("%1, which just reaches %2");
    return pattern.arg(
        products.inNumbers(),
        markup::asFormula(m_names.weight(bias) + " = " + m_readout.weight(m_network, bias)));
}

WrittenLine RowArithmetic::output(NeuronId neuron) const
{
    Line line(*this);
    const Activation kind = m_network.layer(neuron.layer).activation;
    const QString pattern = kind == Activation::Linear ? "%1" : activationSymbol(kind) + "(%1)";
    const QString z = line.computed(m_values[neuron.layer].sums(0, neuron.index));
    // A hard limiter's output is exact, however its sum was rounded.
    const QString result = (isHardLimiter(kind) ? Line(*this) : line).result(activation(neuron));
    return {m_names.neuron(neuron), pattern.arg(m_names.sum(neuron)),
            kind == Activation::Linear ? "" : pattern.arg(z), result};
}

WrittenLine RowArithmetic::inOwnUnits(int output) const
{
    Line line(*this);
    const Dataset &data = m_readout.snapshot.data();
    const NeuronId neuron{m_network.depth() - 1, output};
    const QString numbers = QString("%1 + %2·%3")
                                .arg(line.given(data.targetMap().means[output]),
                                     line.given(data.targetMap().scales[output]),
                                     asFactor(line.computed(activation(neuron))));
    return {Tr::tr("predicted %1").arg(m_names.quantity(output)),
            Tr::tr("mean + deviation·%1").arg(m_names.neuron(neuron)), numbers,
            line.result(data.inOwnUnits(activation(neuron), output))};
}

WrittenLine RowArithmetic::loss() const
{
    return withEnoughDigits([this]() -> WrittenLine {
        Line line(*this);
        const Layer &layer = m_network.outputLayer();
        const QString pattern = lossPattern(m_objective, layer.activation, m_notation);
        QStringList symbols;
        QStringList numbers;
        for (NeuronId id{m_network.depth() - 1, 0}; m_network.contains(id); ++id.index) {
            symbols << pattern.arg(m_names.neuron(id), m_names.target(id.index));
            const QString y = line.computed(activation(id));
            numbers << pattern.arg(m_notation.negatesDeltas() ? asFactor(y) : y,
                                   asFactor(line.given(target(id))));
        }
        return {
            "$L$", joined(symbols), joined(numbers),
            line.result(lossOf(m_objective, layer.activation, m_values.back(), m_sample.targets))};
    });
}

WrittenLine RowArithmetic::error(NeuronId neuron) const
{
    Line line(*this);
    return {Tr::tr("error"), m_names.target(neuron.index) + " − " + m_names.neuron(neuron),
            line.given(target(neuron)) + " − " + asFactor(line.computed(activation(neuron))),
            line.result(target(neuron) - activation(neuron))};
}

// In symbols and in numbers, each led by a multiplication dot.
std::pair<QString, QString> RowArithmetic::activationSlope(Line &line, NeuronId neuron) const
{
    const Activation kind = m_network.layer(neuron.layer).activation;
    if (kind == Activation::Linear)
        return {};
    if (const QString pattern = rowOf(kind).slope; !pattern.isEmpty()) {
        return {u'·' + QString(pattern).replace("$y$", m_names.neuron(neuron)),
                u'·'
                    + QString(pattern).replace("$y$", asFactor(line.computed(activation(neuron))))};
    }
    const double z = m_values[neuron.layer].sums(0, neuron.index);
    return {QString("·%1′(%2)").arg(activationSymbol(kind), m_names.sum(neuron)),
            u'·' + line.computed(plab::activationSlope(kind, z))};
}

WrittenLine RowArithmetic::delta(NeuronId neuron) const
{
    Line line(*this);
    const Rows deltas = backward(m_network, m_objective, m_setup.data->training(), m_row).deltas;
    const auto deltaOf = [&](NeuronId id) {
        return m_notation.shownDelta(deltas[id.layer][id.index]);
    };
    const bool isSquared = m_objective.loss == Loss::Squared;
    const QString twice = isSquared && !m_objective.half ? "2·" : "";
    const QString y = m_names.neuron(neuron);
    const QString t = m_names.target(neuron.index);
    WrittenLine written{m_names.delta(neuron)};
    if (neuron.layer < m_network.depth() - 1) {
        QStringList symbols;
        QStringList numbers;
        for (NeuronId fed{neuron.layer + 1, 0}; m_network.contains(fed); ++fed.index) {
            const WeightId link{fed, neuron.index + 1};
            symbols << m_names.delta(fed) + u'·' + m_names.weight(link);
            numbers << asFactor(line.computed(deltaOf(fed))) + u'·'
                           + asFactor(line.weight(m_network, link));
        }
        const QString pattern = symbols.size() > 1 ? "(%1)%2" : "%1%2";
        const auto [slopeSymbols, slopeNumbers] = activationSlope(line, neuron);
        written.symbols = pattern.arg(joined(symbols), slopeSymbols);
        written.numbers = pattern.arg(joined(numbers), slopeNumbers);
    } else if (isSquared && m_network.outputLayer().activation == Activation::Softmax) {
        written.symbols = twice + softmaxDelta(y, t, m_notation);
    } else {
        const auto [slopeSymbols, slopeNumbers] =
            isSquared ? activationSlope(line, neuron) : std::pair<QString, QString>();
        const QString pattern =
            twice.isEmpty() && slopeSymbols.isEmpty() ? "%1%2" : twice + "(%1)%2";
        written.symbols = pattern.arg(errorOf(y, t, m_notation), slopeSymbols);
        written.numbers = pattern.arg(
            errorOf(line.computed(activation(neuron)), line.given(target(neuron)), m_notation),
            slopeNumbers);
    }
    written.result = line.result(deltaOf(neuron));
    return written;
}

WrittenLine RowArithmetic::slope(WeightId weight) const
{
    Line line(*this);
    const BackwardPass pass = backward(m_network, m_objective, m_setup.data->training(), m_row);
    const QString delta =
        line.computed(m_notation.shownDelta(pass.deltas[weight.neuron.layer][weight.neuron.index]));
    const QString minus = m_notation.negatesDeltas() ? "−" : "";
    const QString numbers =
        (minus.isEmpty() ? delta : minus + asFactor(delta)) + u'·' + shownInput(line, weight);
    return {lossSlope(m_names.weight(weight)),
            minus + m_names.delta(weight.neuron) + u'·' + inputName(weight), numbers,
            line.result(m_notation.shown(weight, pass.gradient[m_network.indexOf(weight)]))};
}

WrittenLine RowArithmetic::gathered(WeightId weight, std::span<const int> batch, double total) const
{
    Line line(*this);
    if (batch.size() == 1) {
        const QString row = m_readout.format.count(batch.front() + 1);
        return {Tr::tr("next batch"), Tr::tr("row %1 alone").arg(row), {}, line.result(total)};
    }
    QStringList rows;
    QStringList terms;
    for (const int row : batch.first(std::min<std::size_t>(batch.size(), kMostTerms))) {
        const BackwardPass pass = backward(m_network, m_objective, m_setup.data->training(), row);
        const double slope = m_notation.shown(weight, pass.gradient[m_network.indexOf(weight)]);
        rows << m_readout.format.count(row + 1);
        terms << asFactor(line.computed(m_notation.shownDelta(slope)));
    }
    const bool isListed = batch.size() <= kMostTerms;
    const QString count = m_readout.format.count(std::ssize(batch));
    const bool isMean = m_objective.reduce == Reduce::Mean;
    QString numbers = terms.join(" + ") + (isListed ? "" : " + …");
    if (isMean)
        numbers = QString("(%1) / %2").arg(numbers, count);
    const QString pattern =
        isListed ? (isMean ? Tr::tr("mean over rows %1") : Tr::tr("sum over rows %1"))
                 : (isMean ? Tr::tr("mean over %1 rows") : Tr::tr("sum over %1 rows"));
    return {Tr::tr("next batch"), pattern.arg(isListed ? rows.join(", ") : count), numbers,
            line.result(total)};
}

std::vector<WrittenLine> RowArithmetic::update(WeightId weight,
                                               const CancelCheck &checkCancelled) const
{
    std::function<QString(Line &)> numbers;
    const Training &training = m_setup.training;
    const QString name = m_names.weight(weight);
    std::vector<WrittenLine> lines;
    WrittenLine written{Tr::tr("new %1").arg(name)};
    if (!m_setup.trains(weight)) {
        written.symbols = Tr::tr("%1, which is frozen").arg(name);
    } else if (!training.isPlainDescent()) {
        written.symbols = Tr::tr("%1 − the step of the optimizer and penalties").arg(name);
    } else {
        const Position position = m_readout.snapshot.run().position();
        const std::vector<int> order = rowOrder(m_setup, position.epoch);
        const std::span<const int> batch =
            batchAt(m_setup, order, std::min(position.row, int(order.size()) - 1));
        const Samples &all = m_setup.data->training();
        const double slope = m_notation.shown(
            weight, gradientOf(m_network, m_objective,
                               {all.inputs.selectRows(batch), all.targets.selectRows(batch)},
                               checkCancelled)[m_network.indexOf(weight)]);
        if (all.rows() > 1)
            lines.push_back(withEnoughDigits(
                [&] { return gathered(weight, batch, m_notation.shownDelta(slope)); }));
        // Books whose δ has the sign of t − y add δ·x, where the others take the slope away.
        const bool adds = m_notation.negatesDeltas();
        const QString ofRow =
            adds ? m_names.delta(weight.neuron) + u'·' + inputName(weight) : lossSlope(name);
        const QString pattern = adds ? "%1 + %2·%3" : "%1 − %2·%3";
        written.symbols = pattern.arg(name, Tr::tr("rate"),
                                      all.rows() == 1 ? ofRow : overBatch(ofRow, training.reduce));
        numbers = [=, this](Line &line) {
            return pattern.arg(line.weight(m_network, weight), line.given(m_setup.training.rate),
                               asFactor(line.computed(m_notation.shownDelta(slope))));
        };
    }
    State next = m_readout.snapshot.run().state();
    Trainer(next, checkCancelled).step();
    lines.push_back(withEnoughDigits([&] {
        Line line(*this);
        written.numbers = numbers ? numbers(line) : QString();
        written.result = line.result(m_notation.shown(weight, next.setup.network[weight]));
        return written;
    }));
    return lines;
}

WrittenLine RowArithmetic::descent(WeightId weight) const
{
    Line line(*this);
    const double rate = m_setup.training.rate;
    const double slope =
        m_notation.shown(weight, decimalSum(m_network[weight], -m_setup.network[weight]) / rate);
    const QString name = m_names.weight(weight);
    const QString pattern = "%1 − %2·%3";
    return {Tr::tr("new %1").arg(name), pattern.arg(name, Tr::tr("rate"), Tr::tr("slope")),
            pattern.arg(line.weight(m_network, weight), line.given(rate),
                        asFactor(line.computed(slope))),
            line.result(m_notation.shown(weight, m_setup.network[weight]))};
}

WrittenLine RowArithmetic::nudge(WeightId weight) const
{
    constexpr double kNudge = 0.01;
    const auto lossAt = [&](double offset) {
        Network nudged = m_network;
        nudged[weight] += m_notation.shown(weight, offset);
        return lossOf(m_objective, nudged, m_sample);
    };
    // The two losses differ only in their later digits.
    Readout fine = m_readout;
    fine.format.decimals = std::min(fine.format.decimals + 3, NumberFormat::kMostDecimals);
    const QString step = m_readout.format(kNudge);
    const QString span = m_readout.format(2 * kNudge);
    return {Tr::tr("measured slope"),
            markup::formula(R"(\frac{L(%1 + %2) - L(%1 - %2)}{%3})",
                            {m_names.weight(weight), step, span}),
            markup::formula(R"(\frac{%1 - %2}{%3})",
                            {fine.computed(lossAt(kNudge)), fine.computed(lossAt(-kNudge)), span}),
            Line(*this).result((lossAt(kNudge) - lossAt(-kNudge)) / (2 * kNudge))};
}

WrittenLine RowArithmetic::correction(WeightId weight) const
{
    Line line(*this);
    const NeuronId neuron = weight.neuron;
    const Training &training = m_setup.training;
    const double factor = updateFactors({m_setup.data, m_network, training}, m_row)[neuron.index];
    const bool isByError = training.rule == Rule::Perceptron && training.update == Update::Error;
    const QString factorInNumbers =
        isByError
            ? QString("(%1 − %2)")
                  .arg(line.given(target(neuron)), asFactor(line.computed(activation(neuron))))
            : asFactor(line.computed(factor));
    // A threshold's input is −1, which books write as a minus.
    const bool isThreshold = m_notation.isThreshold(weight);
    const QString pattern = isThreshold ? "%1 − %2·%3%4" : "%1 + %2·%3·%4";
    return {Tr::tr("new %1").arg(m_names.weight(weight)),
            pattern.arg(m_names.weight(weight), Tr::tr("rate"),
                        updateFactor(m_setup, m_names.neuron(neuron), m_names.target(neuron.index)),
                        isThreshold ? QString() : inputName(weight)),
            pattern.arg(line.weight(m_network, weight), line.given(training.rate), factorInNumbers,
                        isThreshold ? QString() : shownInput(line, weight)),
            line.result(m_notation.shown(weight, m_setup.network[weight]))};
}

} // namespace plab
