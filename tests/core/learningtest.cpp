#include "core/data/presets.h"
#include "core/data/random.h"
#include "core/kernels/kernels.h"
#include "core/learning/backprop.h"
#include "core/learning/decimal.h"
#include "core/learning/loss.h"
#include "core/learning/run.h"
#include "core/network/reshape.h"
#include "tests/support/checks.h"
#include "tests/support/setups.h"

using namespace plab;
using namespace plab::testing;

namespace {

const Rows kBits{{0, 0}, {0, 1}, {1, 0}, {1, 1}};

Matrix randomMatrix(Random &random, int rows, int columns, double low)
{
    Matrix matrix(rows, columns);
    for (int column = 0; column < columns; ++column) {
        for (double &value : matrix.column(column))
            value = random.uniform(low, 1);
    }
    return matrix;
}

Network randomNetwork(Random &random, Loss loss)
{
    constexpr std::array kSmooth{
        Activation::Sigmoid, Activation::Softmax,        Activation::Tanh,     Activation::Relu,
        Activation::Linear,  Activation::BipolarSigmoid, Activation::LeakyRelu};
    std::vector<Layer> layers(1 + random.below(4));
    for (Layer &layer : layers) {
        layer = {1 + random.below(9), kSmooth[random.below(kSmooth.size())]};
        layer.hasBias = random.below(3) > 0;
        if (layer.activation == Activation::Softmax)
            layer.activation = Activation::Tanh;
    }
    layers.back().activation =
        kSmooth[random.below(loss == Loss::CrossEntropy ? 2 : kSmooth.size())];
    Network network(1 + random.below(5), layers);
    for (const WeightId id : network.weightIds())
        network[id] = random.uniform(-1, 1);
    return network;
}

// Goes through every combination.
Objective objectiveFor(int seed)
{
    return {Loss(seed % 2), seed / 2 % 2 == 0, Reduce(seed / 4 % 2)};
}

Network trained(const Setup &setup, Position position)
{
    Run run(setup);
    run.seek(position);
    return run.setup().network;
}

} // namespace

class LearningTest : public QObject
{
    Q_OBJECT

private slots:
    void gradientsMatchFiniteDifferences()
    {
        kernels::forEachInstructionSet([](std::string_view) {
            for (int seed = 0; seed < 120; ++seed) {
                Random random(seed, Random::Stream::Exercise);
                const Objective loss = objectiveFor(seed);
                Network network = randomNetwork(random, loss.loss);
                const int rows = seed % 10 == 0 ? 131 + seed : 1 + random.below(20);
                const Samples samples{randomMatrix(random, rows, network.inputs(), -1),
                                      randomMatrix(random, rows, network.outputLayer().neurons, 0)};
                const std::vector<double> gradient = gradientOf(network, loss, samples);
                for (std::size_t index = 0; index < gradient.size(); ++index) {
                    const auto lossAt = [&](double offset) {
                        Network moved = network;
                        moved.weights()[index] += offset;
                        return lossOf(loss, moved, samples);
                    };
                    VERIFY_NEAR(gradient[index], (lossAt(1e-7) - lossAt(-1e-7)) / 2e-7,
                                1e-6 * rows * loss.shareOf(rows));
                }
            }
        });
    }

    // A batch of one row has a layout of its own, so it is held to the gradient that is tested
    // above.
    void aSingleRowDescendsItsGradient()
    {
        kernels::forEachInstructionSet([](std::string_view) {
            for (int seed = 0; seed < 120; ++seed) {
                Random random(seed, Random::Stream::Exercise);
                const Objective objective = objectiveFor(seed);
                std::vector<Layer> layers = randomNetwork(random, objective.loss).layers();
                for (Layer &layer : layers) {
                    layer.neurons += seed % 3 == 0 ? random.below(45) : 0;
                    layer.frozen = Frozen(random.below(6) % 4 % 3);
                }
                if (seed % 7 == 0)
                    layers.insert(layers.begin(), {5, Activation::Sign, AtZero::High, Frozen::All});
                const int inputs = 1 + random.below(18);
                const Samples samples{randomMatrix(random, 3, inputs, -1),
                                      randomMatrix(random, 3, layers.back().neurons, 0)};
                Setup setup{std::make_shared<const Dataset>(Dataset::Source{samples}),
                            reshaped({}, inputs, layers, seed),
                            {.rule = Rule::Backprop,
                             .loss = objective.loss,
                             .batch = 1,
                             .half = objective.half,
                             .reduce = objective.reduce}};
                const Network actual = trained(setup, {1});
                for (int row = 0; row < 3; ++row) {
                    const std::vector<double> gradient =
                        backward(setup.network, objective, samples, row).gradient;
                    for (const WeightId id : setup.network.weightIds())
                        setup.network[id] -=
                            setup.trains(id) ? 0.1 * gradient[actual.indexOf(id)] : 0;
                }
                for (std::size_t index = 0; index < actual.weights().size(); ++index)
                    VERIFY_NEAR(actual.weights()[index], setup.network.weights()[index], 1e-11);
            }
        });
    }

