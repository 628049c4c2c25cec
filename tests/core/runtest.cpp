#include "core/learning/run.h"
#include "core/data/presets.h"
#include "core/data/random.h"
#include "core/learning/loss.h"
#include "core/network/reshape.h"
#include "tests/support/checks.h"
#include "tests/support/setups.h"

using namespace plab;
using namespace plab::testing;

namespace {

Setup shuffledAdam()
{
    return {std::make_shared<const Dataset>(drawPreset({Preset::Moons, 23}, Coding::ZeroOne)),
            reshaped({}, 2, {{3, Activation::Tanh}, {1}}, 1),
            {.rule = Rule::Backprop,
             .rate = 0.01,
             .batch = 5,
             .shuffle = true,
             .optimizer = Optimizer::Adam}};
}

// One linear neuron on x = 1. Its bias stays 0, so a step takes w to w + (t − w)/2, and the penalty
// takes 1/4 more.
Setup pruning(double weight, double target)
{
    Setup setup = makeSetup({{1}}, {{target}}, Activation::Linear, {{{0, 0}}},
                            {.rule = Rule::Backprop, .rate = 0.5, .l1 = 0.5, .l1Prunes = true});
    setup.network = Network(1, {{1, Activation::Linear, AtZero::High, Frozen::Biases}});
    setup.network.weights()[1] = weight;
    return setup;
}

std::vector<double> nextWeights(Run &run, int steps)
{
    std::vector<double> weights;
    while (steps-- > 0) {
        run.seek(run.ahead(1));
        weights.push_back(run.setup().network.weights()[1]);
    }
    return weights;
}

} // namespace

class RunTest : public QObject
{
    Q_OBJECT

private slots:
    void seekingMatchesAStraightRunBitForBit()
    {
        Random random(1, Random::Stream::Exercise);
        Run wandering(shuffledAdam());
        for (int jump = 0; jump < 40; ++jump) {
            const Position target{random.below(jump % 2 == 0 ? 3000 : 40), 5 * random.below(5)};
            wandering.seek(target);
            if (jump % 3 == 0)
                wandering.seek(wandering.previous());
            State straight{shuffledAdam()};
            for (Trainer trainer(straight); straight.position < wandering.position();)
                trainer.step();
            QVERIFY(wandering.state() == straight);
        }
    }

    void theXorCycleIsFound()
    {
        Run run(xorPerceptron());
        const Rows expected{{0, 0, 0}, {1, -1, 1}, {2, 0, 0}, {1, -1, -1},
                            {0, 0, 0}, {1, -1, 1}, {2, 0, 0}, {1, -1, -1}};
        for (const std::vector<double> &weights : expected) {
            QVERIFY(!run.verdict());
            run.seek(run.ahead(1));
            QCOMPARE(run.setup().network.rows(0).front(), weights);
        }
        run.seek({3});
        QVERIFY(run.verdict() == (Verdict{Verdict::Kind::Cycle, {2}, 1}));
        QCOMPARE(run.curve()[1].mistakes, 3);
        QCOMPARE(run.curve()[3].mistakes, 4);
        run.seek({1, 3});
        QVERIFY(!run.verdict());
    }

    void aShuffledRunHasNoCycle()
    {
        Setup setup = xorPerceptron();
        setup.training.shuffle = true;
        Run run(setup);
        run.seek({200});
        QVERIFY(!run.verdict());
    }

    void anEditReplacesTheFutureAndKeepsThePast()
    {
        Run run(shuffledAdam());
        run.seek({9, 20});
        const State before = run.state();
        run.seek({50});
        run.seek({10});
        Setup edited = run.setup();
        edited.network.weights()[0] = 3;
        edited.training.batch = 7;
        run.edit(edited);
        QVERIFY(run.furthest() == Position{10});
        QCOMPARE(run.curve().size(), 11U);
        QVERIFY(run.previous() == before.position);
        run.seek({12, 14});
        const State after = run.state();
        run.seek(before.position);
        QVERIFY(run.state() == before);
        run.seek({12, 14});
        QVERIFY(run.state() == after);
        QVERIFY(run.previous() == (Position{12, 7}));
    }

