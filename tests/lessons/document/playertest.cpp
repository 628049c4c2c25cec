#include "lessons/document/player.h"
#include "tests/support/checks.h"
#include "tests/support/openpage.h"
#include "tests/support/workers.h"

#include <QSignalSpy>

using namespace plab;
using namespace plab::testing;

namespace {

using Weights = std::vector<double>;

// Each epoch adds a quarter of the error to both weights, which halves the error. After n epochs
// both are 1 − 0.5ⁿ, and the loss is 2·0.25ⁿ.
const QByteArray kHalving = R"(
data = {inputs = [[1]], targets = [[2]]}
layer = [{activation = "linear", weights = [[0, 0]]}]
training = {rule = "backprop", rate = 0.25}
)";

// The first epoch guesses wrongly and adds 0.5·(1, 2) to the weights. The second makes no mistake.
const QByteArray kPerceptron = R"(
data = {inputs = [[2]], targets = [[1]]}
layer = [{activation = "step", weights = [[-1, 0]]}]
training = {rule = "perceptron", rate = 0.5}
)";

std::int64_t epochOf(const OpenPage &page)
{
    return page.run().position().epoch;
}

// Presses the step button, or with stepBack the one beside it.
void step(OpenPage &page, decltype(stepForward) *direction = stepForward)
{
    page.player.go(direction(page.run(), page.experiment.work().view, page.experiment.page().pace));
    VERIFY_EVENTUALLY(page.isStill());
}

void playUntilStill(OpenPage &page)
{
    page.player.play();
    VERIFY_EVENTUALLY(page.isStill());
}

} // namespace

class PlayerTest : public QObject
{
    Q_OBJECT

private slots:
    void stepsGoForwardAndBack()
    {
        OpenPage page(pageFrom(kHalving));
        step(page, stepBack);
        QVERIFY(page.experiment.work().isUntouched());
        step(page);
        QCOMPARE(page.weights(), (Weights{0.5, 0.5}));
        step(page);
        QCOMPARE(page.weights(), (Weights{0.75, 0.75}));
        step(page, stepBack);
        QCOMPARE(page.weights(), (Weights{0.5, 0.5}));

        // Moves along the timeline are undone together.
        QCOMPARE(page.undoStack().count(), 1);
        page.undoStack().undo();
        QCOMPARE(page.weights(), (Weights{0, 0}));
    }

    void aGuessComesBeforeItsUpdate()
    {
        OpenPage page(pageFrom(kPerceptron + "pace = 'guess'"));
        step(page);
        QCOMPARE(page.experiment.snapshot()->view().beat, 1);
        QCOMPARE(page.weights(), (Weights{-1, 0}));
        step(page);
        QCOMPARE(page.weights(), (Weights{-0.5, 1}));
    }

    void trainingGoesOnFromAnEdit()
    {
        OpenPage page(pageFrom(kHalving));
        step(page);
        // Now y = 2.5 + 0.5, so the next step takes a quarter from each weight.
        page.setWeight(0, 2.5);
        step(page);
        QCOMPARE(epochOf(page), 2);
        QCOMPARE(page.weights(), (Weights{2.25, 0.25}));
        page.experiment.reset();
        QCOMPARE(epochOf(page), 0);
        QCOMPARE(page.weights(), (Weights{0, 0}));
    }

    void playingPausesAtThePagesEnd_data()
    {
        QTest::addColumn<int>("speed");
        QTest::newRow("on this thread") << 100;
        QTest::newRow("flat out on a worker") << Player::kFlatOut;
    }

    void playingPausesAtThePagesEnd()
    {
        QFETCH(int, speed);
        OpenPage page(pageFrom(kHalving + "epochs = 3"));
        page.player.setSpeed(speed);
        const QSignalSpy stateChanges(&page.player, &Player::stateChanged);
        playUntilStill(page);
        QCOMPARE(stateChanges.size(), 2);
        QCOMPARE(epochOf(page), 3);
        QCOMPARE(page.weights(), (Weights{0.875, 0.875}));
        step(page);
        QCOMPARE(page.player.timelineEnd().epoch, 4);
    }

