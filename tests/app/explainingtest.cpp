#include "lessons/base/markup.h"
#include "lessons/files/course.h"
#include "lessons/page/presenter.h"
#include "lessons/page/richtext.h"
#include "lessons/widgets/figureview.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/labelcheck.h"
#include "tests/support/windowdriver.h"

#include <QImageReader>
#include <QLineEdit>
#include <QListWidget>
#include <QTest>
#include <QWheelEvent>

using namespace plab;
using namespace plab::testing;

namespace {

using Driver = WindowDriver;

const QByteArray kXor = R"(
data = {inputs = [[-1, -1], [-1, 1], [1, -1], [1, 1]], targets = [[-1], [1], [1], [-1]]}
layer = [{activation = "sign", at_zero = "low", weights = [[0, 0, 0]]}]
training = {rule = "perceptron", rate = 0.5}
)";

// With x = 2, the hidden sum is 0 and h = 0.5. The linear outputs are 1.5 and −1, for targets of 1
// and 0.
const QByteArray kFork = R"(
data = {inputs = [[2]], targets = [[1, 0]]}
layer = [{activation = "sigmoid", weights = [[-2, 1]]}, {activation = "linear", weights = [[0, 3], [0, -2]]}]
training = {rule = "backprop"}
)";

void show(const Driver &driver, const QByteArray &page)
{
    driver.window().showFile(pageFrom(page), {});
    QCoreApplication::processEvents();
}

FigureView &viewOf(const Driver &driver, const QString &panel)
{
    return driver.find<FigureView>({}, &driver.find(panel));
}

FigureDescription described(const FigureView &view)
{
    FigureDescription description;
    Scene scene = view.scene();
    scene.description = &description;
    QImage nowhere(1, 1, QImage::Format_RGB32);
    QPainter painter(&nowhere);
    view.figure().paint(painter, view.rect(), scene);
    return description;
}

QPoint stopNamed(const FigureView &view, const QString &name)
{
    for (const FigureDescription::Stop &stop : described(view).stops) {
        if (markup::toPlain(stop.name).startsWith(name))
            return stop.place.toPoint();
    }
    throw std::runtime_error("No stop named " + name.toStdString());
}

void drag(QWidget &widget, QPoint from, QPoint to)
{
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, Qt::LeftButton,
                     {});
    QCoreApplication::sendEvent(&widget, &move);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
}

// Whether the ring's red crosses the way from the row's point to its left or right.
bool hasRing(const FigureView &plane, Point point)
{
    QImage image(plane.size(), QImage::Format_RGB32);
    QPainter painter(&image);
    plane.figure().paint(painter, plane.rect(), plane.scene());
    const QPoint centre = described(plane).viewport.value_or(Viewport()).map(point).toPoint();
    for (int step = -20; step < 20; ++step) {
        if (image.pixelColor(centre + QPoint(step, 0)) == Style::light().wrong)
            return true;
    }
    return false;
}

} // namespace

