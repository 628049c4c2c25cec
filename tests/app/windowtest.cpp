#include "app/window/filecommands.h"
#include "lessons/base/backgroundjob.h"
#include "lessons/files/diskfile.h"
#include "lessons/widgets/figureview.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/windowdriver.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QScrollBar>
#include <QSlider>

using namespace plab;
using namespace plab::testing;

namespace {

using Driver = WindowDriver;

// In the weight table of a 2-2-1 network, and its truth table.
constexpr int kOutputRow = 3;
constexpr int kOutputColumn = 5;

Rows outputWeights(const Driver &driver)
{
    const Network &network = driver.snapshot().network();
    return network.rows(network.depth() - 1);
}

void paste(const Driver &driver, const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    driver.press(Qt::Key_V, Qt::ControlModifier);
}

void drag(QWidget &widget, QPoint from, QPoint to)
{
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    for (const QPoint point : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton,
                         Qt::LeftButton, {});
        QCoreApplication::sendEvent(&widget, &move);
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
}

void chooseSpeed(const Driver &driver, Qt::Key key)
{
    QTest::keyClick(&driver.find("speed"), key);
}

} // namespace

class WindowTest : public QObject
{
    Q_OBJECT

private slots:
    void aStudentStartsOnTheFirstPageAndMovesOn()
    {
        const Driver driver;
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(driver.experiment().page().id, "add-and-decide");
        driver.click("next", driver.window().document().pageCount());
        QCOMPARE(driver.window().document().lesson().id, "perceptron");
        driver.click("back");
        QCOMPARE(driver.experiment().page().id, "recap");
        const auto &list = driver.find<QListWidget>("course");
        QTest::mouseClick(
            list.viewport(), Qt::LeftButton, {},
            list.visualItemRect(list.findItems("The perceptron meets XOR", Qt::MatchExactly)[0])
                .center());
        QCOMPARE(driver.window().document().lesson().id, "xor-fails");
    }

    void thePerceptronFailsRowByRow()
    {
        Driver driver;
        driver.goTo("xor-fails", "row-by-row");
        driver.click("skip");
        driver.click("step", 3);
        QCOMPARE(driver.text("narration"), "Epoch 1, row 2: wrong. Guess: z = 0 + 0 × (−1) + 0 × 1 "
                                           "= 0, so y = −1. The target is 1.");
        QCOMPARE(driver.column("weights", 2), QStringList{"0"});
        driver.click("step");
        QCOMPARE(driver.column("weights", 2), QStringList{"0 → −1"});
        VERIFY_CONTAINS(driver.text("narration"), "(0, 0, 0) + 0.5 × 2 × (1, −1, 1) = (1, −1, 1)");
        driver.click("step-back");
        QCOMPARE(outputWeights(driver), (Rows{{0, 0, 0}}));

        driver.click("next");
        driver.click("epoch");
        VERIFY_CONTAINS(driver.text("narration"), "ends with 3 mistakes");
        chooseSpeed(driver, Qt::Key_End);
        driver.click("play");
        driver.waitUntilStill();
        QVERIFY(!driver.text("narration").contains("cycle"));
        driver.click("skip");
        VERIFY_CONTAINS(driver.text("narration"),
                        "A cycle: epoch 2 ended on the weights that epoch 2 began with");
        const QScrollBar &bar = *driver.grid("trace").verticalScrollBar();
        QVERIFY(bar.maximum() > 0 && bar.value() == bar.maximum());
        QCOMPARE(driver.column("trace", 6).mid(4), (QStringList{"−2 ✗", "2 ✗", "2 ✗", "−2 ✗"}));
        driver.click("reset");
        QVERIFY(driver.snapshot().run().furthest() == Position{});
    }

    void theLineFollowsDragsAndSliders()
    {
        Driver driver;
        driver.goTo("xor-fails", "draw-it");
        auto &plane = driver.find<FigureView>({}, &driver.find("input-plane"));
        plane.repaint();
        QPoint onLine(0, plane.height() / 2);
        while (onLine.x() < plane.width() && !std::as_const(plane).figure().focusAt(onLine).neuron)
            onLine.rx() += 1;
        drag(plane, onLine, onLine + QPoint(40, 0));
        QVERIFY(outputWeights(driver)[0][0] < -0.2 && outputWeights(driver)[0][1] == 1);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(outputWeights(driver), (Rows{{0, 1, 0}}));
        QTest::keyClick(&driver.find("rotation"), Qt::Key_PageUp);
        QTest::keyClick(&driver.find("position"), Qt::Key_PageUp);
        QCOMPARE(outputWeights(driver), (Rows{{-0.5, 0.71, 0.71}}));
        driver.find<QSlider>("position").setValue(30);
        QVERIFY(driver.isSolved());
        VERIFY_CONTAINS(driver.text("text"), "Your score is 3 of 4");
    }

