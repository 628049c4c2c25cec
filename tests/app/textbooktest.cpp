// Follows a textbook through the Conventions controls of the sandbox and the editor.
#include "lessons/files/plab/lessonfile.h"
#include "tests/support/checks.h"
#include "tests/support/windowdriver.h"

#include <QComboBox>

using namespace plab;
using namespace plab::testing;

namespace {

void choose(const WindowDriver &driver, const QString &convention, int option)
{
    auto &box = driver.find<QComboBox>("convention-" + convention);
    if (!box.isVisible())
        throw std::runtime_error("Not on show: " + convention.toStdString());
    box.setCurrentIndex(option);
    emit box.activated(option);
}

void openPerceptron(const WindowDriver &driver, const QByteArray &keys)
{
    QFile file(driver.path("book.plab"));
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write("format = 2\n[[page]]\n"
               "data = {inputs = [[3, 3], [4, 3], [1, 1]], targets = [[1], [1], [-1]]}\n"
               "layer = [{activation = 'sign', weights = [[-2, 0, 0]]}]\n"
               "training = {rule = 'perceptron', rate = 1}\n"
               + keys);
    file.close();
    driver.open(file.fileName());
}

} // namespace

class TextbookTest : public QObject
{
    Q_OBJECT

private slots:
    void aTypedThresholdIsSavedAsItsBias()
    {
        const WindowDriver driver;
        openPerceptron(driver, {});
        driver.trigger("edit-lesson");
        driver.openTab(WindowDriver::Lesson);
        choose(driver, "threshold", 1);
        QCOMPARE(driver.column("weights", 1), QStringList{"2"});
        driver.enterCell("weights", 0, 1, "0.5");
        driver.click("take-start");
        driver.saveAs(driver.path("saved.plab"));
        const Lesson saved = loadWorkbook(driver.path("saved.plab")).lesson;
        QVERIFY(saved.notation.threshold);
        QCOMPARE(saved.pages[0].variants[0].setup.network.rows(0), (Rows{{-0.5, 0, 0}}));
    }

    void theEditorSetsTheRate()
    {
        const WindowDriver driver;
        openPerceptron(driver, {});
        driver.trigger("edit-lesson");
        driver.openTab(WindowDriver::SetupTab);
        driver.click("setup-training");
        driver.enter("learning-rate", "0.25");
        QCOMPARE(driver.experiment().page().variants[0].setup.training.rate, 0.25);
    }

    void aSolutionAndItsLocksFollowARemovedBias()
    {
        const WindowDriver driver;
        openPerceptron(driver, "lock_weights = [[1, 1, 0]]\n"
                               "task = {kind = 'set-weights', solution.weights = [[[-2, 1, 4]]]}");
        driver.trigger("edit-lesson");
        driver.openTab(WindowDriver::Lesson);
        choose(driver, "output-bias", 2);
        QCOMPARE(driver.refusal(), QString());
        driver.enterCell("weights", 0, 1, "1");
        driver.enterCell("weights", 0, 2, "4");
        QCOMPARE(driver.snapshot().network().rows(0), (Rows{{1, 4}}));
        QVERIFY(driver.isSolved());
    }

    // Li Hang's example 2.1 ends on b = −3 and w = (1, 1).
    void theSandboxFollowsLiHang()
    {
        const WindowDriver driver;
        openPerceptron(driver, {});
        driver.enterCell("weights", 0, 1, "0");
        driver.trigger("open-in-sandbox");
        driver.click("more-conventions");
        choose(driver, "update", 1);
        driver.typeInto("convention-margin", "-1");
        driver.press(Qt::Key_Return);
        VERIFY_CONTAINS(driver.refusal(), "negative");
        driver.typeInto("convention-margin", "0");
        driver.press(Qt::Key_Return);
        VERIFY_CONTAINS(driver.text("convention-formulas"), "≤ 0");
        Run run = driver.snapshot().run();
        run.seek({10});
        QCOMPARE(run.setup().network.rows(0), (Rows{{-3, 1, 1}}));

        choose(driver, "threshold", 1);
        QVERIFY(driver.experiment().readout().notation.threshold);
        driver.window().undoGroup().undo();
        QVERIFY(!driver.experiment().readout().notation.threshold);
    }
};

QTEST_MAIN(TextbookTest)
#include "textbooktest.moc"
