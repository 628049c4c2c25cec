// The practice problems that are calculations by hand.
#include "lessons/tasks/practice/draws.h"

#include "core/network/forward.h"
#include "lessons/explain/byhand/handcalculation.h"
#include "lessons/tasks/practice/poorsteps.h"

#include <set>

namespace plab {

namespace {

constexpr std::array kHalves{0.5, 1.0, 1.5, 2.0, 2.5, 3.0};
constexpr std::array kTenths{0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.2, 1.5};
constexpr std::array kInputSizes{0.5, 1.0, 2.0, 3.0};

// No two are of one size, so that a number taken from the wrong place shows.
std::vector<double> distinct(std::span<const double> sizes, int count, Random &random)
{
    std::vector<double> values;
    for (const int index : random.permutation(int(sizes.size())))
        values.push_back(withEitherSign(sizes[index], random));
    values.resize(count);
    return values;
}

// It has one row, whose targets are the classes that the network gives it.
Setup drawnSetup(int inputs, std::vector<Layer> layers, std::span<const double> sizes,
                 Random &random)
{
    Network network(inputs, std::move(layers));
    std::ranges::copy(distinct(sizes, network.weightCount(), random), network.weights().begin());
    const Rows row{distinct(kInputSizes, inputs, random)};
    const Coding coding = codingOf(network.outputLayer().activation);
    Rows targets = predict(network, Matrix::fromRows(row)).toRows();
    for (double &target : targets.front())
        target = target > midpoint(coding) ? 1 : lowValue(coding);
    return {datasetOf(row, targets), network};
}

std::optional<Page> calculationPage(const Setup &setup, const QString &text, int updates = 1)
{
    if (poorSteps(HandCalculation(setup, {}, updates)) > 0)
        return std::nullopt;
    Page page{.text = text, .panels = {Panel::Network}};
    page.panelOptions[Panel::Network].own = NetworkOptions{.names = true};
    page.tasks = {{CalculationTask{{}, updates}}};
    page.variants = {{{}, setup}};
    // A forward pass has no use for the target, which the narration would speak of.
    if (!setup.learns()) {
        page.hide = {Part::Narration};
        page.controls.emplace();
    }
    return page;
}

} // namespace

std::optional<Page> neuronProblem(int level, Random &random)
{
    constexpr std::array kActivations{Activation::Step, Activation::Sign, Activation::Relu,
                                      Activation::Sigmoid};
    const Setup setup =
        drawnSetup(level == 0 ? 2 : 3, {{.activation = kActivations.at(level)}}, kHalves, random);
    return calculationPage(setup, Tr::tr("Find this neuron’s sum, and then its output."));
}

std::optional<Page> perceptronProblem(int level, Random &random)
{
    constexpr std::array kSizes{1.0, 2.0, 3.0};
    const Activation activation = level == 0 ? Activation::Step : Activation::Sign;
    const int rows = level == 2 ? 4 : 3;
    Setup setup = drawnSetup(
        2, {{.activation = activation, .atZero = level == 2 ? AtZero::Low : AtZero::High}}, kHalves,
        random);
    Rows inputs;
    Rows targets;
    for (int row = 0; row < rows; ++row) {
        inputs.push_back(distinct(kSizes, 2, random));
        targets.push_back({random.below(2) == 0 ? 1 : lowValue(codingOf(activation))});
    }
    setup.data = datasetOf(inputs, targets);
    setup.training = {.rule = Rule::Perceptron, .rate = oneOf(std::array{0.1, 0.2, 0.5}, random)};

    // An epoch has a right row, and a mistake in each direction. The hardest also has a tie.
    const HandCalculation calculation(setup, {}, rows);
    std::set<double> errors;
    bool hasTie = false;
    for (int step = 0; step < std::ssize(calculation.steps()); ++step) {
        const StepKind kind = calculation.steps()[step].kind;
        if (kind == StepKind::Error)
            errors.insert(calculation.rightValues()[step]);
        hasTie = hasTie || (kind == StepKind::Sum && calculation.rightValues()[step] == 0);
    }
    if (errors.size() < 3 || hasTie != (level == 2)
        || std::ssize(std::set(inputs.begin(), inputs.end())) < rows)
        return std::nullopt;
    std::optional<Page> page =
        calculationPage(setup,
                        Tr::tr("Train the perceptron for one epoch. Each row starts from the "
                               "weights that the row before it left."),
                        rows);
    if (page)
        page->panels.push_back(Panel::TruthTable);
    return page;
}

std::optional<Page> forwardProblem(int level, Random &random)
{
    constexpr std::array kHidden{Activation::Relu, Activation::Sigmoid, Activation::Tanh};
    const Setup setup =
        drawnSetup(2,
                   {{2, kHidden.at(level)},
                    {level == 2 ? 2 : 1, level == 0 ? Activation::Linear : Activation::Sigmoid}},
                   kTenths, random);
    // One ReLU is on, and the other off.
    const Matrix sums = forward(setup.network, setup.data->training().inputs).front().sums;
    if (level == 0 && sums(0, 0) * sums(0, 1) >= 0)
        return std::nullopt;
    return calculationPage(setup,
                           Tr::tr("Pass this row through the network, one neuron at a time."));
}

std::optional<Page> backpropProblem(int level, Random &random)
{
    constexpr std::array kHidden{Activation::Sigmoid, Activation::Sigmoid, Activation::Sigmoid,
                                 Activation::Tanh, Activation::Relu};
    const int width = level == 0 ? 1 : 2;
    const int outputs = level == 2 ? 2 : 1;
    Setup setup = drawnSetup(width, {{width, kHidden.at(level)}, {outputs, Activation::Sigmoid}},
                             kTenths, random);
    const double target = random.below(2);
    setup.data = datasetOf(setup.data->training().inputs.toRows(),
                           {outputs == 1 ? std::vector{target} : std::vector{target, 1 - target}});
    setup.training = {.rule = Rule::Backprop,
                      .rate = oneOf(std::array{0.5, 2.0}, random),
                      .loss = level == 4 ? Loss::CrossEntropy : Loss::Squared};
    return calculationPage(
        setup, Tr::tr("Work one whole step of training: forward, back, and then the update."));
}

} // namespace plab