    // Whole numbers times a power of ten, written out and read back, have no rounding of their own.
    void decimalSumsAreExact()
    {
        kernels::forEachInstructionSet([](std::string_view) {
            Random random(1, Random::Stream::Exercise);
            for (int turn = 0; turn < 3000; ++turn) {
                const int exponent = random.below(34) - 10;
                const auto decimal = [exponent](int digits) {
                    return QString("%1e%2").arg(digits).arg(exponent).toDouble();
                };
                const int a = (random.below(2) == 0 ? 1 : -1) * (10 + random.below(99'990));
                const int b = turn % 5 == 0 ? -a : random.below(2000) - 1000;
                QVERIFY2(decimalSum(decimal(a), decimal(b)) == decimal(a + b),
                         qPrintable(QString("(%1 + %2)e%3").arg(a).arg(b).arg(exponent)));
            }
            QCOMPARE(decimalSum(1e-300, 2e-300), 3e-300);
            QCOMPARE(decimalSum(1e300, 2e300), 3e300);
            QVERIFY(std::isinf(decimalSum(1.7e308, 1.7e308))
                    && std::isinf(decimalSum(INFINITY, 1)));
            QVERIFY(std::isnan(decimalSum(NAN, 1)) && !std::signbit(decimalSum(-0.1, 0.1)));
        });
    }

    // The rules in whole tenths, on any number of inputs and outputs, with margins that sums hit.
    void everyFormOfThePerceptronMatchesExactArithmetic()
    {
        kernels::forEachInstructionSet([](std::string_view) {
            for (int seed = 0; seed < 150; ++seed) {
                Random random(seed, Random::Stream::Exercise);
                const int inputs = 1 + random.below(20);
                const int rate = 1 + random.below(7);
                const int margin = random.below(4) - 1; // none if negative
                const Layer layer{1 + random.below(3), Activation::Sign, AtZero(seed % 2),
                                  Frozen::None, seed % 5 > 0};
                Training training{seed % 3 == 0 ? Rule::Hebb : Rule::Perceptron, rate / 10.0};
                training.update = seed % 3 == 1 ? Update::Target : Update::Error;
                if (margin >= 0)
                    training.margin = margin / 10.0;
                Samples samples{Matrix(5, inputs), Matrix(5, layer.neurons)};
                for (Matrix *matrix : {&samples.inputs, &samples.targets}) {
                    for (int column = 0; column < matrix->columns(); ++column) {
                        for (double &value : matrix->column(column))
                            value = matrix == &samples.inputs ? random.below(5) - 2
                                                              : 2 * random.below(2) - 1;
                    }
                }
                const Network actual =
                    trained({std::make_shared<const Dataset>(Dataset::Source{samples}),
                             Network(inputs, {layer}), training},
                            {6});
                for (int neuron = 0; neuron < layer.neurons; ++neuron) {
                    std::vector<double> tenths(inputs + 1);
                    for (int step = 0; step < 30; ++step) {
                        std::vector<double> x = samples.inputs.row(step % 5);
                        x.insert(x.begin(), layer.hasBias ? 1 : 0);
                        const double z = dot(tenths, x);
                        const double y = z > 0 || (z == 0 && layer.atZero == AtZero::High) ? 1 : -1;
                        const double t = samples.targets(step % 5, neuron);
                        const double factor = training.rule == Rule::Hebb        ? t
                                              : training.update == Update::Error ? t - y
                                              : y != t || t * z <= margin        ? t
                                                                                 : 0;
                        for (int input = 0; input <= inputs; ++input)
                            tenths[input] += rate * factor * x[input];
                    }
                    for (int input = 0; input <= inputs; ++input)
                        QVERIFY(actual.row({0, neuron})[input] == tenths[input] / 10);
                }
            }
        });
    }

    void activationsMatchTheStandardLibrary()
    {
        kernels::forEachInstructionSet([](std::string_view) {
            std::vector<double> sums{-1e308, -1000, -1e-9, 0, 1000, 1e308};
            for (int step = -3000; step < 3000; ++step)
                sums.push_back(step / 73.0);
            const std::vector<double> sigmoid = activate({1, Activation::Sigmoid}, sums);
            const std::vector<double> tanh = activate({1, Activation::Tanh}, sums);
            const std::vector<double> bipolar = activate({1, Activation::BipolarSigmoid}, sums);
            const std::vector<double> leaky = activate({1, Activation::LeakyRelu}, sums);
            for (std::size_t index = 0; index < sums.size(); ++index) {
                VERIFY_NEAR(bipolar[index], std::tanh(sums[index] / 2), 1e-15);
                QCOMPARE(leaky[index], std::max(sums[index], 0.01 * sums[index]));
                VERIFY_NEAR(sigmoid[index], 1 / (1 + std::exp(-sums[index])), 1e-15);
                VERIFY_NEAR(tanh[index], std::tanh(sums[index]), 1e-15);
            }
        });
    }

    void roundingDoesNotDecideATie()
    {
        kernels::forEachInstructionSet([](std::string_view) {
            for (const AtZero atZero : {AtZero::High, AtZero::Low}) {
                Network network(2, {{1, Activation::Step, atZero}});
                network.setRows(0, {{-0.3, 0.1, 0.2}});
                const LayerValues values = forwardToOutput(network, Matrix::fromRows({{1, 1}}));
                QCOMPARE(values.sums(0, 0), 0.0);
                QCOMPARE(values.outputs(0, 0), atZero == AtZero::High ? 1.0 : 0.0);
            }
        });
    }

    void theLargestWeightsAreNoTie()
    {
        const Setup setup =
            makeSetup(kBits, {{0}, {0}, {1}, {1}}, Activation::Step, {{{-1e308, 1.5e308, 0}}});
        QCOMPARE(score(setup, setup.data->training()).correct, 4);
    }

    // The same rule in whole tenths has no rounding at all.
    void perceptronMatchesExactArithmetic()
    {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed, Random::Stream::Exercise);
            std::array<int, 3> tenths{random.below(21) - 10, random.below(21) - 10,
                                      random.below(21) - 10};
            const int rate = 1 + random.below(7);
            Rows targets;
            for (int row = 0; row < 4; ++row)
                targets.push_back({1.0 * random.below(2)});
            const auto asRow = [&tenths] {
                return Rows{{tenths[0] / 10.0, tenths[1] / 10.0, tenths[2] / 10.0}};
            };
            const Setup setup = makeSetup(kBits, targets, Activation::Step, {asRow()},
                                          {Rule::Perceptron, rate / 10.0});
            for (int step = 0; step < 80; ++step) {
                const std::array x{1, step / 2 % 2, step % 2};
                const int error = int(targets[step % 4][0])
                                  - (tenths[0] + tenths[1] * x[1] + tenths[2] * x[2] >= 0 ? 1 : 0);
                for (int input = 0; input < 3; ++input)
                    tenths[input] += rate * error * x[input];
            }
            QVERIFY(trained(setup, {20}).rows(0) == asRow());
        }
    }

