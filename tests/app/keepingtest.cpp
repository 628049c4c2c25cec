// Nothing is overwritten or dropped without a question, in the real window.

#include "lessons/files/diskfile.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/files/tables/tablesetup.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/homework.h"
#include "tests/support/windowdriver.h"

#include <QMessageBox>
#include <QPlainTextEdit>

using namespace plab;
using namespace plab::testing;
using namespace plab::testing::homework;

namespace {

using Driver = WindowDriver;

// A teacher with their own file open.
struct Teacher : Driver
{
    explicit Teacher(const QByteArray &pages)
    {
        writeFile(file, kHead + pages);
        open(file);
    }

    const Page &page() const { return experiment().page(); }
    QString source() const { return find<QPlainTextEdit>("page-source").toPlainText(); }
    void editSource(const QString &before, const QString &after) const
    {
        auto &field = find<QPlainTextEdit>("page-source");
        field.moveCursor(QTextCursor::Start);
        if (!field.find(before))
            throw std::runtime_error("The source lacks " + before.toStdString());
        field.insertPlainText(after);
    }
    QString questionOf(const QString &action, QMessageBox::StandardButton button) const
    {
        QString question;
        withDialogs([&] { trigger(action); }, {answer(button, &question)});
        return question;
    }

    QString file = path("own.plab");
};

} // namespace

class KeepingTest : public QObject
{
    Q_OBJECT

private slots:
    void savingOverAChangedFileAsksFirst()
    {
        const Teacher teacher(kGate);
        teacher.enterCell("weights", 0, 1, "7");
        const QByteArray theirs = kHead + kChoice;
        writeFile(teacher.file, theirs);
        VERIFY_CONTAINS(teacher.questionOf("save", QMessageBox::Cancel),
                        "changed by another window or program");
        QCOMPARE(contentsOf(teacher.file), theirs);
        QVERIFY(teacher.window().document().isModified());
        teacher.questionOf("save", QMessageBox::Yes);
        VERIFY_CONTAINS(contentsOf(teacher.file), "[[7, 1, 1]]");
        Driver::withDialogs([&] { teacher.trigger("save"); }, {});
    }

    void droppingCommentsIsSaidOnce()
    {
        const Teacher plain(kGate + "text = '# A heading'\n");
        Driver::withDialogs([&] { plain.trigger("save"); }, {});
        writeFile(plain.file, kHead + kGate + "text = 'x' # ask about ties\n");
        plain.open(plain.file);
        VERIFY_CONTAINS(plain.questionOf("save", QMessageBox::Cancel), "has comments");
        VERIFY_CONTAINS(contentsOf(plain.file), "ask about ties");
        plain.questionOf("save", QMessageBox::Yes);
        Driver::withDialogs([&] { plain.trigger("save"); }, {});
    }

    void aNameWithADotGetsItsEnding()
    {
        const Teacher teacher(kGate);
        teacher.saveAs(teacher.path("A. Student"));
        QCOMPARE(teacher.window().document().path(), teacher.path("A. Student.plab"));
        QString question;
        Driver::withDialogs([&] { teacher.trigger("save-as"); },
                            {Driver::chooseFile(teacher.path("A. Student")),
                             Driver::answer(QMessageBox::Cancel, &question)});
        VERIFY_CONTAINS(question, "A. Student.plab");
    }

    void theSourceTabKeepsAWeightTypedBesideIt()
    {
        const Teacher teacher(kGate);
        teacher.trigger("edit-lesson");
        teacher.openTab(Driver::Source);
        teacher.enterCell("weights", 0, 1, "7");
        teacher.editSource("Build AND", "A gate");
        teacher.editSource("[[0.5, 1, 1]]", "[[0.5, 1, 4]]");
        QCOMPARE(teacher.snapshot().network().rows(0), (Rows{{7, 1, 4}}));
        teacher.click("take-start");
        VERIFY_CONTAINS(teacher.source(), "[[7, 1, 4]]");
    }

