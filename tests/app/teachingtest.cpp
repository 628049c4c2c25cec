#include "lessons/content/setupedits.h"
#include "lessons/document/authoring.h"
#include "lessons/files/course.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/marks/marksheet.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/page/presenter.h"
#include "lessons/tasks/assignment.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/homework.h"
#include "tests/support/windowdriver.h"

#include <QAbstractButton>
#include <QDir>
#include <QListWidget>
#include <QMessageBox>
#include <QTableView>
#include <QTableWidget>

using namespace plab;
using namespace plab::testing;

namespace {

using Driver = WindowDriver;

// Through a file, as a real hand-in would come.
MarkedHandIn marked(const Workbook &teachers, const Workbook &handIn)
{
    return markHandIn(teachers.lesson, parseWorkbook(workbookText(handIn), "hand-in.plab"));
}

} // namespace

class TeachingTest : public QObject
{
    Q_OBJECT

private slots:
    void fromACopyToMarkedHomework()
    {
        Driver driver;
        driver.window().showFile(frozenLesson("two-layer"), {}, 4);
        driver.trigger("edit-lesson");
        driver.typeInto("page-text", "Mend it. So far {correct} are right.");
        QCOMPARE(driver.text("text"), "Mend it. So far 2 are right.");
        driver.openTab(Driver::Lock);
        driver.click("lock-hidden");
        driver.trigger("page-add");
        driver.openTab(Driver::Task);
        driver.chooseTaskKind("Write an answer");
        driver.trigger("edit-lesson");
        const QString own = driver.path("own.plab");
        const QString sheet = driver.path("sheet.plab");
        Driver::withDialogs([&] { driver.trigger("save"); }, {Driver::chooseFile(own)});
        // The teacher's own try at the task is not handed out.
        driver.click("back");
        driver.enterCell("weights", 3, 1, "1");
        Driver::withDialogs([&] { driver.trigger("save-for-students"); },
                            {Driver::answer(QMessageBox::Yes), Driver::chooseFile(sheet)});
        driver.window().document().undoStack().undo();
        QCOMPARE(loadWorkbook(sheet).lesson.pages[4].variants[0].setup.network.rows(1),
                 (Rows{{3, 1, -1}}));
        const QByteArray given = contentsOf(sheet);
        for (const char *secret :
             {"solution", "correct = ", "why = ", "quantity", "success", "[page.work]"})
            QVERIFY2(!given.contains(secret), secret);

        QVERIFY(QDir().mkpath(driver.path("in/late")));
        const auto handIn = [&](const QString &name, const QString &bias, const QString &option,
                                const QString &file) {
            driver.open(sheet, name);
            driver.click("next", 2);
            driver.click(option);
            QCOMPARE(driver.text("feedback"), "Answer recorded.");
            driver.click("next", 2);
            driver.enterCell("weights", 0, 1, "9");
            QCOMPARE(driver.snapshot().network().weights()[0], -0.5);
            driver.enterCell("weights", 3, 1, bias);
            driver.click("next");
            driver.typeInto("written", "Because.");
            Driver::withDialogs([&] { driver.trigger("save"); },
                                {Driver::chooseFile(driver.path(file))});
        };
        handIn("Zoë", "1", "option-2", "in/a.plab");
        handIn("=1+1", "5", "option-1", "in/late/b.plab");
        QCOMPARE(contentsOf(sheet), given);

        Driver::withDialogs([&] { driver.trigger("open"); }, {Driver::chooseFile(own)});
        driver.trigger("mark");
        Driver::withDialogs([&] { driver.click("add-folder"); },
                            {Driver::chooseFile(driver.path("in"))});
        const QAbstractItemModel &table = *driver.find<QTableView>("marks").model();
        const auto row = [&table](int index) {
            QStringList cells;
            for (int column = 0; column < table.columnCount(); ++column)
                cells << table.index(index, column).data().toString();
            return cells.join(u'|');
        };
        QCOMPARE(row(0), "=1+1|0 + ?|0|0|0|0|0|to mark|0|0|0|");
        QCOMPARE(row(1), "Zoë|2 + ?|0|0|1|0|1|to mark|0|0|0|");

        const Program program;
        program.write("broken.plab", "format =");
        const ProgramResult result = program.run(
            {"grade", own, driver.path("in/late"), "broken.plab", driver.path("in/late/b.plab")});
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.output.startsWith("file,student,score,out_of,note,layers,"));
        VERIFY_CONTAINS(result.output, "b.plab,'=1+1,0,9,Duplicate name.");
        VERIFY_CONTAINS(result.output, "\nbroken.plab,,,9,\"broken.plab, line 1");
        VERIFY_CONTAINS(program.run({"grade", sheet, driver.path("in")}).errors,
                        "has no answer key");
    }

    void editsToALessonCanBeUndone()
    {
        Driver driver;
        driver.window().showFile(frozenLesson("two-layer"), {});
        driver.trigger("edit-lesson");
        Document &document = driver.window().document();
        const QByteArray before = workbookText(document.workbook());
        driver.trigger("page-from-sandbox");
        QCOMPARE(driver.snapshot().data().rows(), 210);
        driver.trigger("page-up");
        QCOMPARE(driver.window().pageIndex(), 0);
        driver.openTab(Driver::Task);
        driver.chooseTaskKind("Choose one");
        VERIFY_CONTAINS(driver.text("editor-problem"), "one must be correct");
        driver.typeInto("task-option-1", "Yes");
        driver.click("task-option-1-right");
        QCOMPARE(driver.find("option-1").accessibleName(), "Yes");
        driver.trigger("page-delete");
        driver.openTab(Driver::Show);
        driver.find<QTableWidget>("panels").item(2, 1)->setCheckState(Qt::Unchecked);
        QCOMPARE(document.page(0).panels, (std::vector{Panel::Network, Panel::InputPlane}));
        driver.openTab(Driver::Lesson);
        driver.typeInto("input-letter", "u");
        driver.click("say-offset");
        VERIFY_CONTAINS(driver.text("text"), "The inputs u₁ and u₂");
        VERIFY_CONTAINS(driver.text("text"), "its own offset");
        driver.choose("lesson-coding", "0 and 1");
        QCOMPARE(driver.snapshot().network().rows(0), (Rows{{-0.5, 2, -2}, {0.5, 2, -2}}));
        QCOMPARE(driver.snapshot().score().correct, 4);
        Driver::withDialogs([&] { driver.trigger("preview"); }, {[](QDialog &dialog) {
                                QVERIFY(dialog.findChild<QWidget *>("check")->isHidden());
                                dialog.reject();
                            }});
        document.undoStack().setIndex(0);
        QCOMPARE(workbookText(document.workbook()), before);
    }

    void everyPagePassesThroughTheEditorUnchanged()
    {
        Driver driver;
        for (const QString &id : course::lessonIds()) {
            driver.window().showFile(course::lesson(id), {});
            driver.window().setEditing(true);
            Document &document = driver.window().document();
            for (int page = 0; page < document.pageCount(); ++page) {
                driver.window().showPage(document, page);
                for (const auto &[tab, field] :
                     {std::pair(Driver::Task, "task-prompt"), {Driver::Source, "page-source"}}) {
                    driver.openTab(tab);
                    QVERIFY(QMetaObject::invokeMethod(&driver.find(field), "textChanged"));
                    QCOMPARE(driver.text("editor-problem"), "");
                }
            }
            QVERIFY(document.isModified());
            QCOMPARE(workbookText({document.lesson(), document.workbook().work}),
                     workbookText(course::lesson(id)));
        }
    }

    void tamperingEarnsNothing()
    {
        Workbook teachers = {{.pages = {frozenLesson("two-layer").lesson.pages[4]}}, {{}}};
        teachers.lesson.pages[0].lockWeights = {{{0, 0}, 0}};
        const Setup solved =
            runOf(teachers.lesson.pages[0], withSolution({teachers.lesson.pages[0]}, {})).setup();
        const auto handIn = [&](const Setup &setup) {
            Workbook workbook = withStudent(forStudents(teachers.lesson), "A");
            workbook.lesson.pages[0].lockWeights.clear();
            workbook.work[0].setRun(Run(setup));
            workbook.work[0].answers[0].solved = true;
            return marked(teachers, workbook);
        };
        QCOMPARE(handIn(solved).score, 1.0);
        QCOMPARE(handIn(teachers.lesson.pages[0].variants[0].setup).score, 0.0);

        Setup changed = solved;
        changed.network.weights()[0] = -0.6;
        VERIFY_CONTAINS(handIn(changed).notes.value(0), "a locked weight");
        changed.network = Network(2, {{2, Activation::Sign}, {1, Activation::Tanh}});
        std::ranges::copy(solved.network.weights(), changed.network.weights().begin());
        VERIFY_CONTAINS(handIn(changed).notes.value(0), "activations");
        const MarkedHandIn fewer =
            handIn(withRows(solved, {Matrix::fromRows({{1, 1}}), Matrix::fromRows({{-1}})}));
        QVERIFY(fewer.score == 0.0 && fewer.notes.value(0).contains("the data"));
    }

    void neighboursGetTheirOwnNumbers()
    {
        Workbook teachers = pageFrom(homework::kPass);
        teachers.lesson.pages[0].tasks[0].personal = true;
        Workbook ada = withStudent(forStudents(teachers.lesson), "Ada");
        ada.work[0].answers[0] =
            withSolution({personalised(teachers.lesson.pages[0], " ADA ")}, {}).answer(0);
        QCOMPARE(marked(teachers, ada).score, 1.0);
        Workbook bob = withStudent(forStudents(teachers.lesson), "Bob");
        bob.work[0].answers[0] = ada.work[0].answer(0);
        QCOMPARE(marked(teachers, bob).score, 0.0);
    }

    void aClickerStepsAndThenTurnsThePage()
    {
        Driver driver;
        driver.goTo("lecture", "failing");
        driver.click("epoch", 3);
        driver.trigger("present");
        auto &presenter = dynamic_cast<Presenter &>(driver.find("presenter"));
        QVERIFY(QTest::qWaitForWindowActive(&presenter));
        const auto press = [&presenter](Qt::Key key, int times) {
            for (int time = 0; time < times; ++time)
                QTest::keyClick(&presenter, key);
        };
        const auto position = [&presenter] {
            return presenter.experiment().snapshot()->run().position();
        };
        QVERIFY(position() == Position{});
        press(Qt::Key_PageDown, 8);
        QVERIFY(presenter.pageIndex() == 3 && position() == Position{2});
        press(Qt::Key_PageDown, 1);
        QCOMPARE(presenter.pageIndex(), 4);
        press(Qt::Key_PageUp, 2);
        QVERIFY(presenter.pageIndex() == 3 && position() == (Position{1, 3}));
        press(Qt::Key_Home, 1);
        QCOMPARE(driver.find<QLabel>("slide-number", &presenter).text(), "1 of 9");
        press(Qt::Key_B, 1);
        QVERIFY(driver.find("blank").isVisible()
                && driver.find("blank").size() == presenter.size());
        press(Qt::Key_PageDown, 1);
        QVERIFY(!driver.find("blank").isVisible() && presenter.pageIndex() == 0);
        press(Qt::Key_End, 1);
        QVERIFY(presenter.pageIndex() == 8 && position() == Position{});
        press(Qt::Key_PageDown, 30);
        QVERIFY(presenter.pageIndex() == 8 && position() == Position{300});
        press(Qt::Key_Escape, 1);
        // The window turns to the slide that was reached, and the work from before is as it was.
        QCOMPARE(driver.window().pageIndex(), 8);
        QVERIFY(driver.window().document().work(3).runs.at(0)->position() == Position{3});
    }

    void aTeachersFolderIsListed()
    {
        const Driver driver;
        const Program folder;
        folder.write("Week 1.plab", "format = 1\n[[page]]\ntext = 'Welcome'");
        Driver::withDialogs([&] { driver.trigger("lesson-folder"); },
                            {Driver::chooseFile(folder.path({}))});
        auto &list = driver.find<QListWidget>("course");
        emit list.activated(
            list.indexFromItem(list.findItems("Week 1", Qt::MatchExactly).value(0)));
        QCoreApplication::processEvents();
        QCOMPARE(driver.text("text"), "Welcome");
    }

    void stepsAndTablesExport()
    {
        const Program program;
        const QStringList steps{"export", "xor-fails", "--page", "3",         "--from-step",
                                "9",      "--to-step", "11",     "--x-label", "Push"};
        program.run(steps + QStringList{"-o", "step.svg"});
        QCOMPARE(QDir(program.path({})).entryList({"*.svg"}),
                 (QStringList{"step-09.svg", "step-10.svg", "step-11.svg"}));
        program.run(steps + QStringList{"-o", "steps.pdf"});
        VERIFY_CONTAINS(QString(program.run({"steps.pdf"}, "pdfinfo").output).simplified(),
                        "Pages: 3");
        program.run(steps + QStringList{"--grid", "--title", "Round and round", "-o", "grid.pdf"});
        for (const char *part : {"Round and round", "Epoch 3, row 1", "Epoch 3, row 3", "Push"})
            VERIFY_CONTAINS(program.pdfText("grid.pdf"), part);
        program.run({"export", "sigmoid-xor", "--from-step", "1", "--to-step", "300", "--every",
                     "50", "--width", "50", "-o", "far.png"});
        QCOMPARE(QDir(program.path({})).entryList({"far-*"}).mid(5),
                 (QStringList{"far-251.png", "far-300.png"}));

        program.run({"export", "lecture", "--all", "--width", "100", "-o", "all.png"});
        QCOMPARE(QDir(program.path({})).entryList({"all-*.png"}).size(), 10);

        program.run(
            {"export", "lecture", "--page", "7", "--panel", "weights", "-o", "weights.tex"});
        VERIFY_CONTAINS(contentsOf(program.path("weights.tex")),
                        "w3 & $3$ & $1$ & $-1$ \\\\\n\\end{tabular}");
        program.run({"export", "lecture", "-o", "table.md"});
        VERIFY_CONTAINS(contentsOf(program.path("table.md")),
                        "| row | $u_1$ | $u_2$ | $t$ |\n|:-:|:-:|:-:|:-:|\n| 1 | −1 | −1 | −1 |");
    }

    void filesBesideTheChosenOneAreReplacedOnlyWithConsent()
    {
        const Program program;
        Driver driver;
        driver.window().showFile(pageFrom(homework::kPass), {});
        const QString key = program.path("sheet-key.pdf");
        writeFile(key, "mine");
        QString question;
        const auto print = [&](QMessageBox::StandardButton answer) {
            const auto save = [&driver](QDialog &dialog) {
                driver.click("save-worksheet");
                dialog.reject();
            };
            Driver::withDialogs([&] { driver.trigger("worksheet"); },
                                {save, Driver::chooseFile(program.path("sheet.pdf")),
                                 Driver::answer(answer, &question)});
        };
        print(QMessageBox::Cancel);
        VERIFY_CONTAINS(question, "sheet-key.pdf");
        QCOMPARE(contentsOf(key), "mine");
        print(QMessageBox::Yes);
        VERIFY_CONTAINS(program.pdfText("sheet-key.pdf"), "ReLU(1.5) = 1.5");

        const Driver::Reply choose = Driver::chooseFile(program.path("all.svg"));
        Driver::withDialogs([&] { driver.trigger("export-all"); }, {choose});
        Driver::withDialogs([&] { driver.trigger("export-all"); },
                            {choose, Driver::answer(QMessageBox::Cancel, &question)});
        VERIFY_CONTAINS(question, "all-01-");
    }

    void aWorksheetHasNoAnswersAndItsKeyHas()
    {
        const Program program;
        saveWorkbook(pageFrom(homework::kPass), program.path("pass.plab"));
        program.run({"worksheet", "pass.plab", "--paper", "letter", "-o", "sheet.pdf"});
        VERIFY_CONTAINS(program.run({"sheet.pdf"}, "pdfinfo").output, "(letter)");
        VERIFY_CONTAINS(program.pdfText("sheet.pdf"), "Now it is your turn");
        QVERIFY(!program.pdfText("sheet.pdf").contains("ReLU(1.5)"));
        program.run({"worksheet", "pass.plab", "--answers", "-o", "key.pdf"});
        VERIFY_CONTAINS(program.pdfText("key.pdf"), "ReLU(1.5) = 1.5");
        program.run({"worksheet", "pass.plab", "--answers", "--variant", "2", "-o", "other.pdf"});
        VERIFY_CONTAINS(program.pdfText("other.pdf"), "variant 2");
        QVERIFY(!program.pdfText("other.pdf").contains("ReLU(1.5) = 1.5"));
    }
};

QTEST_MAIN(TeachingTest)
#include "teachingtest.moc"