    void crossEntropyStaysFiniteForAConfidentMistake()
    {
        const Setup setup = makeSetup({{1}}, {{1}}, Activation::Sigmoid, {{{0, -1000}}});
        QCOMPARE(lossOf(Loss::CrossEntropy, setup.network, setup.data->training()), 1000.0);
    }

    // One linear neuron at b = 0, w = 1, on x = 2 and t = 0, has the gradient (2, 4).
    void optimizersByHand_data()
    {
        QTest::addColumn<Training>("training");
        QTest::addColumn<int>("epochs");
        QTest::addColumn<double>("bias");
        QTest::addColumn<double>("weight");
        QTest::newRow("sgd") << Training{Rule::Backprop} << 1 << -0.2 << 0.6;
        QTest::newRow("l2") << Training{.rule = Rule::Backprop, .l2 = 0.5} << 1 << -0.2 << 0.55;
        QTest::newRow("l1") << Training{.rule = Rule::Backprop, .l1 = 2} << 1 << -0.2 << 0.4;
        // Then y = 1 and the gradient is (1, 2), so v = (2.8, 5.6).
        QTest::newRow("momentum") << Training{.rule = Rule::Backprop,
                                              .optimizer = Optimizer::Momentum}
                                  << 2 << -0.48 << 0.04;
        QTest::newRow("adam") << Training{.rule = Rule::Backprop, .optimizer = Optimizer::Adam} << 1
                              << -0.1 << 0.9;
    }

