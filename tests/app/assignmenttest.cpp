// From a teacher's file to a student's marks, in the real window: the question and the attempt
// never mix, and what the student sees is what is marked.

#include "lessons/files/marks/marksheet.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/page/presenter.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/homework.h"
#include "tests/support/keyboard.h"
#include "tests/support/windowdriver.h"

#include <QComboBox>
#include <QMessageBox>

using namespace plab;
using namespace plab::testing;
using namespace plab::testing::homework;

namespace {

using Driver = WindowDriver;

const QByteArray kSetBias = QByteArray(kGate).replace(
    "\"classify-all\"", "'set-weights', solution = {weights = [[[3, 1, 1]]]}");

Rows startIn(const QString &path)
{
    return loadWorkbook(path).lesson.pages[0].variants[0].setup.network.rows(0);
}

// A student with their copy of these pages open.
struct Student : Driver
{
    explicit Student(const QByteArray &pages) : key(folder.write("key.plab", kHead + pages))
    {
        folder.run({"assign", key, "-o", "copy.plab"});
        open(folder.path("copy.plab"), "Ada");
    }

    bool isTicked() const { return experiment().work().answer(0).solved; }
    // Saves, opens the hand-in again, and marks it.
    MarkedHandIn handIn()
    {
        const QString file = folder.path(QString("ada-%1.plab").arg(++saves));
        saveAs(file);
        open(file);
        return markHandIn(loadWorkbook(key).lesson, loadWorkbook(file));
    }
    QString messageOf(const QString &action) const
    {
        QString message;
        withDialogs([&] { trigger(action); }, {answer(QMessageBox::Ok, &message)});
        return message;
    }

    Program folder;
    QString key;
    int saves = 0;
};

} // namespace

class AssignmentTest : public QObject
{
    Q_OBJECT

private slots:
    void aTeachersOwnSolutionIsNotHandedOut_data()
    {
        QTest::addColumn<bool>("isEditing");
        QTest::newRow("on the page") << false;
        QTest::newRow("beside the editor") << true;
    }

    void aTeachersOwnSolutionIsNotHandedOut()
    {
        QFETCH(bool, isEditing);
        const Program folder;
        const Driver driver;
        const QString own = folder.write("own.plab", kHead + kGate);
        driver.open(own);
        if (isEditing)
            driver.trigger("edit-lesson");
        driver.enterCell("weights", 0, 1, "-1.5");
        QVERIFY(driver.isSolved());
        if (isEditing) {
            driver.typeInto("page-text", "Lower the bias.");
            QVERIFY(driver.isSolved());
            driver.openTab(Driver::Task);
            driver.click("task-take-weights");
            QCOMPARE(driver.experiment().page().tasks[0].solution->weights.at(0),
                     (Rows{{-1.5, 1, 1}}));
            driver.enterCell("weights", 0, 1, "-1.5");
            driver.trigger("edit-lesson");
        }
        driver.trigger("save");
        Driver::withDialogs([&] { driver.trigger("save-for-students"); },
                            {Driver::chooseFile(folder.path("copy.plab"))});
        QCOMPARE(startIn(own), (Rows{{0.5, 1, 1}}));
        QCOMPARE(startIn(folder.path("copy.plab")), (Rows{{0.5, 1, 1}}));
        QVERIFY(!contentsOf(folder.path("copy.plab")).contains("-1.5"));
        driver.open(own);
        QVERIFY(driver.isSolved());
    }

    void takingTheStartIsOneStepThatCanBeUndone()
    {
        const Program folder;
        const Driver driver;
        const QString own = folder.write("own.plab", kHead + kGate);
        driver.open(own);
        driver.trigger("edit-lesson");
        QVERIFY(!driver.find("take-start").isVisible());
        driver.enterCell("weights", 0, 1, "7");
        QString remarks;
        Driver::withDialogs([&] { driver.trigger("save-for-students"); },
                            {Driver::answer(QMessageBox::Cancel, &remarks)});
        VERIFY_CONTAINS(remarks, "Page 1 (“Build AND”) starts from its own weights");

        driver.click("take-start");
        driver.trigger("save");
        QCOMPARE(startIn(own), (Rows{{7, 1, 1}}));
        driver.window().document().undoStack().undo();
        driver.trigger("save");
        QCOMPARE(startIn(own), (Rows{{0.5, 1, 1}}));
        QCOMPARE(driver.snapshot().network().rows(0), (Rows{{7, 1, 1}}));
    }

