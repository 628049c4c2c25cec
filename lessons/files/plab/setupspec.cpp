#include "lessons/files/plab/setupspec.h"

#include "core/data/presets.h"
#include "core/network/reshape.h"
#include "lessons/base/tr.h"
#include "lessons/explain/narration.h"

namespace plab {

namespace {

void requireAtMost(std::size_t count, int limit, const QString &message, const QString &path)
{
    if (count > std::size_t(limit))
        throw InvalidKey{path,
                         message.arg(QLocale().toString(qint64(count)), QLocale().toString(limit))};
}

void requireWidth(const Rows &rows, std::size_t width, const QString &message, const QString &path)
{
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].size() != width) {
            throw InvalidKey{QString("%1[%2]").arg(path).arg(row),
                             message.arg(row + 1).arg(rows[row].size()).arg(width)};
        }
    }
}

Matrix toMatrix(const Rows &rows, const Rows &model, const QString &path)
{
    if (model.empty() || model.front().empty())
        throw InvalidKey{path, Tr::tr("The data needs inputs and targets, or a preset.")};
    requireAtMost(rows.size(), bounds::kRows, Tr::tr("There are %1 rows; the limit is %2."), path);
    requireAtMost(model.front().size(), bounds::kInputs,
                  Tr::tr("There are %1 columns; the limit is %2."), path);
    requireWidth(rows, model.front().size(), Tr::tr("Row %1 has %2 numbers, but the first has %3."),
                 path);
    return Matrix::fromRows(rows);
}

Samples toSamples(const spec::Data &data, bool isTest, const QString &path)
{
    const QString prefix = path + (isTest ? ".test_" : ".");
    Samples samples{
        toMatrix(isTest ? data.testInputs : data.inputs, data.inputs, prefix + "inputs"),
        toMatrix(isTest ? data.testTargets : data.targets, data.targets, prefix + "targets")};
    requireKey(samples.targets.rows() == samples.rows(), prefix + "targets",
               Tr::tr("There are %1 rows of targets for %2 rows of inputs.")
                   .arg(samples.targets.rows())
                   .arg(samples.rows()));
    return samples;
}

Layer toLayer(const spec::Layer &layer)
{
    return {layer.neurons.value_or(int(layer.weights.size())), layer.activation, layer.atZero,
            layer.frozen, layer.hasBias};
}

// Two-class presets take the coding of the output layer.
Dataset::Source drawFor(const Recipe &recipe, const std::optional<Layer> &output)
{
    return drawPreset(recipe, output ? codingOf(output->activation) : Coding::ZeroOne,
                      output && output->neurons == 2);
}

std::optional<Layer> outputOf(const Network &network)
{
    return network.isEmpty() ? std::nullopt : std::optional(network.outputLayer());
}

QString placeOf(const Flaw &flaw)
{
    using Kind = Flaw::Kind;
    switch (flaw.kind) {
    case Kind::NothingToTrain: return ".training";
    case Kind::PerceptronTargets:
    case Kind::CrossEntropyTargets: return ".data.targets";
    case Kind::WrongInputCount:
    case Kind::WrongOutputCount: return QString(".layer[%1]").arg(flaw.layer);
    case Kind::HiddenSoftmax:
    case Kind::PerceptronNeedsLimiter:
    case Kind::LimiterHasNoSlope:
    case Kind::CrossEntropyOutput: break;
    }
    return QString(".layer[%1].activation").arg(flaw.layer);
}

spec::Data toSpec(const Dataset::Source &source, const std::optional<Layer> &output)
{
    spec::Data data{source};
    const std::optional<Recipe> &recipe = source.recipe;
    if (!recipe || drawFor(*recipe, output).training != source.training) {
        data.inputs = source.training.inputs.toRows();
        data.targets = source.training.targets.toRows();
        data.testInputs = source.test.inputs.toRows();
        data.testTargets = source.test.targets.toRows();
        return data;
    }
    data.preset = recipe->preset;
    data.points = recipe->points;
    data.noise = recipe->noise;
    data.testPercent = recipe->test;
    data.seed = recipe->seed;
    if (recipe->classes != Recipe().classes)
        data.classes = recipe->classes;
    return data;
}

} // namespace

void SetupBuilder::spend(std::int64_t numbers, const QString &path)
{
    m_numbers += numbers;
    requireAtMost(m_numbers, bounds::kNumbers,
                  Tr::tr("The file asks for %1 drawn numbers; the limit is %2."), path);
}