    void aDraftOutlivesATabAPageALanguageAndTheEditor()
    {
        const Teacher teacher(kGate + kChoice);
        teacher.trigger("edit-lesson");
        teacher.openTab(Driver::Source);
        teacher.editSource("\"Build AND\"", "\"Half a tit");
        const QString draft = teacher.source();
        teacher.openTab(Driver::Text);
        teacher.openTab(Driver::Source);
        QCOMPARE(teacher.source(), draft);
        teacher.click("next");
        teacher.click("back");
        teacher.trigger("language-de");
        QCOMPARE(teacher.source(), draft);
        teacher.trigger("language-en");
        teacher.trigger("edit-lesson");
        VERIFY_CONTAINS(teacher.questionOf("quit", QMessageBox::Cancel), "draft for page 1");
        teacher.trigger("edit-lesson");
        teacher.openTab(Driver::Source);
        teacher.editSource("a tit", "a title\"");
        QCOMPARE(teacher.page().title, "Half a title");
        QVERIFY(!teacher.window().pageWithDraft());
    }

    void anOldDraftDoesNotUndoALaterChangeUnasked()
    {
        const Teacher teacher(kGate);
        teacher.trigger("edit-lesson");
        teacher.openTab(Driver::Source);
        teacher.editSource("points = 2", "points = ");
        teacher.openTab(Driver::Text);
        teacher.typeInto("page-text", "Newer");
        teacher.openTab(Driver::Source);
        teacher.editSource("points = ", "points = 3");
        QCOMPARE(teacher.page().text, "Newer");
        VERIFY_CONTAINS(teacher.text("editor-problem"), "changed since you began this draft");
        teacher.click("apply-draft");
        QVERIFY(teacher.page().text.isEmpty() && teacher.page().tasks[0].points == 3);
    }

    void aHalfMadeTaskIsADraftToo()
    {
        const Teacher teacher("[[page]]");
        teacher.trigger("edit-lesson");
        teacher.openTab(Driver::Task);
        teacher.chooseTaskKind("Choose one");
        teacher.typeInto("task-prompt", "Which?");
        teacher.typeInto("task-option-1", "This");
        teacher.openTab(Driver::Text);
        teacher.openTab(Driver::Task);
        teacher.click("task-option-1-right");
        QCOMPARE(teacher.page().tasks.size(), 1);
        QVERIFY(teacher.page().tasks[0].prompt == "Which?"
                && teacher.page().tasks[0].options().front().text == "This");
    }

    void theTaskTabChangesOnlyWhatIsEdited()
    {
        const Teacher teacher(QByteArray(kBudget).replace(
            "max_epochs = 5",
            "max_epochs = 500000, max_neurons = 0, solution = {rate = 0.3}, fresh = true, "
            R"(hints = ["One\nhint\n\nonly", "a\u00a0b"], success = "Two\nlines")"));
        Task expected = teacher.page().tasks[0];
        teacher.trigger("edit-lesson");
        teacher.openTab(Driver::Task);
        teacher.typeInto("task-prompt", expected.prompt = "Go.");
        QVERIFY(teacher.page().tasks.at(0) == expected);
        teacher.find("task-hints").setFocus();
        teacher.press(Qt::Key_End, Qt::ControlModifier);
        teacher.type("c");
        expected.hints.back() += u'c';
        teacher.typeInto("task-neurons", "0");
        teacher.typeInto("task-solution", expected.solution->text = "Faster.");
        QVERIFY(teacher.page().tasks.at(0) == expected);
    }

    void deletingTwiceRemovesTwoPagesInARow()
    {
        const Teacher teacher(kGate + kSum + kChoice + kPredict);
        teacher.trigger("edit-lesson");
        teacher.click("next");
        for (const char *shown : {"choice", "predict", "gate"}) {
            teacher.trigger("page-delete");
            QCOMPARE(teacher.page().id, shown);
        }
    }

