#include "lessons/explain/narration.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/explain/arithmetic.h"
#include "lessons/explain/formula.h"

#include <cmath>

namespace plab {

using markup::asFormula;

namespace {

QString weightRow(const Readout &readout, const Network &network, NeuronId neuron)
{
    constexpr int kMostShown = 6;
    QStringList items;
    for (const WeightId id : network.weightIds(neuron)) {
        if (items.size() <= kMostShown)
            items << (items.size() < kMostShown ? readout.weight(network, id) : "…");
    }
    return readout.format.tuple(items);
}

QString targetInWords(const Readout &readout, int row)
{
    return Tr::tr("The target is %1.")
        .arg(asFormula(readout.format.tuple(readout.snapshot.data().training().targets.row(row))));
}

std::optional<bool> shownVerdict(const Readout &readout, bool isRight)
{
    return readout.hides(Part::Outputs) ? std::nullopt : std::optional(isRight);
}

QString computedTuple(const Readout &readout, const Matrix &values)
{
    return readout.hides(Part::Outputs) ? "?" : readout.format.tuple(values.row(0));
}

QString predictionInWords(const Readout &readout, int row, Matrix outputs)
{
    const Dataset &data = readout.snapshot.data();
    for (int output = 0; output < outputs.columns(); ++output)
        outputs(0, output) = data.inOwnUnits(outputs(0, output), output);
    return Tr::tr("In the data’s own units that is %1, and the target is %2.")
        .arg(computedTuple(readout, outputs),
             readout.format.tuple(data.source().training.targets.row(row)));
}

QString equation(const QString &name, const QString &value)
{
    return asFormula(name + " = " + value);
}

// With one neuron, its sum is worked out too.
QString outputInWords(const Readout &readout, const Network &network, int row,
                      const std::vector<LayerValues> &values)
{
    const QString y = equation("$y$", computedTuple(readout, values.back().outputs));
    const bool isAboutLastLayer = network.depth() == 1 || readout.snapshot.rowTurn();
    if (isAboutLastLayer && network.outputLayer().neurons == 1)
        return Tr::tr("%1, so %2.")
            .arg(RowArithmetic(readout, network, row).sumInWords({network.depth() - 1, 0}), y);

    const QString x =
        equation(readout.names().inputs(),
                 readout.format.tuple(readout.snapshot.data().source().training.inputs.row(row)));
    return values.size() != 2
               ? Tr::tr("%1 gives %2.").arg(x, y)
               : Tr::tr("%1 gives %2, and that gives %3.")
                     .arg(x, equation("$h$", computedTuple(readout, values[0].outputs)), y);
}

QString correctionInWords(const Readout &readout, const RowTurn &turn)
{
    const Snapshot &snapshot = readout.snapshot;
    if (readout.hides(Part::Outputs))
        return {};
    if (!turn.changesWeights())
        return Tr::tr("The weights stay as they are.");
    const Setup &setup = snapshot.setup();
    const bool isHebb = setup.training.rule == Rule::Hebb;
    const QString reason =
        isHebb || turn.isWrong
            ? QString()
            : Tr::tr("But the sum does not clear the margin, which counts as a mistake.") + u' ';
    if (turn.guesser.outputLayer().neurons > 1) {
        return reason
               + (isHebb ? Tr::tr("Each neuron adds rate·%1·input to its weights.")
                         : Tr::tr("Each wrong neuron adds rate·%1·input to its weights."))
                     .arg(asFormula(updateFactor(setup, "$y$", "$t$")));
    }
    const NeuronId neuron{turn.guesser.depth() - 1, 0};
    std::vector<double> inputs = snapshot.inputsTo(neuron.layer, turn.row, turn.values);
    if (const WeightId bias{neuron, 0}; turn.guesser.contains(bias))
        inputs.insert(inputs.begin(), setup.trains(bias) ? readout.notation.shown(bias, 1) : 0);
    return reason
           + asFormula(QString("%1 + %2 × %3 × %4 = %5")
                           .arg(weightRow(readout, turn.guesser, neuron),
                                readout.format(setup.training.rate),
                                asFactor(readout.format(turn.factors.front())),
                                readout.format.tuple(inputs),
                                weightRow(readout, snapshot.network(), neuron)));
}

QString verdictInWords(const Readout &readout, const Verdict &verdict)
{
    const NumberFormat &format = readout.format;
    if (verdict.kind == Verdict::Kind::Converged) {
        return Tr::tr("Epoch %1 had no mistake, so the weights will never change again.")
            .arg(format.count(verdict.position.epoch));
    }
    return Tr::tr("A cycle: epoch %1 ended on the weights that epoch %2 began with, so the same "
                  "mistakes return for ever.")
        .arg(format.count(verdict.position.epoch), format.count(verdict.repeats + 1));
}

QString epochInWords(const Readout &readout)
{
    const Run &run = readout.snapshot.run();
    if (readout.hides(Part::Outputs))
        return {};
    if (const std::optional<Verdict> verdict = run.verdict();
        verdict && !(verdict->kind == Verdict::Kind::Cycle && readout.hides(Part::Cycle)))
        return verdictInWords(readout, *verdict);
    return Tr::tr("The epoch ends with %Ln mistake(s).", nullptr, run.state().mistakes.lastEpoch);
}

Narration narrateRowTurn(const Readout &readout, const RowTurn &turn)
{
    Narration told{
        Tr::tr("Epoch %1, row %2")
            .arg(readout.format.count(turn.epoch + 1), readout.format.count(turn.row + 1))};
    const QString target = targetInWords(readout, turn.row);
    if (readout.guess()) {
        told.isRight = shownVerdict(readout, !turn.isWrong);
        told.lines.push_back(
            {Tr::tr("Guess"), outputInWords(readout, turn.guesser, turn.row, turn.values), target});
    } else {
        told.lines.push_back(
            {{}, Tr::tr("The Hebb rule learns from every row, and makes no guess."), target});
    }
    if (turn.isDone && !readout.hides(Part::Outputs))
        told.lines.push_back({Tr::tr("Update"), correctionInWords(readout, turn)});
    if (readout.showsUpdate() && readout.snapshot.run().position().row == 0)
        told.lines.push_back({{}, epochInWords(readout)});
    return told;
}

Narration narrateNeuron(const Readout &readout, NeuronId neuron, int row)
{
    const RowArithmetic arithmetic(readout, readout.snapshot.network(), row);
    const auto told = [&](StepKind kind) {
        return arithmetic.line({kind, 0, {neuron}}).inNumbers();
    };
    if (readout.snapshot.isWalkingBack())
        return {Tr::tr("Backward"), {}, {{{}, told(StepKind::Delta)}}};
    return {Tr::tr("Forward"),
            {},
            {{{}, Tr::tr("%1, so %2.").arg(told(StepKind::Sum), told(StepKind::Output))}}};
}

Narration narrateRow(const Readout &readout, int row)
{
    const Snapshot &snapshot = readout.snapshot;
    const std::vector<LayerValues> values = snapshot.valuesAt(row);
    const std::vector<bool> &right = snapshot.score().right;
    const QString target = snapshot.data().source().standardiseTargets
                               ? predictionInWords(readout, row, values.back().outputs)
                               : targetInWords(readout, row);
    return {Tr::tr("Row %1").arg(readout.format.count(row + 1)),
            right.empty() ? std::nullopt : shownVerdict(readout, right[row]),
            {{{}, outputInWords(readout, snapshot.network(), row, values), target}}};
}

Narration narratePosition(const Readout &readout)
{
    const Run &run = readout.snapshot.run();
    const Position position = run.position();
    const NumberFormat &format = readout.format;
    Narration told{
        Tr::tr("Epoch %1").arg(format.count(position.epoch + (position.row > 0 ? 1 : 0)))};
    if (position == Position{})
        told.heading = Tr::tr("Start");
    else if (run.isAtEdit())
        told.lines.push_back({{}, Tr::tr("Edited; training goes on from here.")});
    else if (position.row > 0 && !readout.isRushing)
        told.lines.push_back(
            {{},
             Tr::tr("It is through %1 of its %2 rows.")
                 .arg(format.count(position.row), format.count(readout.snapshot.data().rows()))});
    return told;
}

// The root of the mean squared error, in the data's own units, for one standardised target.
std::optional<QString> typicalError(const Readout &readout, const Score &score, int rows)
{
    const Setup &setup = readout.snapshot.setup();
    if (setup.data->targetMap().scales.size() != 1 || setup.training.loss != Loss::Squared)
        return std::nullopt;
    const Objective objective = setup.training.objective();
    const double squares = 2 * score.loss / (objective.factor() * objective.shareOf(rows));
    const double error = std::sqrt(squares / rows) * setup.data->targetMap().scales.front();
    return readout.format(QString::number(error, 'g', 3).toDouble());
}

QString oneScoreInWords(const Readout &readout, const Score &score, int rows)
{
    const NumberFormat &format = readout.format;
    if (const std::optional<QString> error = typicalError(readout, score, rows))
        return Tr::tr("loss %1 on the scaled target, typically off by %2")
            .arg(format(score.loss), *error);
    if (!score.correct
        || (score.right.size() == 1
            && !isHardLimiter(readout.snapshot.network().outputLayer().activation)))
        return Tr::tr("loss %1").arg(format(score.loss));

    const QString share =
        rows > 16 ? " (" + format.percent(1.0 * *score.correct / rows) + u')' : "";
    QString right =
        Tr::tr("%1 of %2 right").arg(format.count(*score.correct), format.count(rows)) + share;
    // For a hard limiter, the loss adds nothing to the number of rows that are right.
    if (isHardLimiter(readout.snapshot.network().outputLayer().activation))
        return right;
    return Tr::tr("%1, loss %2").arg(right, format(score.loss));
}

} // namespace

QString scoreInWords(const Readout &readout)
{
    if (!readout.showsScore())
        return {};
    const Dataset &data = readout.snapshot.data();
    const QString training = oneScoreInWords(readout, readout.snapshot.score(), data.rows());
    if (const std::optional<Score> &test = readout.snapshot.testScore())
        return (data.source().isValidation ? Tr::tr("Training: %1. Validation: %2.")
                                           : Tr::tr("Training: %1. Test: %2."))
            .arg(training, oneScoreInWords(readout, *test, data.test().rows()));
    return Tr::tr("These weights: %1.").arg(training);
}

QString verdictWord(bool isRight)
{
    return isRight ? Tr::tr("right") : Tr::tr("wrong");
}

QString Narration::text() const
{
    QStringList parts;
    if (!heading.isEmpty())
        parts << (isRight ? Tr::tr("%1: %2.").arg(heading, verdictWord(*isRight))
                          : Tr::tr("%1:").arg(heading));
    for (const Line &line : lines)
        parts << (line.label.isEmpty() ? line.text : Tr::tr("%1: %2").arg(line.label, line.text))
              << line.ending;
    parts.removeAll(QString());
    return parts.join(u' ');
}

Narration narrate(const Readout &readout)
{
    const Snapshot &snapshot = readout.snapshot;
    if (snapshot.network().isEmpty())
        return {};
    if (snapshot.run().hasDiverged())
        return {.lines = {{{}, divergenceCause(snapshot.run(), readout.format)}}};
    if (!snapshot.results()->isKnown)
        return {.lines = {{{}, Tr::tr("Computing…")}}};
    if (snapshot.rowTurn() && readout.showsTurns())
        return narrateRowTurn(readout, *snapshot.rowTurn());
    const std::optional<int> row = snapshot.activeRow();
    if (const std::optional<NeuronId> neuron = snapshot.walkingNeuron(); neuron && row)
        return narrateNeuron(readout, *neuron, *row);

    const bool isAboutRow = !snapshot.setup().learns() && row && snapshot.hasReached(*row);
    Narration told = snapshot.setup().learns() ? narratePosition(readout)
                     : isAboutRow              ? narrateRow(readout, *row)
                                               : Narration();
    QStringList sentences;
    if (!isAboutRow && !told.lines.empty())
        sentences << std::exchange(told.lines, {}).front().text;
    if (told.heading.isEmpty() && snapshot.pace() != Pace::Update)
        sentences << Tr::tr("Nothing is computed yet. Step forward to begin.");
    if (snapshot.pace() == Pace::Neuron && snapshot.before()) {
        told.heading = Tr::tr("Update");
        sentences << Tr::tr("Every weight has moved against its slope.");
    }
    sentences << scoreInWords(readout);
    if (!isAboutRow && snapshot.run().position() == Position{} && sentences.join("").isEmpty()) {
        sentences << (told.heading.isEmpty()
                          ? Tr::tr("Step forward to take the rows one at a time.")
                          : Tr::tr("Nothing is computed yet. Step forward to begin."));
    }
    told.lines.push_back({{}, sentences.join(u' ').trimmed()});
    return told;
}

QString divergenceCause(const Run &run, const NumberFormat &format)
{
    const Setup &setup = run.setup();
    const bool hasNotMoved = run.position() == Position{} || run.isAtEdit();
    const Samples &samples = setup.data->training();
    const double largestDatum = std::max(largestMagnitude(samples.inputs.values()),
                                         largestMagnitude(samples.targets.values()));
    const double largestWeight = largestMagnitude(setup.network.weights());
    if (hasNotMoved && largestWeight > std::max(1e6, largestDatum)) {
        return Tr::tr("The numbers overflow: a weight of size %1 is too large.")
            .arg(format(largestWeight));
    }
    // A penalty that takes more than twice a weight off it overshoots further at each update,
    // whatever the data. A smaller one can still tip a run over.
    const Training &training = setup.training;
    const double penalty = training.rule == Rule::Backprop ? std::max(training.l1, training.l2) : 0;
    if (training.rate * penalty > (largestDatum > 1000 ? 2 : 0.1)) {
        return Tr::tr("Training stopped because the next update would overflow. The penalty, %1, "
                      "and the learning rate, %2, are probably too large together.")
            .arg(format(penalty), format(training.rate));
    }
    if (largestDatum > 1000 || !setup.learns()) {
        return Tr::tr("The numbers overflow. The data, with values of size %1, is probably too "
                      "large; scale it down.")
            .arg(format(largestDatum));
    }
    return Tr::tr("Training stopped because the next update would overflow. The learning rate, %1, "
                  "is probably too large.")
        .arg(format(training.rate));
}

QString flawInWords(const Flaw &flaw, const Setup &setup)
{
    using Kind = Flaw::Kind;
    switch (flaw.kind) {
    case Kind::NothingToTrain: return Tr::tr("Training needs at least one layer.");
    case Kind::WrongInputCount:
        return Tr::tr("The first layer takes %1 inputs, but the data has %2.")
            .arg(setup.network.inputs())
            .arg(setup.data->training().inputs.columns());
    case Kind::WrongOutputCount:
        return Tr::tr("The last layer needs one neuron for each target: it has %1, not %2.")
            .arg(setup.network.outputLayer().neurons)
            .arg(setup.data->outputs());
    case Kind::HiddenSoftmax: return Tr::tr("Softmax can only be the last layer.");
    case Kind::PerceptronNeedsLimiter:
        return Tr::tr("The perceptron rule needs a hard limiter, step or sign, as the last layer.");
    case Kind::PerceptronTargets:
        return setup.network.outputLayer().activation == Activation::Step
                   ? Tr::tr("A step neuron gives 0 or 1, so every target must be 0 or 1.")
                   : Tr::tr("A sign neuron gives −1 or 1, so every target must be −1 or 1.");
    case Kind::LimiterHasNoSlope:
        return Tr::tr("Backpropagation cannot train through layer %1: a hard limiter has no slope.")
            .arg(flaw.layer + 1);
    case Kind::CrossEntropyOutput:
        return Tr::tr("Cross-entropy needs a sigmoid or softmax as the last layer.");
    case Kind::CrossEntropyTargets:
        return Tr::tr("Cross-entropy needs every target to lie between 0 and 1.");
    }
    return {};
}

} // namespace plab
