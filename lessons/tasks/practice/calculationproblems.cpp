// The practice problems that are calculations by hand.
#include "lessons/tasks/practice/problems.h"

#include "core/network/forward.h"
#include "lessons/explain/byhand/handcalculation.h"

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

// A smooth network's step is too small to check below this, and a sum too large to matter above.
bool isWorthWorking(const HandStep &step, double value, const Network &network)
{
    const Activation activation = network.layer(step.id.neuron.layer).activation;
    if (isHardLimiter(activation)
        || (step.kind == StepKind::Output && activation == Activation::Relu))
        return true;
    return std::abs(value) >= 0.01 && (step.kind != StepKind::Sum || std::abs(value) <= 3);
}

// Whether each slip, written to three decimals, is further from all else than rounding can reach.
bool areSlipsApart(const HandCalculation &calculation, int step)
{
    constexpr double kApart = 0.0012;
    const double right = calculation.rightValues()[step];
    const std::vector<SlippedValue> slips = calculation.slips(step, calculation.rightValues());
    return std::ranges::all_of(slips, [&](const SlippedValue &one) {
        return std::abs(one.value - right) > kApart
               && std::ranges::all_of(slips, [&](const SlippedValue &other) {
                      return one.slip == other.slip || std::abs(one.value - other.value) > kApart;
                  });
    });
}

std::optional<Page> calculationPage(const Setup &setup, const QString &text, int updates = 1)
{
    const HandCalculation calculation(setup, {}, updates);
    for (int step = 0; step < std::ssize(calculation.steps()); ++step) {
        if (!isWorthWorking(calculation.steps()[step], calculation.rightValues()[step],
                            setup.network)
            || !areSlipsApart(calculation, step))
            return std::nullopt;
    }
    Page page{.text = text, .panels = {Panel::Network}};
    page.panelOptions[Panel::Network].own = NetworkOptions{.names = true};
    page.task = Task{CalculationTask{{}, updates}};
    page.variants = {{{}, setup}};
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