    void aTeacherEditsUndoesSavesAndReopens()
    {
        Driver driver;
        driver.goTo("two-layer", "break-it");
        driver.click("skip");
        driver.selectCell("weights", kOutputRow, 2);
        paste(driver, "[3, 1, -1]'");
        QCOMPARE(driver.column("truth-table", kOutputColumn), (QStringList{"1", "1", "1", "1"}));
        VERIFY_CONTAINS(driver.text("narration"), "2 of 4 right");
        QVERIFY(driver.experiment().outcome(1).status == Outcome::Status::Solved);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.column("truth-table", kOutputColumn), (QStringList{"−1", "1", "1", "−1"}));
        driver.press(Qt::Key_Y, Qt::ControlModifier);
        driver.enterCell("weights", 0, 1, "−1/3");

        const QString path = driver.path("mine.plab");
        Driver::withDialogs([&] { driver.trigger("save"); }, {Driver::chooseFile(path)});
        driver.enterCell("truth-table", 0, 6, "1");
        QVERIFY(driver.window().isWindowModified());
        Driver::withDialogs([&] { driver.window().close(); },
                            {Driver::answer(QMessageBox::Cancel)});
        QVERIFY(driver.window().isVisible());
        Driver::withDialogs([&] { driver.window().close(); }, {Driver::answer(QMessageBox::Save)});

