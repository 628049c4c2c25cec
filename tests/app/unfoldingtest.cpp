// Pages with several tasks, and tasks that are answered on a figure.
#include "lessons/files/plab/lessonfile.h"
#include "lessons/tasks/assignment.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/keyboard.h"

#include <QComboBox>

using namespace plab;
using namespace plab::testing;

namespace {

// The line −4 + 2x₁ + 4x₂ = 0 meets the axes at (2, 0) and (0, 1). The row's sum is 6.
const QByteArray kThreeTasks = R"(
id = "line"
panels = ["input-plane", "weights"]
panel.input-plane.range = [-5, 5, -5, 5]
data = {inputs = [[1, 2]], targets = [[1]]}
layer = [{activation = "step", weights = [[-4, 2, 4]]}]
[[page.task]]
kind = "fill-table"
blank = [{label = "z", quantity = "sum.1.1"}, {label = "y", quantity = "output.1.1"}]
points = 3
after = "So the sum is six."
[[page.task]]
kind = "draw-line"
id = "drawn"
points = 2
[[page.task]]
kind = "shade-side"
)";

void show(const WindowDriver &driver, const Workbook &workbook)
{
    driver.window().showFile(workbook, {});
    QCoreApplication::processEvents();
}

} // namespace

class UnfoldingTest : public QObject
{
    Q_OBJECT

private slots:
    void whatFollowsATaskWaitsForItsAnswer()
    {
        const WindowDriver driver;
        show(driver, pageFrom(kThreeTasks));
        const auto shown = [&driver] {
            QStringList names{"after-1", "task-2", "task-3"};
            names.removeIf([&](const QString &name) { return !driver.find(name).isVisible(); });
            return names.join(u' ');
        };
        driver.typeInto("entry-1", "10");
        driver.typeInto("entry-2", "1");
        driver.click("check");
        QCOMPARE(shown(), "");
        driver.typeInto("entry-1", "-4+2+8");
        driver.click("check");
        QCOMPARE(shown(), "after-1 task-2");
        QVERIFY(driver.experiment().readout().hides(Part::Boundary));
        driver.click("skip");
        QCOMPARE(shown(), "after-1 task-2 task-3");

        driver.saveAs(driver.path("saved.plab"));
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(shown(), "after-1 task-2");
        const Work saved = loadWorkbook(driver.path("saved.plab")).work[0];
        QVERIFY(saved.answer(0).solved && saved.answer(1).passed && !saved.answer(1).solved);
    }

    void aLineIsDrawnAndHeardByKeys()
    {
        const WindowDriver driver;
        show(driver, pageFrom(kThreeTasks));
        driver.click("skip");
        pressByKeys(driver, "draw");
        movePointer(driver, -2, 0);
        driver.press(Qt::Key_Space);
        movePointer(driver, 2, -1);
        driver.press(Qt::Key_Space);
        VERIFY_CONTAINS(spoken(figureOf(driver, "input-plane"), QAccessible::Description),
                        "You have marked (−2, 0), (0, −1).");
        driver.click("check");
        VERIFY_CONTAINS(driver.text("feedback"), "wrong side of the origin");
    }

    void eachTaskHasItsOwnColumnAndShare()
    {
        const Workbook key = pageFrom(kThreeTasks);
        const Workbook copy = withStudent(forStudents(key.lesson), "Ada");
        QVERIFY(!workbookText(copy).contains("six"));
        const WindowDriver driver;
        show(driver, copy);
        solveByKeys(driver, key.lesson.pages[0]);
        driver.typeInto("entry-2", "0");
        const Program program;
        driver.saveAs(program.path("ada.plab"));
        program.write("key.plab", workbookText(key));
        QCOMPARE(program.run({"grade", "key.plab", "ada.plab"}).output,
                 "file,student,score,out_of,note,line.a,line.drawn,line.c\n"
                 "ada.plab,Ada,4.5,6,,1.5,2,1\n");
    }

    void aRecordedLineIsNotMovedByTheNextAnswer()
    {
        const WindowDriver driver;
        show(driver, withStudent(forStudents(pageFrom(kThreeTasks).lesson), "Ada"));
        FigureView &plane = figureOf(driver, "input-plane");
        for (const QPoint offset : {QPoint(-60, 0), {0, 60}, {90, -90}})
            QTest::mouseClick(&plane, Qt::LeftButton, {}, plane.rect().center() + offset);
        const Work &work = driver.experiment().work();
        QVERIFY(work.answer(1).marks.size() == 4 && work.answer(2).marks.size() == 2);
    }

    void aDraftIsAppliedOnceItsCauseIsMended()
    {
        const WindowDriver driver;
        show(driver, pageFrom("panels = ['curve']\ndata = {preset = 'xor'}\nlayer = [{activation = "
                              "'sigmoid', neurons = 1}]\ntraining = {rule = 'backprop'}"));
        driver.trigger("edit-lesson");
        driver.openTab(WindowDriver::Task);
        driver.chooseTaskKind("Sketch the learning curve");
        QVERIFY(driver.window().pageWithDraft());
        driver.openTab(WindowDriver::Show);
        driver.typeInto("page-epochs", "50");
        QVERIFY(!driver.window().pageWithDraft());
        const Page &page = driver.window().document().page(0);
        QVERIFY(page.hasTask<SketchCurveTask>() && page.epochs == 50);
    }

    // Removing a task must not give its column, or its answers, to the next.
    void theEditorAddsAndRemovesTasks()
    {
        const WindowDriver driver;
        show(driver, pageFrom(kThreeTasks));
        driver.trigger("edit-lesson");
        driver.openTab(WindowDriver::Task);
        const auto choose = [&driver](int task, const QString &kind) {
            auto &box = driver.find<QComboBox>("task-choice");
            box.setCurrentIndex(task);
            emit box.activated(task);
            driver.chooseTaskKind(kind);
        };
        const auto ids = [&driver] {
            QStringList all;
            for (const PageTask task : tasksOf(driver.window().document().page(0)))
                all << task.id();
            return all.join(u' ');
        };
        choose(3, "Write an answer");
        QTRY_COMPARE(ids(), "a drawn c d");
        choose(0, "No task");
        QTRY_COMPARE(ids(), "drawn c d");

        driver.trigger("page-backprop-2");
        const Page &added = driver.window().document().page(1);
        QVERIFY(added.tasks.at(0).personal && added.problem == (ProblemKind{Topic::Backprop, 2}));
    }
};

QTEST_MAIN(UnfoldingTest)
#include "unfoldingtest.moc"