    void theSandboxsOwnTableIsNotReplacedUnasked()
    {
        const Teacher teacher(kGate);
        teacher.goTo("sandbox", "sandbox");
        const Table table("hours,result\n1,fail\n9,pass\n", {});
        teacher.experiment().restartWith(setupFor(table.read({})), {});
        const auto rows = [&] {
            const Document &sandbox = teacher.window().documents().sandbox();
            return runOf(sandbox.page(0), sandbox.work(0)).setup().data->rows();
        };
        teacher.goTo("two-layer", "layers");
        VERIFY_CONTAINS(teacher.questionOf("open-in-sandbox", QMessageBox::Cancel), "of your own");
        QCOMPARE(rows(), 2);
        teacher.questionOf("open-in-sandbox", QMessageBox::Yes);
        QCOMPARE(rows(), 4);
        teacher.goTo("backprop", "nudge");
        Driver::withDialogs([&] { teacher.trigger("open-in-sandbox"); }, {});
        QCOMPARE(rows(), 1);
    }

    void trainingGoesOnInALargerWindow()
    {
        const Driver driver;
        driver.goTo("sandbox", "sandbox");
        driver.window().page().experimentView()->player().setSpeed(30);
        driver.click("play");
        const int before = driver.window().font().pixelSize();
        driver.window().resize(1920, 1080);
        QTRY_VERIFY(driver.window().page().font().pixelSize() > before);
        QCoreApplication::processEvents();
        const Player &player = driver.window().page().experimentView()->player();
        QVERIFY(player.isPlaying() && player.speed() == 30);
    }

    void aButtonThatGoesAwayPassesNoPressOn()
    {
        const Driver driver;
        driver.window().showFile(frozenLesson("two-layer"), {}, 1);
        QCoreApplication::processEvents();
        driver.find("step").setFocus();
        for (int press = 0; press < 7; ++press)
            driver.press(Qt::Key_Space);
        QCOMPARE(driver.experiment().page().id, "four-rows");
        QCOMPARE(driver.snapshot().view().row, 3);

        driver.find("hint").setFocus();
        for (int press = 0; press < 5; ++press)
            driver.press(Qt::Key_Space);
        QCOMPARE(driver.experiment().page().id, "four-rows");
        QVERIFY(driver.experiment().work().answer(0).hints == 2 && !driver.isSolved());
    }

    void csvFromTheWindowFollowsTheLocale()
    {
        const Teacher teacher(QByteArray(kGate).replace("0.5", "-2.834"));
        for (const auto &[language, line] :
             {std::pair("de", "1;1;0;bias;-2,834\r\n"), {"en", "1,1,0,bias,-2.834\r\n"}}) {
            teacher.trigger(QString("language-") + language);
            const QString csv = teacher.path(language + QString(".csv"));
            Driver::withDialogs([&] { teacher.trigger("export-text-0"); },
                                {Driver::chooseFile(csv)});
            VERIFY_CONTAINS(contentsOf(csv), line);
        }
        const Program program;
        for (const auto &[mark, line] : {std::pair("point", ",-2.834"), {"comma", ";-2,834"}}) {
            program.run(
                {"--language", "de", "export", teacher.file, "--decimal", mark, "-o", "x.csv"});
            VERIFY_CONTAINS(contentsOf(program.path("x.csv")), line);
        }
    }

    void onlyTheCoursesOwnPagesAreTranslated()
    {
        const Teacher teacher(QByteArray(kGate).replace(
            "data = {", "text = 'Recap'\ndata = {class_names = ['other', 'setosa'], "));
        teacher.trigger("language-de");
        QCOMPARE(teacher.text("text"), "Recap");
        QCOMPARE(teacher.experiment().readout().names().givenClassName(0), "other");
        const QString copy = teacher.path("copy.plab");
        teacher.goTo("two-layer", "layers");
        teacher.saveAs(copy);
        teacher.open(copy);
        VERIFY_CONTAINS(teacher.text("text"), "In dieser Lektion");
    }
};

QTEST_MAIN(KeepingTest)
#include "keepingtest.moc"