        driver.restart();
        emit driver.find<QMenu>("file-menu").aboutToShow();
        driver.find<QMenu>("recent").actions().value(0)->trigger();
        QCOMPARE(driver.window().document().path(), path);
        QCOMPARE(driver.experiment().page().id, "break-it");
        QCOMPARE(outputWeights(driver), (Rows{{3, 1, -1}}));
        QVERIFY(driver.snapshot().network().weights()[0] == -1.0 / 3);
        QCOMPARE(driver.snapshot().score().correct, 3);
    }

    void cellsRefuseNudgeAndCopy()
    {
        Driver driver;
        driver.goTo("two-layer", "mend-it");
        driver.enterCell("weights", kOutputRow, 1, "three");
        VERIFY_CONTAINS(driver.text("refusal"), "“three” is not a number");
        QCOMPARE(outputWeights(driver)[0][0], 3.0);

        driver.enterCell("weights", kOutputRow, 1, "0,35891648");
        driver.press(Qt::Key_Left);
        driver.press(Qt::Key_F2);
        QCOMPARE(qobject_cast<QLineEdit *>(QApplication::focusWidget())->text(), "0.35891648");
        driver.press(Qt::Key_Up);
        driver.press(Qt::Key_Escape);
        driver.press(Qt::Key_Up, Qt::ControlModifier);
        QVERIFY(outputWeights(driver)[0][0] == 0.55891648);
        CellGrid &grid = driver.grid("weights");
        const QPoint cell = grid.visualRect(grid.currentIndex()).center();
        drag(*grid.viewport(), cell, cell + QPoint(0, 25));
        QVERIFY(outputWeights(driver)[0][0] == 0.05891648);
        driver.trigger("decimals-1");
        driver.enterCell("weights", 0, 1, "1e-3");
        QCOMPARE(driver.column("weights", 1), (QStringList{"1×10⁻³", "0.5", "bias", "0.1"}));

        driver.selectCell("weights", 0, 1);
        paste(driver, "1\t2\t3\n4\t5\t6\n7\t8\t9,5\n");
        driver.press(Qt::Key_A, Qt::ControlModifier);
        driver.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "1\t2\t3\n4\t5\t6\n7\t8\t9.5");
        paste(driver, "[1 2 3 4]");
        VERIFY_CONTAINS(driver.text("refusal"), "does not fit");
        driver.trigger("restore");
        QCOMPARE(outputWeights(driver), (Rows{{3, 1, -1}}));
    }

    void theSigmoidNetworkLearnsThroughAnEdit()
    {
        Driver driver;
        driver.goTo("sigmoid-xor", "learn");
        chooseSpeed(driver, Qt::Key_End);
        driver.click("play");
        driver.waitUntilStill();
        QVERIFY(driver.isSolved() && driver.snapshot().run().position() == Position{500});
        const Network learned = driver.snapshot().network();
        auto &timeline = driver.find<QSlider>("timeline");
        timeline.setValue(100);
        driver.waitUntilStill();
        VERIFY_CONTAINS(driver.text("narration"), "Epoch 100: These weights");
        timeline.setValue(500);
        driver.waitUntilStill();
        QVERIFY(driver.snapshot().network() == learned);

        driver.enterCell("weights", kOutputRow, 2, "0");
        QVERIFY(driver.snapshot().score().loss > 1);
        driver.click("epoch", 3);
        const State state = driver.snapshot().run().state();
        Driver::withDialogs([&] { driver.trigger("save-as"); },
                            {Driver::chooseFile(driver.path("run.plab"))});
        driver.restart();
        Driver::withDialogs([&] { driver.trigger("open"); },
                            {Driver::chooseFile(driver.path("run.plab"))});
        QVERIFY(driver.snapshot().run().state() == state);
    }

    void anEditWhilePlayingIsNotOverwritten()
    {
        Driver driver;
        driver.goTo("sigmoid-xor", "learn");
        chooseSpeed(driver, Qt::Key_End);
        driver.click("play");
        driver.waitUntilStill();
        driver.click("play");
        QTRY_VERIFY(driver.snapshot().run().position() > Position{501});
        driver.selectCell("weights", kOutputRow, 1);
        paste(driver, "1e308");
        workerThreads()->waitForDone();
        QTest::qWait(50);
        QCOMPARE(outputWeights(driver)[0][0], 1e308);
        driver.window().grab();
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        driver.click("epoch");
        QCOMPARE(driver.snapshot().score().correct, 4);
    }

    void theExportDialogSavesCopiesAndRemembers()
    {
        Driver driver;
        driver.goTo("two-layer", "three-lines");
        const auto openDialog = [&] {
            QTest::mouseClick(&driver.find("export", &driver.find("input-plane")), Qt::LeftButton);
            QCoreApplication::processEvents();
        };
        const auto saveAs = [&](int format) {
            return [&driver, format](QDialog &dialog) {
                driver.find<QComboBox>("format", &dialog).setCurrentIndex(format);
                driver.find<QDoubleSpinBox>("width", &dialog).setValue(640);
                driver.find<QCheckBox>("hide-shading", &dialog).setChecked(true);
                QTest::mouseClick(&driver.find("save", &dialog), Qt::LeftButton);
            };
        };
        Driver::withDialogs(openDialog, {saveAs(0), Driver::chooseFile(driver.path("plot"))});
        Driver::withDialogs(openDialog, {saveAs(1), Driver::chooseFile(driver.path("plot"))});
        Driver::withDialogs(openDialog, {saveAs(2), Driver::chooseFile(driver.path("plot"))});
        VERIFY_CONTAINS(contentsOf(driver.path("plot.svg")), "> and </tspan>");
        QVERIFY(contentsOf(driver.path("plot.pdf")).startsWith("%PDF"));

        // Neither the theme, the window's size nor the pointer reaches the picture.
        driver.trigger("dark");
        driver.window().resize(1900, 1000);
        QCoreApplication::processEvents();
        driver.experiment().setFocus({.row = 1});
        Driver::withDialogs(openDialog, {[&](QDialog &dialog) {
                                QTest::mouseClick(&driver.find("copy", &dialog), Qt::LeftButton);
                            }});
        QCOMPARE(QGuiApplication::clipboard()->image().width(), 640);
        QCOMPARE(QGuiApplication::clipboard()->image(), QImage(driver.path("plot.png")));
    }

    void aFailedOpenOrSaveLosesNothing()
    {
        Driver driver;
        QVERIFY(QDir().mkdir(driver.path("stick")));
        Driver::withDialogs([&] { driver.trigger("save"); },
                            {Driver::chooseFile(driver.path("stick/mine.plab"))});
        driver.click("next");
        driver.enterCell("weights", 0, 1, "7");
        QVERIFY(QDir(driver.path("stick")).removeRecursively());
        QString message;
        Driver::withDialogs(
            [&] { driver.window().close(); },
            {Driver::answer(QMessageBox::Save), Driver::answer(QMessageBox::Ok, &message)});
        VERIFY_CONTAINS(message, "mine.plab cannot be written");
        QVERIFY(driver.window().isVisible() && driver.window().isWindowModified());

        writeFile(driver.path("new.plab"), "format = 7");
        Driver::withDialogs([&] { driver.trigger("open"); },
                            {Driver::chooseFile(driver.path("new.plab")),
                             Driver::answer(QMessageBox::Discard),
                             Driver::answer(QMessageBox::Ok, &message)});
        VERIFY_CONTAINS(message, "newer Perceptron Lab");
        QCOMPARE(outputWeights(driver)[0][0], 7.0);
    }
};

QTEST_MAIN(WindowTest)
#include "windowtest.moc"