class ExplainingTest : public QObject
{
    Q_OBJECT

private slots:
    // Worked by hand: only the very first row is right, and the weights go round four values.
    void wordsTableAndFigureAgreeAtEveryStep()
    {
        const Driver driver;
        show(driver, "panels = ['input-plane', 'truth-table', 'network', 'trace']" + kXor);
        const std::vector<Point> points{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
        const QStringList weights{"(0, 0, 0)", "(1, −1, 1)", "(2, 0, 0)", "(1, −1, −1)"};
        const QStringList guesses{"1", "−1", "−1", "1"};
        for (int step = 0; step < 8; ++step) {
            driver.click("step");
            const int row = step % 4;
            const QString verdict = step == 0 ? "right" : "wrong";
            const QString guess = step == 0 ? "−1" : guesses[row];
            VERIFY_CONTAINS(
                driver.text("narration"),
                QString("Epoch %1, row %2: %3.").arg(step / 4 + 1).arg(row + 1).arg(verdict));
            VERIFY_CONTAINS(driver.text("narration"), "so y = " + guess + u'.');
            QCOMPARE(driver.column("truth-table", 3)[row], guess);
            QCOMPARE(driver.column("truth-table", 5)[row], step == 0 ? "✓" : "✗");
            QCOMPARE(driver.column("trace", 4)[step], guess);
            QCOMPARE(driver.column("trace", 8)[step], weights[row]);
            VERIFY_CONTAINS(viewOf(driver, "network").description(), "The guess is " + verdict);

            const QString plane = viewOf(driver, "input-plane").description();
            VERIFY_CONTAINS(
                plane, QString("Row %1 was guessed as %2: %3.").arg(row + 1).arg(guess, verdict));
            QCOMPARE(plane.contains("The old line runs"), step > 0 && row % 2 == 0);
            QCOMPARE(plane.contains("The new line runs"), row % 2 == 1);
            for (int other = 0; other < 4; ++other)
                QCOMPARE(hasRing(viewOf(driver, "input-plane"), points[other]),
                         step > 0 && other == row);
        }
    }

    void theTraceBracketsARepeatAndLeadsToItsLines()
    {
        const Driver driver;
        show(driver, "panels = ['trace']" + kXor);
        CellGrid &grid = driver.grid("trace");
        driver.click("step", 4);
        QVERIFY(grid.cells().cell(0, 9).bracket == Cell::Bracket::None);
        driver.click("step", 2);
        QVERIFY(grid.cells().cell(0, 9).bracket == Cell::Bracket::Top);
        QVERIFY(grid.cells().cell(4, 9).bracket == Cell::Bracket::Bottom);

        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {},
                          grid.visualRect(grid.cells().index(1, 3)).center());
        QVERIFY(driver.snapshot().run().position() == (Position{0, 2}));
        driver.press(Qt::Key_Down);
        driver.press(Qt::Key_Return);
        QVERIFY(driver.snapshot().run().position() == (Position{0, 3}));
        QCOMPARE(grid.cells().rowCount(), 6);
    }

    void aFastRunIsToldCalmly()
    {
        const Driver driver;
        show(driver, "speed = 100\ndata = {preset = 'xor'}\nlayer = [{activation = 'step', neurons "
                     "= 1}]\ntraining = {rule = 'perceptron'}");
        driver.click("play");
        QTRY_VERIFY(driver.snapshot().run().position().row > 3);
        QVERIFY2(!driver.text("narration").contains("Guess"),
                 qUtf8Printable(driver.text("narration")));
        driver.click("play");
        VERIFY_CONTAINS(driver.text("narration"), "Guess");
    }

    void aWeightIsTypedOnItsLink()
    {
        const Driver driver;
        show(driver, "panels = ['network']\nlock_weights = [[2, 1, 0]]" + kFork);
        FigureView &diagram = viewOf(driver, "network");
        QTest::mouseClick(&diagram, Qt::LeftButton, {}, stopNamed(diagram, "weight from x to h₁"));
        driver.type("-0,25");
        driver.press(Qt::Key_Tab);
        driver.type("x");
        driver.press(Qt::Key_Return);
        QVERIFY(!driver.refusal().isEmpty());
        driver.press(Qt::Key_Backspace);
        driver.type("1/2");
        // A command takes in what is still being typed.
        driver.window().runCommand([] {});
        QCOMPARE(driver.snapshot().network().rows(0), (Rows{{-2, -0.25}}));
        QCOMPARE(driver.snapshot().network().rows(1), (Rows{{0, 0.5}, {0, -2}}));

        QTest::mouseDClick(&diagram, Qt::LeftButton, {}, stopNamed(diagram, "bias of y₁"));
        VERIFY_CONTAINS(driver.refusal(), "locked");
    }

