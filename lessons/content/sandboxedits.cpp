#include "lessons/content/sandboxedits.h"

#include "core/data/presets.h"
#include "core/network/reshape.h"
#include "lessons/base/bounds.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/content/setupedits.h"

#include <QLocale>

#include <bit>

namespace plab {

namespace {

Setup madeRunnable(Setup setup, std::vector<Layer> layers)
{
    Training &training = setup.training;
    Layer &output = layers.back();
    output.neurons = setup.data->outputs();
    if (const Coding wanted = codingOf(output.activation);
        setup.data->coding(wanted).value_or(wanted) != wanted) {
        Dataset::Source source = setup.data->source();
        for (Matrix *targets : {&source.training.targets, &source.test.targets})
            *targets = recoded(*targets, wanted);
        setup.data = std::make_shared<const Dataset>(std::move(source));
    }
    if (training.rule == Rule::Perceptron || training.rule == Rule::Backprop)
        training.rule = isHardLimiter(output.activation) ? Rule::Perceptron : Rule::Backprop;
    if (output.activation != Activation::Sigmoid && output.activation != Activation::Softmax)
        training.loss = Loss::Squared;
    // No gradient passes through a hard limiter, so that layer and all before it are frozen.
    bool isBlocked = false;
    for (auto layer = layers.rbegin(); training.rule == Rule::Backprop && layer != layers.rend();
         ++layer) {
        isBlocked = isBlocked || isHardLimiter(layer->activation);
        layer->frozen = isBlocked ? Frozen::All : layer->frozen;
    }
    setup.network = reshaped(setup.network, setup.data->training().inputs.columns(),
                             std::move(layers), training.seed);
    return setup;
}

// A new problem starts from new weights, with an output layer that suits it.
Setup forNewProblem(Setup setup, Dataset::Source source, bool isClasses)
{
    const bool wasClasses = setup.coding().has_value();
    const int oldOutputs = setup.data->outputs();
    setup.data = std::make_shared<const Dataset>(std::move(source));
    std::vector<Layer> layers =
        setup.network.isEmpty() ? std::vector{Layer()} : setup.network.layers();
    Activation &output = layers.back().activation;
    if (!isClasses) {
        output = Activation::Linear;
    } else if (!wasClasses || oldOutputs != setup.data->outputs()) {
        output = setup.data->outputs() > 1 ? Activation::Softmax : Activation::Sigmoid;
        setup.training.loss = Loss::CrossEntropy;
    }
    setup = madeRunnable(std::move(setup), std::move(layers));
    setup.network =
        reshaped({}, setup.network.inputs(), setup.network.layers(), setup.training.seed);
    return setup;
}

std::vector<Feature> featuresOf(const Setup &setup)
{
    const std::vector<Feature> &features = setup.data->source().features;
    return features.empty() ? std::vector{Feature::X1, Feature::X2} : features;
}

std::vector<double> targetsFor(const Setup &setup, int label)
{
    const int outputs = setup.data->outputs();
    std::vector<double> targets(outputs, lowValue(setup.coding().value_or(Coding::PlusMinus)));
    if (outputs > 1 || label > 0)
        targets[std::min(label, outputs - 1)] = 1;
    for (int output = 0; output < outputs; ++output)
        targets[output] = setup.data->inOwnUnits(targets[output], output);
    return targets;
}

Setup changingRows(const Setup &setup,
                   const std::function<void(Rows &inputs, Rows &targets)> &change)
{
    Rows inputs = setup.data->source().training.inputs.toRows();
    Rows targets = setup.data->source().training.targets.toRows();
    change(inputs, targets);
    if (inputs.empty() || inputs.size() > bounds::kRows)
        throw Error(Tr::tr("The data needs at least one point, and no more than %1.")
                        .arg(QLocale().toString(bounds::kRows)));
    return withRows(setup, {Matrix::fromRows(inputs), Matrix::fromRows(targets)});
}

} // namespace

Setup withSource(Setup setup, Dataset::Source source)
{
    setup.data = std::make_shared<const Dataset>(std::move(source));
    const std::vector<Layer> layers = setup.network.layers();
    return madeRunnable(std::move(setup), layers);
}

Setup withRecipe(Setup setup, const Recipe &recipe)
{
    const Dataset::Source &old = setup.data->source();
    Dataset::Source source = drawPreset(recipe, Coding::ZeroOne);
    if (source.training.inputs.columns() == 2)
        source.features = old.features;
    source.standardise = old.standardise && old.recipe;
    source.standardiseTargets = old.standardiseTargets && old.recipe && classCount(recipe) == 0;
    const bool isSameProblem =
        old.recipe && old.recipe->preset == recipe.preset && old.recipe->classes == recipe.classes;
    return isSameProblem
               ? withSource(std::move(setup), std::move(source))
               : forNewProblem(std::move(setup), std::move(source), classCount(recipe) > 0);
}

Setup withTruthTable(Setup setup, int inputs, Coding bits)
{
    Samples table{Matrix(1 << inputs, inputs), Matrix(1 << inputs, 1)};
    for (int row = 0; row < table.rows(); ++row) {
        for (int input = 0; input < inputs; ++input)
            table.inputs(row, input) = row >> (inputs - 1 - input) & 1;
        table.targets(row, 0) = std::popcount(unsigned(row)) % 2;
    }
    table.inputs = recoded(table.inputs, bits);
    return forNewProblem(std::move(setup), {table}, true);
}

Setup withTestShare(Setup setup, double percent)
{
    Dataset::Source source = setup.data->source();
    if (std::optional<Recipe> recipe = source.recipe) {
        recipe->test = percent;
        return withRecipe(std::move(setup), *recipe);
    }
    const auto joined = [](const Matrix &first, const Matrix &second) {
        Rows rows = first.toRows();
        rows.append_range(second.toRows());
        return Matrix::fromRows(rows);
    };
    const Samples all{joined(source.training.inputs, source.test.inputs),
                      joined(source.training.targets, source.test.targets)};
    Dataset::Source split = splitSamples(all, percent, 1);
    source.training = std::move(split.training);
    source.test = std::move(split.test);
    return withSource(std::move(setup), std::move(source));
}

bool usesFeature(const Setup &setup, Feature feature)
{
    return std::ranges::contains(featuresOf(setup), feature);
}

Setup withFeature(Setup setup, Feature feature, bool isUsed)
{
    const std::vector<Feature> before = featuresOf(setup);
    std::vector<Feature> after = before;
    std::erase(after, feature);
    if (isUsed)
        after.insert(std::ranges::upper_bound(after, feature), feature);
    if (after.empty())
        throw Error(Tr::tr("The network needs at least one input."));
    Dataset::Source source = setup.data->source();
    source.features =
        after == std::vector{Feature::X1, Feature::X2} ? std::vector<Feature>() : after;
    const Network old = setup.network;
    setup = withSource(std::move(setup), std::move(source));
    const Network drawn =
        reshaped({}, setup.network.inputs(), setup.network.layers(), setup.training.seed);
    for (NeuronId neuron; setup.network.contains(neuron); ++neuron.index) {
        for (int input = 0; input < int(after.size()); ++input) {
            const auto was = std::ranges::find(before, after[input]);
            setup.network[{neuron, input + 1}] = was == before.end()
                                                     ? drawn[{neuron, input + 1}]
                                                     : old[{neuron, int(was - before.begin()) + 1}];
        }
    }
    return setup;
}

std::vector<Layer> withHiddenLayers(std::vector<Layer> layers, int count)
{
    const Layer output = layers.back();
    layers.pop_back();
    layers.resize(count, layers.empty() ? Layer{4, Activation::Tanh}
                                        : Layer{layers.back().neurons, layers.back().activation});
    layers.push_back(output);
    return layers;
}

Setup withLayers(Setup setup, std::vector<Layer> layers)
{
    // A layer that was frozen only because of a hard limiter learns again once that is replaced.
    for (int index = 0; index < std::min(setup.network.depth(), int(layers.size())); ++index) {
        if (isHardLimiter(setup.network.layer(index).activation)
            && !isHardLimiter(layers[index].activation))
            layers[index].frozen = Frozen::None;
    }
    return madeRunnable(std::move(setup), std::move(layers));
}

Setup withRule(Setup setup, Rule rule)
{
    std::vector<Layer> layers = setup.network.layers();
    Activation &output = layers.back().activation;
    const bool isSymmetric = codingOf(output) == Coding::PlusMinus;
    if (rule == Rule::Perceptron && !isHardLimiter(output))
        output = isSymmetric ? Activation::Sign : Activation::Step;
    else if (rule == Rule::Hebb && setup.coding())
        output = Activation::Sign; // A target of 0 would teach the Hebb rule nothing.
    else if (rule == Rule::Backprop && isHardLimiter(output))
        output = isSymmetric                 ? Activation::Tanh
                 : setup.data->outputs() > 1 ? Activation::Softmax
                                             : Activation::Sigmoid;
    setup.training.rule = rule;
    return madeRunnable(std::move(setup), std::move(layers));
}

Setup withLoss(Setup setup, Loss loss)
{
    std::vector<Layer> layers = setup.network.layers();
    if (loss == Loss::CrossEntropy && layers.back().activation != Activation::Softmax)
        layers.back().activation = Activation::Sigmoid;
    setup.training.loss = loss;
    return madeRunnable(std::move(setup), std::move(layers));
}

std::vector<int> withAxis(std::vector<int> axes, int axis, int input)
{
    if (axes.size() != 2)
        axes = {1, 2};
    if (axes[1 - axis] == input)
        axes[1 - axis] = axes[axis];
    axes[axis] = input;
    return axes;
}

Matrix recoded(Matrix values, Coding coding)
{
    for (int column = 0; column < values.columns(); ++column) {
        for (double &value : values.column(column))
            value = value == 1 ? 1 : lowValue(coding);
    }
    return values;
}

Setup withPointAdded(const Setup &setup, Point point, int label)
{
    return changingRows(setup, [&](Rows &inputs, Rows &targets) {
        inputs.push_back({point.x, point.y});
        targets.push_back(targetsFor(setup, label));
    });
}

Setup withPointMoved(const Setup &setup, int row, Point point)
{
    return changingRows(setup, [&](Rows &inputs, Rows &) { inputs[row] = {point.x, point.y}; });
}

Setup withPointRelabelled(const Setup &setup, int row, int label)
{
    return changingRows(setup,
                        [&](Rows &, Rows &targets) { targets[row] = targetsFor(setup, label); });
}

Setup withPointErased(const Setup &setup, int row)
{
    return changingRows(setup, [row](Rows &inputs, Rows &targets) {
        inputs.erase(inputs.begin() + row);
        targets.erase(targets.begin() + row);
    });
}

} // namespace plab