    void anEditWithinAnEpochCannotFakeConvergence()
    {
        Run run(
            makeSetup({{0}, {1}}, {{0}, {1}}, Activation::Step, {{{-1, 2}}}, {Rule::Perceptron}));
        run.seek({0, 1});
        Setup edited = run.setup();
        edited.network.weights()[0] = 5;
        run.edit(edited);
        run.seek({1});
        QVERIFY(!run.verdict());
    }

    void onlyThePenaltysOwnStepPrunes()
    {
        using Weights = std::vector<double>;
        Run shrinking(pruning(1, 0.125));
        QCOMPARE(nextWeights(shrinking, 4), (Weights{0.3125, 0, 0, 0}));
        Run crossing(pruning(1, -3));
        QCOMPARE(nextWeights(crossing, 2), (Weights{-1.25, -1.875}));
        Run fromZero(pruning(0, 2));
        QCOMPARE(nextWeights(fromZero, 2), (Weights{1, 1.25}));

        Setup unasked = pruning(1, 0.125);
        unasked.training.l1Prunes = false;
        Run swinging(unasked);
        QCOMPARE(nextWeights(swinging, 3), (Weights{0.3125, -0.03125, 0.296875}));
    }

    void aPrunedWeightStaysUntilItIsGivenAValue()
    {
        Run run(pruning(1, 0.125));
        run.seek({2});
        const auto nextAfter = [&run](const std::function<void(Setup &)> &change) {
            Run edited = run;
            Setup setup = run.setup();
            change(setup);
            edited.edit(setup);
            return nextWeights(edited, 1).front();
        };
        QCOMPARE(nextAfter([](Setup &next) { next.training.optimizer = Optimizer::Adam; }), 0.0);
        QCOMPARE(nextAfter([](Setup &next) { next.training.l1 = 0; }), 0.0);
        QCOMPARE(nextAfter([](Setup &next) { next.training.l1Prunes = false; }), 0.0625);
        QCOMPARE(nextAfter([](Setup &next) { next.network.weights()[1] = 1; }), 0.3125);
    }

    void aLongRunThinsItsCurve()
    {
        Run run(makeSetup({{1}}, {{1}}, Activation::Sigmoid, {{{0, 0}}}, {Rule::Backprop}));
        run.seek({100'000});
        QVERIFY(run.curve().size() > 500 && run.curve().size() <= 1025);
        QCOMPARE(run.curve()[2].epoch, 2 * run.curve()[1].epoch);
    }

    // Each step multiplies the error by 1 − 2·1000, so ½e² passes 1.8e308 at the 47th.
    void divergenceStopsOnTheLastFiniteState()
    {
        Run run(makeSetup({{1}}, {{0}}, Activation::Linear, {{{0, 1}}}, {Rule::Backprop, 1000}));
        run.seek({1000});
        QVERIFY(run.hasDiverged());
        QCOMPARE(run.position().epoch, 46);
        QVERIFY(isFinite(run.setup()));
        run.seek({3});
        QVERIFY(!run.hasDiverged());
    }

    void aStartThatOverflowsGoesNowhere()
    {
        Run run(makeSetup({{10}}, {{0}}, Activation::Linear, {{{0, 1e308}}}, {Rule::Backprop}));
        run.seek({5});
        QVERIFY(run.hasDiverged() && run.position() == Position{});
    }

    void anInterruptedSeekCanGoOn()
    {
        Run run(shuffledAdam());
        run.seek({2000}, [] { return true; });
        QVERIFY(run.position() > Position{} && run.position() < Position{2000});
        run.seek({2000});
        Run straight(shuffledAdam());
        straight.seek({2000});
        QVERIFY(run.state() == straight.state());
    }
};

QTEST_GUILESS_MAIN(RunTest)
#include "runtest.moc"