    void theDiagramsOptionsLeaveNoLabelOnAnother()
    {
        const Driver driver;
        show(driver, "panels = ['network']\npace = 'neuron'\npanel.network = {arrows = true, "
                     "bias_node = true, names = true}"
                         + kFork);
        for (int beat = 0; beat < 7; ++beat) {
            driver.click("step");
            QCOMPARE(labelFaults(driver.window()).join(u'\n'), QString());
        }
    }

    // The weight from h to the first output has the slope 0.5 × 0.5.
    void theLastStepOfAWalkShowsTheUpdate()
    {
        const Driver driver;
        show(driver, "panels = ['arithmetic']\npace = 'neuron'" + kFork);
        driver.click("step", 7);
        VERIFY_CONTAINS(
            markup::toPlain(described(viewOf(driver, "arithmetic")).sentences.join(u'\n')),
            "3 − 0.1 × 0.25 = 2.975");
    }

    void aSlideShowsItsFormulasAndObeysAnyClicker()
    {
        const Lesson lesson = pageFrom("clicks = 1\ntext = '$$\\frac{a}{b}$$ "
                                       + QByteArray(60, 'x').replace("x", "word ") + "'" + kXor)
                                  .lesson;
        const QPointer presenter = new Presenter(lesson, 0, {}, nullptr);
        presenter->resize(1366, 768);
        presenter->show();
        VERIFY_CONTAINS(presenter->findChild<RichText *>("caption")->plainText(), "a/b");
        QTest::keyClick(presenter, Qt::Key_Space);
        QCOMPARE(presenter->experiment().snapshot()->run().position().row, 1);
        delete presenter;
    }

    // 2 × 0.25 × (3 × 1 × 0.5 + (−2) × 1 × (−1)) = 1.75
    void theChainMultipliesAlongAndAddsAcrossItsPaths()
    {
        const Driver driver;
        show(driver, "panels = ['chain']" + kFork);
        FigureView &chain = viewOf(driver, "chain");
        const auto said = [&chain] {
            return markup::toPlain(described(chain).sentences.join(u'\n'));
        };
        VERIFY_CONTAINS(said(), "∂L/∂w₁ = 2 × 0.25 × (3 × 1 × 0.5 + (−2) × 1 × (−1)) = 1.75");
        VERIFY_CONTAINS(said(), "L is 0.625, and the nudge moves it by +0.175.");
        QCOMPARE(labelFaults(driver.window()).join(u'\n'), QString());

        const QPoint dot = stopNamed(chain, "The nudge");
        drag(chain, dot, dot - QPoint(500, 0));
        VERIFY_CONTAINS(said(), "L is 0.625, and the nudge moves it by −0.875.");
        QCOMPARE(driver.snapshot().network().rows(0), (Rows{{-2, 1}}));
    }

    void theSurfaceTurnsAndLiftsTheRows()
    {
        const Driver driver;
        show(driver, R"(panels = ['surface']
panel.surface = {lift = true}
data = {inputs = [[-1, 2], [3, 1]], targets = [[-1], [1]], features = ['x1', 'x2', 'x1*x2']}
layer = [{activation = 'sign', weights = [[0, 0, 0, 1]]}])");
        FigureView &surface = viewOf(driver, "surface");
        VERIFY_CONTAINS(surface.description(), "Row 1 at (−1, 2) has the height −2.");
        const QImage before = surface.grab().toImage();
        drag(surface, {20, 20}, {80, 45});
        QCOMPARE(driver.snapshot().view().turn, 0.0);
        QCOMPARE(driver.snapshot().view().tilt, 38.0);
        QVERIFY(surface.grab().toImage() != before);
        driver.click("restore-view");
        QVERIFY(driver.snapshot().view() == View() && driver.find("restore-view").isHidden());
    }

