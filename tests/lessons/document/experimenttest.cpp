#include "lessons/document/experiment.h"
#include "tests/support/checks.h"
#include "tests/support/openpage.h"
#include "tests/support/workers.h"

#include <QSignalSpy>

using namespace plab;
using namespace plab::testing;

namespace {

using Status = Outcome::Status;
using Weights = std::vector<double>;

// AND. The neuron starts high on all four rows, so one is right. A bias of −0.5 makes it OR, with
// two right, and a bias of −1.5 makes it AND.
const QByteArray kGate = R"(
data = {inputs = [[0, 0], [0, 1], [1, 0], [1, 1]], targets = [[0], [0], [0], [1]]}
layer = [{activation = "step", weights = [[0.5, 1, 1]]}]
)";
const QByteArray kClassifyAll = "task = {kind = 'classify-all'}\n";

// In wideSetup(), the two slopes are 1 and 3.
const QByteArray kSlopes =
    "task = {kind = 'fill-table', blank = [{quantity = 'slope.2.1.0'}, {quantity = "
    "'slope.2.1.1'}]}";

int rightRows(const OpenPage &page)
{
    return page.experiment.snapshot()->score().correct.value_or(-1);
}

bool hasTick(const OpenPage &page)
{
    return page.experiment.work().answer(0).solved;
}

void enter(OpenPage &page, const std::vector<QString> &entries)
{
    Answer answer = page.experiment.work().answer(0);
    answer.entries = entries;
    answer.submitted = true;
    page.experiment.setAnswer(0, answer, "Answer");
}

} // namespace

class ExperimentTest : public QObject
{
    Q_OBJECT

private slots:
    void anEditMakesANewSnapshotAndLeavesTheLessonAlone()
    {
        OpenPage page(pageFrom(kGate));
        const SnapshotPtr before = page.experiment.snapshot();
        const QSignalSpy changes(&page.experiment, &Experiment::changed);
        page.setWeight(0, -0.5);
        QCOMPARE(changes.size(), 1);
        QCOMPARE(page.weights(), (Weights{-0.5, 1, 1}));
        QCOMPARE(rightRows(page), 2);
        QCOMPARE(before->score().correct, 1);
        QCOMPARE(page.experiment.page().variants[0].setup.network.rows(0), (Rows{{0.5, 1, 1}}));
    }

    void eachEditIsOneStepToUndo()
    {
        OpenPage page(pageFrom(kGate));
        page.setWeight(0, -0.5);
        page.setWeight(1, 2);
        QCOMPARE(page.undoStack().count(), 2);
        page.undoStack().undo();
        QCOMPARE(page.weights(), (Weights{-0.5, 1, 1}));
        page.undoStack().undo();
        QCOMPARE(page.weights(), (Weights{0.5, 1, 1}));
        QVERIFY(page.experiment.work().isUntouched() && !page.document.isModified());
        page.undoStack().redo();
        QCOMPARE(rightRows(page), 2);
    }

    void aDragIsOneStepToUndo()
    {
        OpenPage page(pageFrom(kGate));
        const QString drag = page.experiment.newGesture();
        for (const double bias : {0.25, 0.0, -0.25})
            page.setWeight(0, bias, drag);
        page.setWeight(0, -1, page.experiment.newGesture());
        QCOMPARE(page.undoStack().count(), 2);
        page.undoStack().undo();
        QCOMPARE(page.weights()[0], -0.25);
        page.undoStack().undo();
        QCOMPARE(page.weights()[0], 0.5);
    }

    void lookingOrChangingNothingIsNoStep()
    {
        OpenPage page(pageFrom(kGate));
        page.setWeight(0, 0.5);
        page.experiment.look({.row = 2});
        QCOMPARE(page.experiment.snapshot()->activeRow(), 2);
        QCOMPARE(page.undoStack().count(), 0);
    }

    void eachTabKeepsItsOwnEdits()
    {
        OpenPage page(pageFrom(kGate + "variant = [{title = 'One'}, {title = 'Two'}]"));
        page.setWeight(0, -0.5);
        page.experiment.selectVariant(1);
        QCOMPARE(page.weights()[0], 0.5);
        page.experiment.selectVariant(0);
        QCOMPARE(page.weights()[0], -0.5);
    }

    void aSetupThatCannotRunIsRefused()
    {
        OpenPage page(pageFrom(kGate));
        Setup setup = page.experiment.setup();
        setup.training.rule = Rule::Backprop;
        VERIFY_CONTAINS(errorOf([&] { page.experiment.edit(setup, "Train"); }), "has no slope");
        QVERIFY(page.experiment.work().isUntouched());
    }

    void aLockedWeightStays()
    {
        OpenPage page(pageFrom(kGate + "lock_weights = [[1, 1, 0]]"));
        QCOMPARE(errorOf([&] { page.setWeight(0, -1.5); }), "That would change a locked weight.");
        QCOMPARE(page.undoStack().count(), 0);
        page.setWeight(1, 2);
        QCOMPARE(page.weights(), (Weights{0.5, 2, 1}));
        page.experiment.drawNewWeights();
        QVERIFY(page.weights()[0] == 0.5 && page.weights()[1] != 2);
    }