std::shared_ptr<const Dataset> SetupBuilder::buildData(const spec::Data &data,
                                                       const std::optional<Layer> &output,
                                                       const QString &path)
{
    Dataset::Source source = data;
    if (data.preset) {
        requireKey(data.inputs.empty() && data.targets.empty() && data.testInputs.empty()
                       && data.testTargets.empty(),
                   path + ".preset", Tr::tr("Give a preset or rows, not both."));
        const Recipe usual;
        const Recipe recipe{*data.preset,
                            data.points.value_or(usual.points),
                            data.noise.value_or(usual.noise),
                            data.testPercent.value_or(usual.test),
                            data.classes.value_or(usual.classes),
                            data.seed.value_or(usual.seed)};
        spend(3 * recipe.points, path);
        Dataset::Source drawn = drawFor(recipe, output);
        source.training = std::move(drawn.training);
        source.test = std::move(drawn.test);
        source.recipe = drawn.recipe;
    } else {
        if (data.points || data.noise || data.testPercent || data.classes || data.seed)
            throw InvalidKey{
                path, Tr::tr("The keys points, noise, test, classes and seed need a preset.")};
        source.training = toSamples(data, false, path);
        source.test = toSamples(data, true, path);
    }
    if (!data.features.empty() && source.training.inputs.columns() != 2)
        throw InvalidKey{path + ".features", Tr::tr("Features are made from exactly two inputs.")};
    requireAtMost(data.features.size(), bounds::kInputs,
                  Tr::tr("There are %1 columns; the limit is %2."), path + ".features");
    return std::make_shared<const Dataset>(std::move(source));
}

Network SetupBuilder::buildNetwork(const std::vector<spec::Layer> &specs, const Setup &setup,
                                   const QString &path)
{
    requireAtMost(specs.size(), bounds::kLayers, Tr::tr("There are %1 layers; the limit is %2."),
                  path);
    const int inputs = setup.data->training().inputs.columns();
    std::vector<Layer> layers;
    for (const spec::Layer &layer : specs) {
        const QString place = QString("%1[%2]").arg(path).arg(layers.size());
        if (layer.neurons.has_value() != layer.weights.empty())
            throw InvalidKey{place, Tr::tr("A layer needs either weights or a number of neurons.")};
        const int width =
            (layer.hasBias ? 1 : 0) + (layers.empty() ? inputs : layers.back().neurons);
        requireAtMost(layer.weights.size(), bounds::kNeurons,
                      Tr::tr("There are %1 neurons; the limit is %2."), place + ".weights");
        requireWidth(
            layer.weights, width,
            layer.hasBias
                ? Tr::tr("Row %1 has %2 numbers, but needs %3: the bias, then one weight for "
                         "each input.")
                : Tr::tr("Row %1 has %2 numbers, but needs %3: one weight for each input, and no "
                         "bias."),
            place + ".weights");
        spend(layer.neurons.value_or(0) * width, place);
        layers.push_back(toLayer(layer));
    }
    Network network = reshaped({}, inputs, layers, setup.training.seed);
    for (int index = 0; index < network.depth(); ++index) {
        if (!specs[index].neurons)
            network.setRows(index, specs[index].weights);
    }
    return network;
}

Setup SetupBuilder::build(const spec::Setup &spec, const Setup *base, const QString &path)
{
    if (!spec.data && !base)
        throw InvalidKey{path, Tr::tr("Layers and training need a [page.data] table.")};
    Setup setup = base ? *base : Setup();
    setup.training = spec.training.value_or(setup.training);
    requireKey(!setup.training.margin || setup.training.update == Update::Target,
               path + ".training.margin", Tr::tr("A margin needs update = \"target\"."));
    if (spec.data) {
        setup.data = buildData(
            *spec.data, spec.layers.empty() ? outputOf(setup.network) : toLayer(spec.layers.back()),
            path + ".data");
    }
    if (!spec.layers.empty())
        setup.network = buildNetwork(spec.layers, setup, path + ".layer");
    if (const std::optional<Flaw> flaw = findFlaw(setup))
        throw InvalidKey{path + placeOf(*flaw), flawInWords(*flaw, setup)};
    return setup;
}

spec::Setup toSpec(const Setup &setup, const Setup *base)
{
    spec::Setup spec;
    if (!base || !sameData(setup, *base))
        spec.data = toSpec(setup.data->source(), outputOf(setup.network));
    if (!base || setup.network != base->network) {
        for (int index = 0; index < setup.network.depth(); ++index) {
            const Layer &layer = setup.network.layer(index);
            spec.layers.push_back({layer.activation, layer.atZero, layer.frozen, layer.hasBias,
                                   std::nullopt, setup.network.rows(index)});
        }
    }
    if (setup.training != (base ? base->training : Training()))
        spec.training = setup.training;
    return spec;
}

} // namespace plab