    void aPlotZoomsPansAndIsRestored()
    {
        const Driver driver;
        show(driver, "panels = ['input-plane']" + kXor);
        FigureView &plane = viewOf(driver, "input-plane");
        const auto viewport = [&plane] { return described(plane).viewport.value_or(Viewport()); };
        const Box whole = viewport().box;
        const QPointF corner = viewport().map(1, 1);
        QWheelEvent wheel(corner, plane.mapToGlobal(corner), {}, {0, 120}, Qt::NoButton, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&plane, &wheel);
        // The point under the pointer stays, and the rest comes 1.2 times closer to it.
        // The numbers on the axes may take a few pixels more than before.
        VERIFY_NEAR(viewport().box.x.low, 1 - 3 / 1.2, 0.03);
        VERIFY_NEAR(viewport().box.y.high, 1 + 1 / 1.2, 0.03);

        plane.description();
        drag(plane, viewport().map(0.5, 0).toPoint(), viewport().map(0, 0).toPoint());
        VERIFY_NEAR(viewport().box.x.low, -1.0, 0.04);
        driver.click("restore-view");
        QVERIFY(viewport().box == whole && driver.find("restore-view").isHidden());

        plane.setFocus();
        driver.press(Qt::Key_Minus);
        VERIFY_NEAR(viewport().box.x.length(), 4.8, 1e-9);
        driver.press(Qt::Key_0);
        QVERIFY(viewport().box == whole);
    }

    void theSandboxIsHandled()
    {
        const Driver driver;
        driver.goTo("sandbox", "sandbox");
        QCoreApplication::processEvents();
        FigureView &plane = viewOf(driver, "input-plane");
        QVERIFY(described(plane).viewport.value_or(Viewport()).area.width() >= 400);
        QVERIFY(!plane.description().contains("The line of"));

        FigureView &diagram = viewOf(driver, "network");
        for (const char *button :
             {"Add a neuron to layer 1", "Add a layer", "Remove a neuron from layer 2"}) {
            diagram.description();
            QTest::mouseClick(&diagram, Qt::LeftButton, {}, stopNamed(diagram, button));
        }
        QCOMPARE(driver.snapshot().network().inputsOf(1), 5);
        QCOMPARE(driver.snapshot().network().inputsOf(2), 4);
        // Every layer has its buttons, and they stay put as its neurons go.
        const QPoint fewer = stopNamed(diagram, "Remove a neuron from layer 2");
        for (int click = 0; click < 2; ++click) {
            diagram.description();
            QTest::mouseClick(&diagram, Qt::LeftButton, {},
                              stopNamed(diagram, "Remove a neuron from layer 1"));
            QCoreApplication::processEvents();
        }
        QCOMPARE(driver.snapshot().network().inputsOf(1), 3);
        QCOMPARE(stopNamed(diagram, "Remove a neuron from layer 2").y(), fewer.y());
        driver.experiment().setFocus({.neuron = NeuronId{1, 2}, .showsMap = true});
        VERIFY_CONTAINS(markup::toPlain(described(plane).sentences.join(u' ')),
                        "Shaded by the output of h₃⁽²⁾");

        auto &sets = driver.find<QListWidget>("data-set");
        QTest::mouseClick(sets.viewport(), Qt::LeftButton, {},
                          sets.visualItemRect(sets.findItems("Spiral", {}).value(0)).center());
        QTRY_COMPARE(driver.snapshot().data().source().recipe.value_or(Recipe()).preset,
                     Preset::Spiral);
    }

    void twoVariantsRunInStepAndKeepTheirOwnEdits()
    {
        const Driver driver;
        show(driver, "panels = ['weights']\ncompare = 2\nvariant = [{title = 'a'}, {title = 'b', "
                     "training = {rule = "
                     "'perceptron', rate = 5}}]"
                         + kXor);
        const QList<CellGrid *> grids = driver.window().findChildren<CellGrid *>();
        QCOMPARE(grids.size(), 2);
        const auto biasOf = [&grids](int side) {
            return grids[side]->cells().cell(0, 1).value.value_or(-99);
        };
        driver.click("step", 3);
        QTRY_COMPARE(biasOf(1), 20.0);
        QCOMPARE(biasOf(0), 2.0);
        driver.window().undoGroup().undo();
        QTRY_COMPARE(biasOf(1), 0.0);

        QVERIFY(grids[1]->commitText(grids[1]->cells().index(0, 1), "7"));
        const Work &work = driver.window().document().work(0);
        QVERIFY(work.variant == 0 && biasOf(0) == 0);
        QCOMPARE(work.runs.at(1)->setup().network.rows(0), (Rows{{7, 0, 0}}));
    }

