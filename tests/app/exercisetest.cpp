// Check my homework, with an exercise of the student's own.
#include "lessons/files/plab/lessonfile.h"
#include "lessons/tasks/assignment.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/homework.h"
#include "tests/support/keyboard.h"
#include "tests/support/layoutcheck.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QSpinBox>

using namespace plab;
using namespace plab::testing;

class ExerciseTest : public QObject
{
    Q_OBJECT

private slots:
    // With the inputs 1 and 2, the first sum is 1.1 + 0.2 − 0.6 = 0.7.
    void whatIsEnteredIsWorkedAndKept()
    {
        WindowDriver driver;
        driver.goTo("homework", "enter");
        QCOMPARE(layoutFaults(driver.window()) + namelessIn(driver.window())
                     + unreachedIn(driver.window()),
                 QStringList());
        driver.enterCell("weights", 0, 1, "1.1");
        driver.press(Qt::Key_Right, Qt::AltModifier);
        driver.typeInto("sum.1.1", "-0.4");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.text("note-sum.1.1"), "The bias is missing.");

        driver.restart();
        driver.goTo("homework", "enter");
        driver.enterCell("weights", 0, 1, "0");
        driver.find<QSpinBox>("input-count").setValue(3);
        driver.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(driver.find<QLineEdit>("sum.1.1").text(), "-0.4");
        QCOMPARE(driver.text("verdict-sum.1.1").trimmed(), "✓");
    }

    // The book prints 0.1311 for the output's δ, and −0.0087 for the first hidden one.
    void aBooksExerciseIsSolvedOnScreenAndOnPaper()
    {
        const WindowDriver driver;
        driver.open(PLAB_SOURCE_DIR "/tests/cases/han-kamber.plab");
        driver.trigger("check-page");
        driver.goTo("homework", "solution");
        VERIFY_CONTAINS(driver.text("note-delta.2.1"), "0.131");
        const Program program;
        for (const auto &[button, file] : {std::pair("save-pdf", "s.pdf"), {"save-latex", "s.tex"}})
            WindowDriver::withDialogs([&, name = button] { driver.click(name); },
                                      {WindowDriver::chooseFile(program.path(file))});
        VERIFY_CONTAINS(program.pdfText("s.pdf"), "0.0087");
        VERIFY_CONTAINS(contentsOf(program.path("s.tex")), "0.0087");
        QVERIFY(contentsOf(program.path("s.tex")).endsWith("\\end{document}\n"));
    }

    void anExerciseThatIsTooLongSaysWhy()
    {
        const WindowDriver driver;
        driver.goTo("homework", "enter");
        driver.find<QSpinBox>("row-count").setValue(20);
        driver.goTo("homework", "work");
        VERIFY_CONTAINS(driver.text("text"), "at most 200 steps");
    }

    void aStudentsCopyIsRefused()
    {
        const WindowDriver driver;
        const Lesson key = parseWorkbook(homework::kHead + homework::kSum, "key").lesson;
        driver.window().showFile(withStudent(forStudents(key), "Ada"), {});
        QString message;
        WindowDriver::withDialogs([&] { driver.trigger("check-page"); },
                                  {WindowDriver::answer(QMessageBox::Ok, &message)});
        VERIFY_CONTAINS(message, "students’ copy");
        QCOMPARE(driver.experiment().page().id, "sum");
    }
};

QTEST_MAIN(ExerciseTest)
#include "exercisetest.moc"
