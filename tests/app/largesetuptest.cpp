#include "lessons/widgets/figureview.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/windowdriver.h"

#include <QClipboard>
#include <QProgressDialog>
#include <QTimer>

using namespace plab;
using namespace plab::testing;

namespace {

// Its output is its last bias and nothing else, until that layer's other weights are set.
Workbook largePage(const QByteArray &keys)
{
    return pageFrom(
        keys
        + "\ndata = {preset = 'circle', points = 4000}\n"
          "layer = [{activation = 'tanh', neurons = 128}, {activation = 'tanh', neurons = 128},"
          " {activation = 'tanh', neurons = 2}, {activation = 'linear', weights = [[3, 0, 0]]}]\n"
          "training = {rule = 'backprop'}");
}

void setLastBias(const WindowDriver &driver, double bias)
{
    Setup setup = driver.experiment().setup();
    setup.network[{{3, 0}, 0}] = bias;
    driver.experiment().edit(setup, "Edit");
}

} // namespace

class LargeSetupTest : public QObject
{
    Q_OBJECT

private slots:
    void numbersAreUnknownUntilAWorkerHasThem()
    {
        const WindowDriver driver;
        driver.window().showFile(
            largePage("text = '{loss}'\ntask = {kind = 'reach-loss', loss = 0.7}"), {});
        QCOMPARE(driver.text("text"), "?");
        QCOMPARE(driver.text("narration"), "Computing…");
        QVERIFY(!driver.isSolved());
        // Half the targets are −1 and half are 1: (4² + 2²) / 4.
        QTRY_COMPARE(driver.text("text"), "5");

        // The first of these would solve the task, but is overtaken.
        setLastBias(driver, 0.5);
        setLastBias(driver, 2);
        QTRY_COMPARE(driver.text("text"), "2.5");
        QVERIFY(!driver.experiment().work().answer(0).solved);
        setLastBias(driver, 0.5);
        QTRY_COMPARE(driver.text("text"), "0.625");
        QVERIFY(driver.isSolved() && driver.experiment().work().answer(0).solved);
    }

    void slowFiguresAreDrawnWhenTheyAreReady()
    {
        const WindowDriver driver;
        driver.window().showFile(
            largePage("panels = ['loss-slice', 'hidden-plane', 'loss-map', "
                      "'morph']\npanel.loss-slice = {weights = [[4, 1, 0]], range = [-4, 4]}"),
            {});
        const QList<FigureView *> figures =
            driver.window().page().experimentView()->board().findChildren<FigureView *>();
        QCOMPARE(figures.size(), 4);
        for (FigureView *figure : figures)
            QCOMPARE(figure->description(), "Computing…");
        for (FigureView *figure : figures)
            QTRY_VERIFY_WITH_TIMEOUT(figure->description().contains("Across"), 60'000);
        VERIFY_CONTAINS(figures.front()->description(), "It is lowest, 0.5, at 0.");
    }

    void anExportWaitsForTheNumbers()
    {
        const WindowDriver driver;
        driver.window().showFile(largePage("panels = ['truth-table']"), {});
        driver.window().copyPanel(Panel::TruthTable);
        QCOMPARE(driver.snapshot().score().loss, 5.0);
        QVERIFY(!QGuiApplication::clipboard()->image().isNull());
    }

    void anEndlessSolutionCanBeCancelled()
    {
        const WindowDriver driver;
        driver.window().showFile(largePage("task = {kind = 'reach-loss', loss = 0, solution = "
                                           "{epochs = 100000, rate = 1e-9}}"),
                                 {});
        QTimer timer;
        connect(&timer, &QTimer::timeout, [] {
            if (auto *dialog = qobject_cast<QProgressDialog *>(QApplication::activeModalWidget()))
                QTest::keyClick(dialog, Qt::Key_Escape);
        });
        timer.start(10);
        driver.click("solution");
        QCOMPARE(driver.text("refusal"), "Cancelled.");
        QVERIFY(driver.experiment().work().isUntouched());
    }

    void aBatchIsAbandonedBetweenTwoTiles()
    {
        Run run(largePage({}).lesson.pages[0].variants[0].setup);
        run.seek({});
        int polls = 0;
        const auto stopAtOnce = [&polls] {
            ++polls;
            throw Cancelled();
        };
        QCOMPARE(errorOf([&] { seekCancellably(run, {1}, stopAtOnce); }), "Cancelled.");
        QCOMPARE(polls, 1);
        QVERIFY(run.setup() == run.start());
    }
};

QTEST_MAIN(LargeSetupTest)
#include "largesetuptest.moc"
