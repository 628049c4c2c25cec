#include "app/platform/language.h"
#include "lessons/files/course.h"
#include "lessons/files/diskfile.h"
#include "tests/support/checks.h"
#include "tests/support/keyboard.h"
#include "tests/support/layoutcheck.h"

#include <QTextBrowser>

#include <numeric>

using namespace plab;
using namespace plab::testing;

namespace {

struct Student : WindowDriver
{
    const PracticeRecord &record() const { return window().documents().practice().record(); }
    const TopicRecord &neuron() const { return record().of(Topic::Neuron); }
    const Page &page() const { return experiment().page(); }

    void goOn() const
    {
        pressByKeys(*this, "go-on");
        QCoreApplication::processEvents();
    }
    void workAlone() const
    {
        goTo("practice", "neuron");
        click("stage-alone");
        QCoreApplication::processEvents();
    }
    void leaveOutTheBias() const
    {
        const Setup &setup = page().variants[0].setup;
        const std::vector<double> weights = setup.network.rows(0)[0];
        const std::vector<double> inputs = setup.data->training().inputs.row(0);
        typeInto("sum.1.1", QString::number(std::inner_product(inputs.begin(), inputs.end(),
                                                               weights.begin() + 1, 0.0)));
        press(Qt::Key_Return);
    }
    QStringList faults() const
    {
        QStringList found = layoutFaults(window()) + namelessIn(window());
        return found.replaceInStrings(QRegularExpression("^"), page().id + ": ");
    }
};

} // namespace

class PractisingTest : public QObject
{
    Q_OBJECT

private slots:
    void everyTopicIsWorkedByKeys_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language &language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void everyTopicIsWorkedByKeys()
    {
        QFETCH(QString, code);
        const Student student;
        student.trigger("language-" + code);
        student.goTo("practice", "overview");
        student.press(Qt::Key_L, Qt::ControlModifier);
        QStringList faults = student.faults();
        for (const Topic topic : allOf<Topic>()) {
            student.press(Qt::Key_Right, Qt::AltModifier);
            for (int example = 0; example < rowOf(topic).usualForm; ++example)
                student.goOn();
            for (const Stage stage : allOf<Stage>()) {
                QCOMPARE(student.record().of(topic).stage, stage);
                if (stage != Stage::Worked)
                    solveByKeys(student);
                QVERIFY2(isTicked(student.page(), student.experiment().work()),
                         qPrintable(keyword(topic) + u' ' + keyword(stage)));
                faults += student.faults();
                if (code == "en" && stage == Stage::Faded)
                    faults += unreachedIn(student.window());
                student.goOn();
            }
            QCOMPARE(student.record().of(topic).run, 1);
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
    }

    void masteryTakesThreeInARowAndIsKept()
    {
        Student student;
        student.workAlone();
        const auto solve = [&student](int problems) {
            while (problems-- > 0) {
                solveByKeys(student);
                student.goOn();
            }
        };
        solve(2);
        QCOMPARE(student.neuron().run, 2);
        student.leaveOutTheBias();
        student.press(Qt::Key_Z, Qt::ControlModifier);
        solve(3);
        QVERIFY(student.neuron().run == 2 && !student.neuron().mastered);
        solve(1);

        student.restart();
        student.goTo("practice", "overview");
        QCOMPARE(student.text("standing-neuron"), "✓ Mastered");
        VERIFY_CONTAINS(student.text("report"), "Leaving the bias out of a sum: 1 time");
    }

    void helpOrASecondSolvingDoesNotCount()
    {
        Student student;
        student.workAlone();
        solveByKeys(student);
        student.press(Qt::Key_Z, Qt::ControlModifier);
        student.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(student.neuron().run, 1);
        student.goOn();
        student.typeInto("sum.1.1", "?");
        const Setup asked = student.page().variants[0].setup;
        student.restart();
        QVERIFY(student.page().variants[0].setup == asked);
        solveByKeys(student);
        QVERIFY(student.isSolved() && student.neuron().run == 0);
    }

    void theMixedTestGivesNoHelpAndEndsWithWhatToRevisit()
    {
        Student student;
        student.goTo("mixed-test", "neuron");
        student.leaveOutTheBias();
        student.type("?");
        QCOMPARE(student.text("verdict-sum.1.1") + student.text("note-sum.1.1"), "");
        QStringList faults = student.faults();
        for (const Topic topic : allOf<Topic>()) {
            if (topic != Topic::Neuron)
                solveByKeys(student,
                            testPage(topic, 0, student.window().documents().practice().seed()));
            if (topic == Topic::TwoLayer)
                pressByKeys(student, "record");
            QVERIFY(!student.text("feedback").contains("Done"));
            QVERIFY(!student.find("hint").isVisible() && !student.find("solution").isVisible());
            student.press(Qt::Key_Right, Qt::AltModifier);
        }
        student.restart();
        pressByKeys(student, "finish-test");
        QCoreApplication::processEvents();
        faults += student.faults();
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
        VERIFY_CONTAINS(student.text("report"), "You got 5 of the 6 problems wholly right.");
        VERIFY_CONTAINS(student.text("report"), "Watch for: Leaving the bias out");

        // The second link is the one to the course.
        auto &report = student.find<QTextBrowser>("report");
        tabTo(student, report);
        while (!report.textCursor().selectedText().startsWith("Reread") && report.hasFocus())
            student.press(Qt::Key_Tab);
        student.press(Qt::Key_Return);
        QTRY_COMPARE(student.page().id, "add-and-decide");

        student.goTo("mixed-test", "neuron");
        QCOMPARE(student.text("note-sum.1.1"), "The bias is missing.");
        student.goTo("mixed-test", "result");
        student.click("another-test");
        student.goTo("mixed-test", "neuron");
        QVERIFY(student.experiment().work().isUntouched());
    }

    void everyTopicIsTaughtOnAPageOfTheCourse()
    {
        for (const Topic topic : allOf<Topic>()) {
            const QStringList address = QString(rowOf(topic).taughtOn).split(u'/');
            QCOMPARE(
                std::ranges::count(course::lesson(address[0]).lesson.pages, address[1], &Page::id),
                1);
        }
    }

    void aDamagedRecordIsSetAside()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("student-Ada/practice.toml");
        QVERIFY(QDir(folder.path()).mkdir("student-Ada"));
        writeFile(path, "format = 2\ntopic = [{topic = 'line', form = 9, run = 2, drawn = []}]");
        Progress progress(folder.path(), "Ada");
        QVERIFY(progress.practice().of(Topic::Line)
                == (TopicRecord{.topic = Topic::Line, .form = 2, .run = 2}));
        writeFile(path, "format = 2\ntopic = [{top");
        QVERIFY(progress.practice() == completed({}) && QFile::exists(path + ".damaged"));
    }
};

QTEST_MAIN(PractisingTest)
#include "practisingtest.moc"