    void aFormulaInProseIsLiveAndKnowsItsNeuron()
    {
        const Driver driver;
        show(driver, R"(text = '$h_1 = \frac{{output.1.1}}{rate}$ for $5, `$x$`')" + kFork);
        QCOMPARE(driver.text("text"), "h₁ = 0.5/rate for $5, $x$");
        auto &text = driver.find<RichText>("text");
        VERIFY_CONTAINS(text.spokenText(), "h 1 equals 0.5 over r a t e");
        driver.enterCell("weights", 0, 1, "1000");
        VERIFY_CONTAINS(driver.text("text"), "h₁ = 1/rate");

        text.grab();
        QMouseEvent move(QEvent::MouseMove, QPointF(5, 12), QPointF(), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(text.viewport(), &move);
        QVERIFY(driver.experiment().focus().neuron == (NeuronId{0, 0}));
    }

    void theNewExportsHoldWhatTheyShould()
    {
        const Program program;
        const QString lesson = program.write("xor.plab", "format = 2\n[[page]]" + kXor);
        program.run({"export", lesson, "--steps", "2", "--panel", "trace", "-o", "trace.csv"});
        QCOMPARE(contentsOf(program.path("trace.csv")).mid(3),
                 "epoch,row,x1,x2,sum,output,target,error,change_b,change_w1,change_w2,b,w1,w2\r\n"
                 "1,1,-1,-1,0,-1,-1,0,0,0,0,0,0,0\r\n1,2,-1,1,0,-1,1,2,1,-1,1,1,-1,1\r\n");

        // The loss is ½ (0.5² + 1²), and the hidden weight moves by 0.1 × 1.75.
        const QString fork = program.write("fork.plab", "format = 2\n[[page]]" + kFork);
        program.run({"export", fork, "--epochs", "1", "--panel", "trace", "-o", "fork.csv"});
        VERIFY_CONTAINS(contentsOf(program.path("fork.csv")), "1,1,0.625,-2.0875,0.825,");

        program.run(
            {"export", lesson, "--from-step", "1", "--to-step", "8", "--grid", "-o", "grid.pdf"});
        QCOMPARE(program.pdfText("grid.pdf").count("guessed low"), 1);
        program.run(
            {"export", lesson, "--steps", "1", "--panel", "input-plane,weights", "-o", "one.pdf"});
        const QString one = program.pdfText("one.pdf");
        QVERIFY2(one.contains("bias") && one.contains("guessed low")
                     && !one.contains(QRegularExpression("wrong|boundary|high")),
                 qUtf8Printable(one));
        program.run({"export", lesson, "--hide", "legend", "--serif", "-o", "bare.pdf"});
        QVERIFY(!program.pdfText("bare.pdf").contains("output")
                && !contentsOf(program.path("bare.pdf")).contains("Lato"));

        program.run({"export", lesson, "--to-step", "3", "--width", "203", "--pause", "200",
                     "--transparent", "-o", "run.gif"});
        QImageReader gif(program.path("run.gif"));
        QCOMPARE(gif.imageCount(), 4);
        QCOMPARE(gif.loopCount(), -1);
        const QImage first = gif.read();
        QVERIFY(first.width() == 203 && first.pixelColor(0, 0) == Qt::white);
        // The figure changes, and its legend stands still.
        const QImage second = gif.read();
        const QImage third = gif.read();
        const QRect legend(0, first.height() - 12, first.width(), 12);
        QVERIFY(second != first && third.copy(legend) == first.copy(legend));
    }
};

QTEST_MAIN(ExplainingTest)
#include "explainingtest.moc"