    void aSandboxIsItsOwnersToChange()
    {
        const Driver driver;
        driver.goTo("sandbox", "sandbox");
        driver.typeInto("learning-rate", "0.25");
        driver.press(Qt::Key_Return);
        driver.saveAs(driver.path("mine.plab"));
        QCOMPARE(
            loadWorkbook(driver.path("mine.plab")).lesson.pages[0].variants[0].setup.training.rate,
            0.25);
    }

    void aChangedTargetNeverBecomesTheQuestion()
    {
        Student student(QByteArray(kGate).replace("panels", "unlock = ['data']\npanels"));
        for (int row = 0; row < 3; ++row)
            student.enterCell("truth-table", row, 4, "1");
        QCOMPARE(student.snapshot().score().correct, 4);
        QCOMPARE(student.handIn().score, 0.0);
        VERIFY_CONTAINS(student.text("feedback"), "The data has been changed");
        QVERIFY(!student.isTicked());
        student.trigger("restore");
        QCOMPARE(student.column("truth-table", 4), (QStringList{"0", "0", "0", "1"}));
    }

    void whatTheTaskDoesNotAskForIsLocked()
    {
        Student student(kGate + kSum
                        + QByteArray(kSum).replace("\"sum\"", "'free'\nunlock = ['weights']"));
        student.enterCell("truth-table", 0, 4, "1");
        student.enterCell("weights", 0, 1, "3");
        QCOMPARE(student.column("truth-table", 4).front(), "0");
        QCOMPARE(student.column("weights", 1).front(), "3");
        student.click("next");
        student.enterCell("weights", 0, 1, "3");
        QCOMPARE(student.column("weights", 1).front(), "0.5");
        student.click("next");
        student.enterCell("weights", 0, 1, "3");
        VERIFY_CONTAINS(student.text("feedback"), "the question is about the original ones");
        student.typeInto("entry-1", "0.97");
        const MarkedHandIn marked = student.handIn();
        QCOMPARE(marked.marks[2].points, 1.0);
        QCOMPARE(marked.notes, QStringList());
    }

    void aBlankIsAboutTheQuestionInALessonToo()
    {
        const Program folder;
        const Driver driver;
        const QString key = folder.write("key.plab", kHead + kSum);
        driver.open(key);
        driver.typeInto("entry-1", "half");
        driver.click("check");
        VERIFY_CONTAINS(driver.refusal(), "“half” is not a number");
        QVERIFY(!driver.experiment().work().answer(0).submitted);
        driver.enterCell("weights", 0, 1, "-3");
        for (const auto &[entry, points] : {std::pair("0.5", 0.0), {"0.97", 1.0}}) {
            driver.typeInto("entry-1", entry);
            driver.click("check");
            QCOMPARE(driver.isSolved(), points == 1);
            QCOMPARE(
                markHandIn(loadWorkbook(key).lesson, driver.window().document().workbook()).score,
                points);
        }
    }

    void theAttemptThatEarnedATickIsMarked()
    {
        Student student(kGate + kBudget);
        student.enterCell("weights", 0, 1, "-1.5");
        student.enterCell("weights", 0, 1, "-0.5");
        student.trigger("restore");
        student.click("next");
        student.click("epoch", 7);
        VERIFY_CONTAINS(student.text("feedback"), "That solution is kept");
        student.click("reset");
        const MarkedHandIn marked = student.handIn();
        QCOMPARE(marked.score, 3.0);
        QCOMPARE(marked.notes, QStringList());

        QVERIFY(student.isTicked() && !student.isSolved());
        student.click("own-solution");
        QVERIFY(student.isSolved() && student.snapshot().run().position() == Position{4});
    }

    void givenWeightsAreRecordedAndThenKept()
    {
        Student student(kSetBias);
        student.enterCell("weights", 0, 1, "3");
        QVERIFY(!student.isTicked());
        QCOMPARE(student.handIn().score, 2.0);
        student.click("record");
        student.enterCell("weights", 0, 2, "7");
        QCOMPARE(student.handIn().score, 2.0);
        QVERIFY(student.isTicked());
        VERIFY_CONTAINS(student.text("feedback"), "that you recorded are kept");
    }

    void aNewStartMovesTheWeightsThatTheSolutionLeavesAlone()
    {
        const Program folder;
        const Driver driver;
        driver.open(folder.write("own.plab", kHead + kSetBias));
        driver.trigger("edit-lesson");
        driver.enterCell("weights", 0, 1, "-1");
        driver.enterCell("weights", 0, 2, "2");
        driver.click("take-start");
        QCOMPARE(driver.experiment().page().tasks[0].solution->weights.at(0), (Rows{{3, 2, 1}}));
    }

