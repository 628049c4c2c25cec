#include "lessons/files/plab/lessonfile.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/marking/marking.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/windowdriver.h"

#include <QLineEdit>
#include <QTest>

using namespace plab;
using namespace plab::testing;

namespace {

// The sum is −1 + 0.5·2 = 0, so y = 0.5 and δ = (0.5 − 1)·0.25 = −0.125. The slopes are −0.125 and
// −0.25, and the new weights −0.975 and 0.55.
const QByteArray kNeuron = R"(
id = "step"
panels = ["network", "truth-table"]
data = {inputs = [[2]], targets = [[1]]}
layer = [{activation = "sigmoid", weights = [[-1, 0.5]]}]
training = {rule = "backprop", rate = 0.2}
task.kind = "calculation"
)";

struct Sheet : WindowDriver
{
    explicit Sheet(const Workbook &workbook)
    {
        window().showFile(workbook, {});
        QCoreApplication::processEvents();
        const QList<QLineEdit *> cells = find("steps").findChildren<QLineEdit *>();
        (*std::ranges::find_if(cells, &QWidget::isVisible))->setFocus();
    }

    void enter(const QStringList &entries) const
    {
        for (const QString &entry : entries) {
            type(entry);
            press(Qt::Key_Return);
        }
    }
    QString cell() const { return window().focusWidget()->objectName(); }
};

} // namespace

class CalculationTest : public QObject
{
    Q_OBJECT

private slots:
    void eachStepIsJudgedAsItIsEntered()
    {
        const Sheet sheet(pageFrom(kNeuron));
        QVERIFY(sheet.experiment().readout().hides(Part::Outputs)
                && !sheet.find("step").isEnabled());
        sheet.type("1");
        QCOMPARE(sheet.text("verdict-sum.1.1"), "");
        sheet.press(Qt::Key_Return);
        QCOMPARE(sheet.cell(), "sum.1.1");
        QCOMPARE(sheet.text("note-sum.1.1"), "The bias is missing.");
        VERIFY_CONTAINS(sheet.find("sum.1.1").accessibleDescription(),
                        "wrong The bias is missing.");

        sheet.press(Qt::Key_Down);
        sheet.enter({"1/(1+e^-1)"});
        QCOMPARE(sheet.text("verdict-output.1.1"), "(✓) 0.7311");
        sheet.press(Qt::Key_Up);
        VERIFY_CONTAINS(sheet.text("note-output.1.1"), "builds on your z");

        sheet.press(Qt::Key_Up);
        sheet.enter({"-1+0.5*2", "0,5", "-0.125", "-0.125"});
        QCOMPARE(sheet.experiment().focus().weight, (WeightId{{0, 0}, 1}));
        sheet.enter({"-1/4", "0.025"});
        VERIFY_CONTAINS(sheet.text("note-new-weight.1.1.0"), "only the change");
        sheet.enter({"-0.975"});
        sheet.type("0.55");
        QVERIFY(!sheet.isSolved());
        sheet.press(Qt::Key_Return);
        QVERIFY(sheet.isSolved() && sheet.find("step").isEnabled());
    }

    void whatCannotBeReadCostsNothing()
    {
        const Sheet sheet(pageFrom(kNeuron));
        sheet.enter({"b+w*x"});
        VERIFY_CONTAINS(sheet.refusal(), "is not a number");
        QCOMPARE(sheet.text("verdict-sum.1.1"), "");
        QCOMPARE(sheet.find<QLineEdit>("sum.1.1").text(), "b+w*x");
    }

    void helpComesInRungsAndIsSaved()
    {
        const Sheet sheet(pageFrom(kNeuron + "task.worked = ['sum', 'output.1']"));
        QCOMPARE(sheet.cell(), "delta.1.1");
        VERIFY_CONTAINS(sheet.text("note-output.1.1"), "= 0.5");
        QStringList rungs;
        for (int rung = 0; rung < 3; ++rung) {
            sheet.type("?");
            sheet.press(Qt::Key_Return);
            rungs << sheet.text("note-delta.1.1");
        }
        QVERIFY2(!rungs[0].contains("0.5") && rungs[1].contains("0.5")
                     && !rungs[1].contains("0.125") && rungs[2].endsWith("−0.125"),
                 qUtf8Printable(rungs.join(u'\n')));
        QVERIFY(sheet.find("note-sum.1.1").palette().color(QPalette::WindowText).lightness() < 64);
        sheet.saveAs(sheet.path("saved.plab"));
        const Answer saved = loadWorkbook(sheet.path("saved.plab")).work[0].answer(0);
        QVERIFY(saved.rungs.at(2) == 3 && saved.entries.at(2) == "−0.125");
    }

    // With a sum of 1, y is 0.7311 and δ is −0.0529. The last weight is moved the wrong way.
    void anAssignmentIsRecordedAndMarkedWithCarryingForward()
    {
        Lesson key = pageFrom(kNeuron + "task.points = 14").lesson;
        const Sheet sheet(withStudent(forStudents(key), "Ada"));
        sheet.enter({"1", "0.7311", "-0.0529", "-0.0529", "-0.1058"});
        QCOMPARE(sheet.text("feedback"), "5 of 7 steps are recorded.");
        QCOMPARE(sheet.text("verdict-sum.1.1") + sheet.text("note-sum.1.1"), "");
        sheet.enter({"-0.9894", "0.4788"});
        QVERIFY(sheet.experiment().readout().hides(Part::Outputs));
        sheet.saveAs(sheet.path("ada.plab"));
        const Workbook handIn = loadWorkbook(sheet.path("ada.plab"));
        const MarkedHandIn marked = markHandIn(key, handIn);
        QCOMPARE(marked.score, 10.0);
        QCOMPARE(marked.notes, QStringList());
        key.pages[0].tasks[0].partial = false;
        QCOMPARE(markHandIn(key, handIn).score, 0.0);
    }

    void paperHasTheGivensAndItsKeyTheWorking()
    {
        const Program program;
        const QString lesson = program.write("step.plab", "format = 2\n[[page]]" + kNeuron);
        program.run({"worksheet", lesson, "-o", "sheet.pdf"});
        program.run({"worksheet", lesson, "--answers", "-o", "key.pdf"});
        VERIFY_CONTAINS(program.pdfText("sheet.pdf"), "at the rate 0.2");
        QVERIFY(!program.pdfText("sheet.pdf").contains("0.125"));
        VERIFY_CONTAINS(program.pdfText("key.pdf").remove(u' '), "0.5−0.2×(−0.25)=0.55");
    }

    void aTaskThatDoesNotFitIsRefused()
    {
        VERIFY_CONTAINS(errorOf([] { pageFrom(kNeuron + "task.worked = ['delta.2']"); }),
                        "No step’s name begins with “delta.2”");
        VERIFY_CONTAINS(errorOf([] { pageFrom(kNeuron + "task.updates = 29"); }),
                        "at most 200 steps");
    }
};

QTEST_MAIN(CalculationTest)
#include "calculationtest.moc"