    void optimizersByHand()
    {
        QFETCH(Training, training);
        QFETCH(int, epochs);
        QFETCH(double, bias);
        QFETCH(double, weight);
        const Network network =
            trained(makeSetup({{2}}, {{0}}, Activation::Linear, {{{0, 1}}}, training), {epochs});
        VERIFY_NEAR(network.weights()[0], bias, 1e-8);
        VERIFY_NEAR(network.weights()[1], weight, 1e-8);
    }

    void frozenWeightsStay()
    {
        Setup setup = xorPerceptron();
        setup.training = {.rule = Rule::Backprop, .optimizer = Optimizer::Adam, .l2 = 0.1};
        setup.network = reshaped({}, 2,
                                 {{3, Activation::Sign, AtZero::High, Frozen::All},
                                  {2, Activation::Tanh, AtZero::High, Frozen::Biases},
                                  {1, Activation::Tanh}},
                                 1);
        QVERIFY(!findFlaw(setup));
        const Network after = trained(setup, {20});
        for (const WeightId id : after.weightIds())
            QCOMPARE(after[id] != setup.network[id], after.layer(id.neuron.layer).learns(id.input));
    }

    void addingANeuronKeepsTheOthers()
    {
        const Network small = reshaped({}, 2, {{2}, {1}}, 5);
        const Network large = reshaped(small, 2, {{3}, {1}}, 6);
        for (const WeightId id : small.weightIds())
            QCOMPARE(large[id], small[id]);
    }

    void linearLayersCollapse()
    {
        const Setup setup =
            makeSetup({{1, 1}}, {{0}}, Activation::Linear, {{{1, 2, 3}, {4, 5, 6}}, {{7, 8, 9}}});
        QCOMPARE(collapsed(setup.network).rows(0), (Rows{{51, 61, 78}}));
    }

    // SplitMix64's published first outputs for a state of zero, which seed 0 of stream 0 has.
    void randomNumbersAreThoseOfSplitMix()
    {
        Random random(0, Random::Stream::Weights);
        QCOMPARE(random.next(), 0xe220a8397b1dcdafU);
        QCOMPARE(random.next(), 0x6e789e6aa1b965f4U);
    }

    void presetsFollowTheirDefinitions()
    {
        const auto each = [](Preset preset, const auto &holds) {
            const Samples samples = drawPreset({preset, 500}, Coding::PlusMinus).training;
            for (int row = 0; row < samples.rows(); ++row)
                QVERIFY(
                    holds(samples.inputs(row, 0), samples.inputs(row, 1), samples.targets(row, 0)));
        };
        each(Preset::Circle, [](double x, double y, double t) {
            return t == 1 ? std::hypot(x, y) < 2.501 : std::hypot(x, y) > 3.499;
        });
        each(Preset::Xor, [](double x, double y, double t) { return t * x * y >= 0.09 - 1e-9; });
        each(Preset::RegPlane,
             [](double x, double y, double t) { return std::abs(t - (x + y) / 10) < 1e-3; });
        each(Preset::RegGauss, [](double x, double y, double t) {
            return std::hypot(x, y - 2.5) > 1.9
                   || std::abs(t + 1 - std::hypot(x, y - 2.5) / 2) < 2e-3;
        });
        each(Preset::Spiral, [](double x, double y, double t) {
            const double radius = std::hypot(x, y);
            return std::abs(x - t * radius * std::sin(0.7 * M_PI * radius)) < 0.02;
        });
        const Dataset::Source split = drawPreset({.points = 500, .test = 33}, Coding::ZeroOne);
        QCOMPARE(split.training.rows(), 335);
        QCOMPARE(split.test.rows(), 165);
    }

    void standardisingIsFittedOnTrainingRows()
    {
        const Dataset data({.training = {Matrix::fromRows({{1, 7}, {5, 7}}), Matrix(2, 1)},
                            .test = {Matrix::fromRows({{103, 8}}), Matrix(1, 1)},
                            .standardise = true});
        QCOMPARE(data.training().inputs.toRows(), (Rows{{-1, 0}, {1, 0}}));
        QCOMPARE(data.test().inputs.toRows(), (Rows{{50, 1}}));
    }
};

QTEST_GUILESS_MAIN(LearningTest)
#include "learningtest.moc"
