#include "lessons/files/csvexport.h"

#include "core/learning/loss.h"
#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/content/pacing.h"
#include "lessons/explain/names.h"
#include "lessons/explain/trace.h"

namespace plab {

namespace {

QString nameOr(const std::vector<std::string> &names, int index, const QString &otherwise)
{
    return index < int(names.size()) && !names[index].empty() ? QString::fromStdString(names[index])
                                                              : otherwise;
}

} // namespace

QByteArray weightsCsv(const Setup &setup, const Notation &notation, DecimalMark mark)
{
    const Dataset::Source &source = setup.data->source();
    CsvWriter csv(mark);
    csv.text("layer").text("neuron").text("input").text("from").text("weight").endRow();
    for (const WeightId id : setup.network.weightIds()) {
        QString from = id.input == 0
                           ? (notation.threshold ? "threshold" : "bias")
                           : markup::toPlain(Names(setup).source(id.neuron.layer, id.input - 1));
        if (id.input > 0 && id.neuron.layer == 0 && source.features.empty())
            from = nameOr(source.inputNames, id.input - 1, from);
        csv.count(id.neuron.layer + 1)
            .count(id.neuron.index + 1)
            .count(id.input)
            .text(from)
            .number(notation.shown(id, setup.network[id]))
            .endRow();
    }
    return kByteOrderMark + csv.bytes();
}

QByteArray dataCsv(const Setup &setup, DecimalMark mark)
{
    const Dataset::Source &source = setup.data->source();
    const std::optional<Coding> coding = setup.coding();
    const int outputs = setup.data->outputs();
    bool byName = coding && (outputs > 1 || !source.classNames.empty());
    for (int row = 0; byName && outputs > 1 && row < setup.data->rows(); ++row)
        byName = std::ranges::count(source.training.targets.row(row), 1.0) == 1;
    const bool hasTest = source.test.rows() > 0;

    // The target comes last, where the importer looks for it.
    CsvWriter csv(mark);
    if (hasTest)
        csv.text("set");
    for (int input = 0; input < setup.data->rawInputs(); ++input)
        csv.text(nameOr(source.inputNames, input, QString("x%1").arg(input + 1)));
    for (int output = 0; output < (byName ? 1 : outputs); ++output)
        csv.text(byName || outputs == 1 ? nameOr({source.targetName}, 0, "target")
                                        : QString("target%1").arg(output + 1));
    csv.endRow();
    for (const Samples *samples : {&source.training, &source.test}) {
        for (int row = 0; row < samples->rows(); ++row) {
            if (hasTest)
                csv.text(samples == &source.test ? "test" : "training");
            for (const double value : samples->inputs.row(row))
                csv.number(value);
            for (int output = 0; !byName && output < outputs; ++output)
                csv.number(samples->targets(row, output));
            if (const int index = byName ? classOf(samples->targets, row, *coding) : 0; byName)
                csv.text(nameOr(source.classNames, index, QString::number(index + 1)));
            csv.endRow();
        }
    }
    return kByteOrderMark + csv.bytes();
}

QByteArray historyCsv(const Run &run, DecimalMark mark)
{
    const Setup &setup = run.setup();
    const bool hasTest = setup.data->test().rows() > 0;
    const bool hasMistakes = setup.training.rule == Rule::Perceptron;
    std::vector<CurvePoint> curve = run.curve();
    std::erase_if(curve,
                  [&run](const CurvePoint &point) { return point.epoch > run.position().epoch; });
    if (setup.learns() && run.position().row == 0
        && (curve.empty() || curve.back().epoch < run.position().epoch)) {
        curve.push_back({run.position().epoch, score(setup, setup.data->training()).loss,
                         hasTest ? score(setup, setup.data->test()).loss : 0,
                         run.state().mistakes.lastEpoch});
    }
    CsvWriter csv(mark);
    csv.text("epoch").text("loss");
    if (hasTest)
        csv.text("test_loss");
    if (hasMistakes)
        csv.text("mistakes");
    csv.endRow();
    for (const CurvePoint &point : curve) {
        csv.count(point.epoch).number(point.loss);
        if (hasTest)
            csv.number(point.testLoss);
        if (hasMistakes)
            csv.count(point.mistakes);
        csv.endRow();
    }
    return kByteOrderMark + csv.bytes();
}

QByteArray traceCsv(const Run &run, const Notation &notation, DecimalMark mark)
{
    const Setup &setup = run.setup();
    const std::vector<WeightId> weights = tracedWeights(setup);
    const std::int64_t lines = stepsTo(run.position(), setup);
    if (lines > bounds::kRows || lines * std::ssize(weights) > bounds::kNumbers) {
        throw Error(
            Tr::tr("A trace can have no more than the limit of %L1 updates and %L2 weights in all.")
                .arg(bounds::kRows)
                .arg(bounds::kNumbers));
    }

    const Names names(setup, notation);
    // Names that a script can type: w12 for w₁₂.
    const auto column = [](const QString &prefix, const QString &name) {
        return prefix
               + markup::toPlain(name)
                     .normalized(QString::NormalizationForm_KC)
                     .replace(u'θ', "theta");
    };
    CsvWriter csv(mark);
    csv.text("epoch").text("row");
    if (const int last = setup.network.depth() - 1; setup.training.goesRowByRow()) {
        for (int input = 0; input < setup.network.inputsOf(last); ++input)
            csv.text(column({}, names.source(last, input)));
        for (const char *part : {"sum", "output", "target", "error"}) {
            for (int output = 1; output <= setup.data->outputs(); ++output)
                csv.text(part + (setup.data->outputs() > 1 ? QString::number(output) : QString()));
        }
        for (const WeightId id : weights)
            csv.text(column("change_", names.weight(id)));
    } else {
        csv.text("loss");
    }
    for (const WeightId id : weights)
        csv.text(column({}, names.weight(id)));
    csv.endRow();

    forEachUpdate(run, {}, run.position(), [&](const TraceLine &line) {
        csv.count(line.from.epoch + 1).count(line.lastRow + 1);
        if (line.turn) {
            const LayerValues &values = line.turn->values.back();
            for (const std::vector<double> &part :
                 {line.inputs, values.sums.row(0), values.outputs.row(0), line.targets,
                  line.errors()}) {
                for (const double value : part)
                    csv.number(value);
            }
            for (const WeightId id : weights)
                csv.number(notation.shown(id, line.change(id)));
        } else {
            csv.number(line.loss);
        }
        for (const WeightId id : weights)
            csv.number(notation.shown(id, line.after[id]));
        csv.endRow();
    });
    return kByteOrderMark + csv.bytes();
}

} // namespace plab