    void aRunPastItsBudgetFailsInBoth()
    {
        Student student(QByteArray(kBudget).replace("max_epochs = 5", "max_epochs = 3"));
        student.click("epoch", 4);
        VERIFY_CONTAINS(student.text("feedback"), "more than 3 epochs");
        const MarkedHandIn marked = student.handIn();
        QCOMPARE(marked.score, 0.0);
        VERIFY_CONTAINS(marked.notes.value(0), "more than 3 epochs");
    }

    void textThatIsNoNumberIsRefusedWhereItIsTyped()
    {
        Student student(kSum + kPredict);
        student.typeInto("entry-1", "-");
        QCOMPARE(student.text("feedback"), "");
        student.typeInto("entry-1", "1/(1+e^-z)");
        VERIFY_CONTAINS(student.text("feedback"), "Not recorded. “1/(1+e^-z)” is not a number");
        student.press(Qt::Key_Return);
        QVERIFY(!student.isTicked());
        student.typeInto("entry-1", "0,971");
        QCOMPARE(student.text("feedback"), "Answer recorded.");
        QVERIFY(student.isTicked());

        student.click("next");
        student.typeInto("entry-1", "-0.25");
        student.typeInto("entry-2", "-1/8");
        QVERIFY(!student.isTicked());
        student.typeInto("entry-3", "-1");
        QCOMPARE(student.handIn().score, 2.0);
        student.find("entry-3").setFocus();
        student.press(Qt::Key_A, Qt::ControlModifier);
        student.press(Qt::Key_Delete);
        QVERIFY(!student.isTicked());
    }

    void anAnswerStaysWithTheTabThatItWasGivenOn()
    {
        Student student(kSum
                        + "[[page.variant]]\n[[page.variant]]\nlayer = [{activation = 'sigmoid', "
                          "weights = [[0, 0, 0]]}]");
        student.typeInto("entry-1", "0.97");
        student.click("tab-2");
        VERIFY_CONTAINS(student.text("feedback"), "about the numbers on tab 1");
        QCOMPARE(student.handIn().score, 1.0);
    }

    void drawnNumbersWithATypedAnswerAreRefusedInTheEditor()
    {
        const Program folder;
        const Driver driver;
        driver.open(folder.write(
            "own.plab",
            kHead + QByteArray(kSum).replace("quantity = \"output.1.1\"", "answer = 0.97")));
        driver.trigger("edit-lesson");
        driver.openTab(Driver::Task);
        driver.click("task-personal");
        VERIFY_CONTAINS(driver.text("editor-problem"), "typed number");
        QVERIFY(!driver.experiment().page().tasks[0].personal);
    }

    void aCopyKeepsItsSecretsInTheWindow()
    {
        Student student(QByteArray(kPredict).replace(
            "panels", "clicks = 3\nhide_weights = [[1, 1, 1]]\npanels"));
        QVERIFY(!student.find("step").isVisible());
        VERIFY_CONTAINS(student.text("narration"), "cannot be run");
        student.press(Qt::Key_F6);
        QVERIFY(student.snapshot().run().position() == Position{});
        for (const char *action : {"export-text-0", "export-text-2", "export-text-3"})
            VERIFY_CONTAINS(student.messageOf(action), "hides numbers or asks for them");
        VERIFY_CONTAINS(student.messageOf("open-in-sandbox"), "cannot be opened in the sandbox");
        VERIFY_CONTAINS(student.messageOf("mark"), "has no answer key");
        VERIFY_CONTAINS(student.messageOf("save-for-students"), "already a students’ copy");
        Driver::withDialogs([&] { student.trigger("export-main"); }, {[](QDialog &dialog) {
                                QVERIFY(!dialog.findChild<QComboBox *>("series")->isEnabled());
                                dialog.reject();
                            }});

        student.trigger("present");
        auto &presenter = dynamic_cast<Presenter &>(student.find("presenter"));
        QVERIFY(QTest::qWaitForWindowActive(&presenter));
        QTest::keyClick(&presenter, Qt::Key_PageDown);
        QVERIFY(presenter.experiment().snapshot()->run().position() == Position{});
    }

    void anotherOneHidesItsAnswersAgain()
    {
        Driver driver;
        driver.goTo("activations", "your-pass");
        solveByKeys(driver);
        QVERIFY(!driver.experiment().readout().hides(Part::Outputs));
        driver.click("another");
        driver.restart();
        QVERIFY(driver.experiment().work().answer(0).solved);
        QVERIFY(driver.experiment().readout().hides(Part::Outputs));
        driver.typeInto("sum.1.1", "99");
        driver.press(Qt::Key_Return);
        driver.click("solution");
        QVERIFY(!driver.experiment().readout().hides(Part::Outputs));
    }
};

QTEST_MAIN(AssignmentTest)
#include "assignmenttest.moc"