    void lockedDataStays()
    {
        OpenPage page(pageFrom(kGate + "lock_data = true"));
        Setup setup = page.experiment.setup();
        Dataset::Source source = setup.data->source();
        source.training.targets(0, 0) = 1;
        setup.data = std::make_shared<const Dataset>(source);
        const QString refusal = "The data on this page is locked.";
        QCOMPARE(errorOf([&] { page.experiment.edit(setup, "Relabel"); }), refusal);
        QCOMPARE(errorOf([&] { page.experiment.restartWith(setup, "Relabel"); }), refusal);
        QVERIFY(page.experiment.work().isUntouched());
    }

    void onlyAnAssignmentLocksTheShape()
    {
        Workbook workbook = pageFrom(kGate + kClassifyAll);
        Setup setup = workbook.lesson.pages[0].variants[0].setup;
        setup.network = Network(2, {{1, Activation::Sigmoid}});
        const auto reshape = [&] { OpenPage(workbook).experiment.edit(setup, "Reshape"); };
        QCOMPARE(errorOf(reshape), "");
        workbook.lesson.pages[0].isAssignment = true;
        QCOMPARE(errorOf(reshape), "The network’s shape is locked on this page.");
    }

    void theTickComesAndGoesWithTheEditThatEarnedIt()
    {
        OpenPage page(pageFrom(kGate + kClassifyAll));
        page.setWeight(0, -0.5);
        QVERIFY(!hasTick(page));
        page.setWeight(0, -1.5);
        QCOMPARE(page.experiment.outcome(0).status, Status::Solved);
        QVERIFY(hasTick(page));
        page.undoStack().undo();
        QVERIFY(!hasTick(page) && page.experiment.outcome(0).status != Status::Solved);
    }

    void theTickOutlastsLaterAttempts()
    {
        OpenPage page(pageFrom(kGate + kClassifyAll));
        page.setWeight(0, -1.5);
        page.setWeight(0, 3);
        QVERIFY(hasTick(page) && page.experiment.outcome(0).status != Status::Solved);
        page.experiment.restoreLessonValues();
        QCOMPARE(page.weights(), (Weights{0.5, 1, 1}));
        QVERIFY(hasTick(page));
        page.experiment.restoreSolvingAttempt(0);
        QCOMPARE(page.weights(), (Weights{-1.5, 1, 1}));
    }

    void blanksAreAboutThePagesOwnNumbers()
    {
        // Row 4 has z = 0.5 + 1 + 1, whatever the student makes of the bias.
        OpenPage page(
            pageFrom(kGate + "task = {kind = 'number', blank = [{quantity = 'sum.1.1.4'}]}"));
        page.setWeight(0, 5);
        enter(page, {"7"});
        QCOMPARE(page.experiment.outcome(0).status, Status::Wrong);
        enter(page, {"2.5"});
        QVERIFY(hasTick(page));
    }

    void slowResultsComeLaterAndMayEarnTheTick()
    {
        OpenPage page(widePage(kSlowForwardRows, "task = {kind = 'reach-loss', loss = 0.2}"));
        QVERIFY(!page.experiment.snapshot()->results()->isKnown && !hasTick(page));
        page.experiment.finishResults();
        QCOMPARE(page.experiment.snapshot()->score().loss, 0.5);

        // Now y = 2.5, so the loss is ½·0.5².
        page.setWeight(0, -0.5);
        QVERIFY(!page.experiment.snapshot()->results()->isKnown && !hasTick(page));
        VERIFY_EVENTUALLY(hasTick(page));
        QCOMPARE(page.experiment.snapshot()->score().loss, 0.125);
        QCOMPARE(page.undoStack().count(), 1);
    }

    void slowBlanksAreJudgedOnAWorker()
    {
        OpenPage page(widePage(kSlowBackwardRows, kSlopes));
        const Outcome &outcome = page.experiment.outcome(0);
        enter(page, {"1", "2"});
        QCOMPARE(outcome.status, Status::Open);
        QCOMPARE(outcome.feedback, "Computing…");
        VERIFY_EVENTUALLY(outcome.status == Status::Wrong);
        QCOMPARE(outcome.rightBlanks, (std::vector{true, false}));

        enter(page, {"1", "3"});
        QCOMPARE(outcome.feedback, "Computing…");
        QVERIFY(!hasTick(page));
        VERIFY_EVENTUALLY(outcome.status == Status::Solved);
        QVERIFY(hasTick(page));
        QCOMPARE(page.undoStack().count(), 2);
    }

    void aLateVerdictDoesNotTickAnotherAnswer()
    {
        OpenPage page(widePage(kSlowBackwardRows, kSlopes));
        enter(page, {"1", "3"});
        workerThreads()->waitForDone();
        enter(page, {"1", "2"});
        drainWorkers();
        QCOMPARE(page.experiment.outcome(0).status, Status::Wrong);
        QVERIFY(!hasTick(page));
    }

    void aLateVerdictDoesNotTickAnAnswerThatWasUndone()
    {
        OpenPage page(widePage(kSlowBackwardRows, kSlopes));
        enter(page, {"1", "3"});
        page.undoStack().undo();
        drainWorkers();
        QVERIFY(page.experiment.work().isUntouched());
        page.undoStack().redo();
        VERIFY_EVENTUALLY(page.experiment.outcome(0).status == Status::Solved);

        QVERIFY(hasTick(page));
    }
};

QTEST_GUILESS_MAIN(ExperimentTest)
#include "experimenttest.moc"