    void playingPausesWhenThePerceptronConverges()
    {
        OpenPage page(pageFrom(kPerceptron));
        page.player.setSpeed(Player::kFlatOut);
        playUntilStill(page);
        QVERIFY(page.run().verdict() == (Verdict{Verdict::Kind::Converged, {2}}));
        QCOMPARE(page.run().furthest().epoch, 2);
        QCOMPARE(page.weights(), (Weights{-0.5, 1}));
    }

    void playingPausesAtTheUsersGoalAndEarnsTheTick()
    {
        // The loss goes 2, 0.5, 0.125.
        OpenPage page(pageFrom(kHalving + "task = {kind = 'reach-loss', loss = 0.2}"));
        page.experiment.look({.stopLoss = 0.2});
        page.player.setSpeed(Player::kFlatOut);
        playUntilStill(page);
        QCOMPARE(epochOf(page), 2);
        QVERIFY(page.experiment.work().answer(0).solved);
    }

    void nothingMovesAfterAPause()
    {
        OpenPage page(pageFrom(kHalving));
        page.player.play();
        VERIFY_EVENTUALLY(epochOf(page) >= 2);
        QVERIFY(page.player.isPlaying());
        page.player.pause();
        const std::int64_t epoch = epochOf(page);
        drainWorkers();
        QVERIFY(page.isStill());
        QCOMPARE(epochOf(page), epoch);
    }

    void undoPauses()
    {
        OpenPage page(pageFrom(kHalving));
        page.player.play();
        VERIFY_EVENTUALLY(epochOf(page) >= 1);
        page.undoStack().undo();
        drainWorkers();
        QVERIFY(page.isStill());
        QCOMPARE(page.weights(), (Weights{0, 0}));
    }

    void withoutAnimationPlayingShowsOnlyTheEnd()
    {
        OpenPage page(pageFrom(kHalving + "epochs = 3\nspeed = 1"), {.isAnimated = false});
        QList<std::int64_t> shown;
        connect(&page.experiment, &Experiment::changed, [&] { shown << epochOf(page); });
        playUntilStill(page);
        QCOMPARE(page.weights(), (Weights{0.875, 0.875}));
        playUntilStill(page);
        QCOMPARE(shown, (QList<std::int64_t>{3, 6}));
    }

    // A slice is the part of a move that a worker does at one go. Its result comes as an event, so
    // the tests below are in mid-slice until they handle events.
    void aWeightEditedDuringASlicePausesAndIsKept()
    {
        OpenPage page(widePage(kSlowBackwardRows, {}));
        page.player.play();
        QVERIFY(page.player.isBusy());
        workerThreads()->waitForDone();
        page.setWeight(0, 5);
        QVERIFY(page.isStill());
        drainWorkers();
        QCOMPARE(epochOf(page), 0);
        QCOMPARE(page.weights()[0], 5);
        QCOMPARE(page.undoStack().count(), 1);
    }

    void aRateEditedDuringASliceIsUsedAndPlayingGoesOn()
    {
        OpenPage page(widePage(kSlowBackwardRows, "epochs = 1"));
        page.player.play();
        QVERIFY(page.player.isBusy());
        Setup setup = page.experiment.setup();
        setup.training.rate = 0.0005;
        page.experiment.edit(setup, "Set the rate");
        QVERIFY(page.player.isPlaying());
        VERIFY_EVENTUALLY(page.isStill());
        // The bias starts at 0, and its slope is 1.
        QCOMPARE(epochOf(page), 1);
        VERIFY_NEAR(page.weights()[0], -0.0005, 1e-12);
    }
};

QTEST_GUILESS_MAIN(PlayerTest)
#include "playertest.moc"
