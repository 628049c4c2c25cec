#include "tests/support/writing.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/panels.h"
#include "lessons/content/recoding.h"
#include "lessons/document/authoring.h"
#include "lessons/document/pagesetup.h"
#include "lessons/document/starters.h"
#include "lessons/editor/fields/paneloptionsform.h"
#include "lessons/files/course.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/copyreview.h"
#include "lessons/tasks/pagewarning.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/keyboard.h"
#include "tests/support/layoutcheck.h"

#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QTableWidget>

using namespace plab;
using namespace plab::testing;

namespace {

using Driver = WindowDriver;

const Lesson &lessonIn(const Driver &driver)
{
    return driver.window().document().lesson();
}

const Page &pageIn(const Driver &driver)
{
    return driver.experiment().page();
}

const Setup &setupIn(const Driver &driver)
{
    return pageIn(driver).variants.at(0).setup;
}

Lesson savedAndOpened(const Driver &driver)
{
    return parseWorkbook(workbookText(driver.window().document().workbook()), "saved").lesson;
}

bool isSolvedByItsKey(const Page &page)
{
    return checkTask({page}, withSolution({page}, {})).status == Outcome::Status::Solved;
}

QString shownIn(const Driver &driver, const QString &field)
{
    return driver.find<QPlainTextEdit>(field).toPlainText();
}

void undo(const Driver &driver)
{
    driver.window().document().undoStack().undo();
    QCoreApplication::processEvents();
}

void afterDialog(const Driver &driver)
{
    driver.window().activateWindow();
    QCoreApplication::processEvents();
}

Driver::Reply pickFromList(const Driver &driver, const QString &search, int row)
{
    return [&driver, search, row](QDialog &dialog) {
        driver.find<QSpinBox>("quantity-row", &dialog).setValue(row);
        driver.find<QLineEdit>("quantity-search", &dialog).setText(search);
        dialog.accept();
    };
}

// Returns all that the menu offered.
QStringList takePointed(const Driver &driver, int entry)
{
    auto &menu = driver.find<QMenu>("pointed-quantities");
    QStringList offered;
    for (const QAction *action : menu.actions())
        offered << action->text();
    menu.close();
    menu.actions().at(entry)->trigger();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return offered;
}

void usePalette(const Driver &driver, const QString &entry)
{
    driver.click("text-formula");
    driver.click("palette-" + entry);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    afterDialog(driver);
}

Driver::Reply describeAs(const QString &words)
{
    return [words](QDialog &dialog) {
        dynamic_cast<QInputDialog &>(dialog).setTextValue(words);
        dialog.accept();
    };
}

struct KeyNames
{
    QStringList all;

    void operator()(const char *key, auto, Limits = {}) { all << key; }
};

} // namespace

class WritingTest : public QObject
{
    Q_OBJECT

private slots:
    void aHomeworkIsWrittenInTheForms()
    {
        const Driver driver;
        writeHomework(driver);
        QVERIFY(!driver.window().pageWithDraft());
        const Lesson lesson = savedAndOpened(driver);
        QCOMPARE(lesson.title, "Homework 3");
        QStringList pages;
        for (const Page &page : lesson.pages) {
            const Task &task = page.tasks.at(0);
            pages << QString("%1 %2: %3, %4")
                         .arg(page.id, page.title, keyword(task.kind))
                         .arg(task.points);
            QCOMPARE(warningAbout(page), "");
        }
        QCOMPARE(pages, (QStringList{"page-1 The perceptron rule: calculation, 4",
                                     "page-2 A network for XNOR: classify-all, 2",
                                     "page-3 Why two layers?: written, 3"}));
        QCOMPARE(lesson.pages[0].variants[0].setup.training.rate, 0.25);
        QCOMPARE(lesson.pages[0].tasks[0].as<CalculationTask>()->worked,
                 (std::vector<QString>{"sum.1.1.1", "output.1.1.1", "error.1.1"}));
        QCOMPARE(lesson.pages[1].variants[0].setup.data->training().targets.toRows(),
                 (Rows{{1}, {0}, {0}, {1}}));
        QVERIFY(isSolvedByItsKey(lesson.pages[0]) && isSolvedByItsKey(lesson.pages[1]));
        QCOMPARE(reviewForStudents(lesson), QStringList());
    }

    void everyStarterCanBeHandedOutAsItIs()
    {
        for (const char *coding : {"0 and 1", "−1 and +1"}) {
            const Driver driver;
            beginLesson(driver, "Starters", "design");
            driver.openTab(Driver::Lesson);
            driver.choose("lesson-coding", coding);
            driver.choose("convention-at-zero", "output is low (>)");
            const std::optional<Coding> chosen = codingOf(lessonIn(driver));
            for (const Starter starter : allOf<Starter>()) {
                driver.trigger(starter == Starter::Text ? "page-add"
                                                        : "page-add-" + keyword(starter));
                QCOMPARE(driver.text("editor-problem"), "");
                const Page &page = pageIn(driver);
                QCOMPARE(page.tasks.size(), starter == Starter::Text ? 0 : 1);
                QVERIFY(page.tasks.empty() || starter == Starter::Written
                        || isSolvedByItsKey(page));
                for (const Variant &variant : page.variants)
                    QCOMPARE(variant.setup.network.outputLayer().atZero, AtZero::Low);
            }
            QVERIFY(chosen && codingOf(savedAndOpened(driver)) == chosen);
            QCOMPARE(reviewForStudents(lessonIn(driver)), QStringList());
        }
    }

    void aNewLessonDoesNotReplaceAnUnsavedOneUnasked()
    {
        const Driver driver;
        beginLesson(driver, "First", "text");
        QString question;
        Driver::withDialogs([&] { driver.press(Qt::Key_N, Qt::ControlModifier); },
                            {Driver::answer(QMessageBox::Cancel, &question)});
        VERIFY_CONTAINS(question, "First");
        Driver::withDialogs([&] { driver.trigger("new-lesson"); },
                            {Driver::answer(QMessageBox::Discard), &QDialog::reject});
        QCOMPARE(lessonIn(driver).title, "First");
    }

    void aPageOfTextGetsDataANetworkAndTraining()
    {
        const Driver driver;
        beginLesson(driver, "Setups", "text");
        driver.openTab(Driver::SetupTab);
        driver.choose("page-contents", "data");
        driver.enter("row-count", "3");
        driver.enter("input-count", "3");
        QVERIFY(setupIn(driver).network.isEmpty() && setupIn(driver).data->rows() == 3);
        driver.choose("page-contents", "data and a network");
        driver.click("setup-network");
        driver.enter("neurons-1", "4");
        driver.choose("activation-1", "tanh");
        driver.enterCell("setup-weights", 0, 1, "0.75");
        driver.click("setup-training");
        driver.choose("rule", rowOf(Rule::Backprop).title);
        const Setup setup = savedAndOpened(driver).pages[0].variants.at(0).setup;
        QCOMPARE(setup.network.inputs(), 3);
        QVERIFY(setup.network.layer(0) == (Layer{4, Activation::Tanh}));
        QCOMPARE(setup.network.weights()[0], 0.75);
        QCOMPARE(setup.training.rule, Rule::Backprop);

        // Each is a step of its own, and the forms follow the undo.
        undo(driver);
        QCOMPARE(setupIn(driver).network.weights()[0], 0.75);
        QCOMPARE(driver.find<QComboBox>("rule").currentText(), rowOf(Rule::Fixed).title);
    }

    void aTableIsPastedIntoThePage()
    {
        const Driver driver;
        beginLesson(driver, "Tables", "text");
        driver.openTab(Driver::SetupTab);
        driver.choose("page-contents", "data and a network");
        QGuiApplication::clipboard()->clear();
        driver.click("paste-table");
        VERIFY_CONTAINS(driver.refusal(), "no table to paste");
        QGuiApplication::clipboard()->setText(
            "age\tdose\tcured\n1\t2\t0\n3\t4\t1\n5\t7\t1\n2\t1\t0\n");
        const auto accept = [](QDialog &dialog) {
            auto &ok = *dialog.findChild<QPushButton *>("import");
            QTRY_VERIFY(ok.isEnabled());
            ok.click();
        };
        Driver::withDialogs([&] { driver.click("paste-table"); }, {accept});
        QVERIFY(driver.window().isEditing());
        QCOMPARE(setupIn(driver).data->source().inputNames,
                 (std::vector<std::string>{"age", "dose"}));
    }

    void whatIsStillBeingTypedIsKept()
    {
        const Driver driver;
        beginLesson(driver, "Typing", "calculation");
        driver.openTab(Driver::SetupTab);
        driver.click("setup-training");
        driver.typeInto("learning-rate", "0.125");
        driver.saveAs(driver.path("own.plab"));
        QCOMPARE(
            loadWorkbook(driver.path("own.plab")).lesson.pages[0].variants[0].setup.training.rate,
            0.125);
        afterDialog(driver);
        driver.typeInto("learning-rate", "2");
        driver.selectCell("weights", 0, 1);
        QTRY_COMPARE(setupIn(driver).training.rate, 2.0);
        driver.typeInto("learning-rate", "3");
        driver.trigger("page-add-calculation");
        QCOMPARE(lessonIn(driver).pages[0].variants[0].setup.training.rate, 3.0);
        QCOMPARE(setupIn(driver).training.rate, 0.5);
    }

    void quantitiesStayWithTheirNeurons()
    {
        const Driver driver;
        beginLesson(driver, "Layers", "network");
        driver.typeInto("page-text", "It gives {output y in row 2}.");
        driver.openTab(Driver::SetupTab);
        driver.click("setup-network");
        driver.enter("depth", "2");
        QCOMPARE(pageIn(driver).text, "It gives {output.3.1.2}.");
        QCOMPARE(pageIn(driver).tasks[0].blanks()[2].quantity, "sum.3.1.4");
        driver.enter("depth", "0");
        driver.click("setup-data");
        driver.enter("row-count", "2");
        QVERIFY(std::ranges::equal(pageIn(driver).tasks[0].blanks(),
                                   std::vector<TaskBlank>{{"$z$ in row 2", "sum.1.1.2"}}));
    }

    void aSetupWaitsForABlankThatTheTeacherWrote()
    {
        const Driver driver;
        beginLesson(driver, "Drafts", "network");
        driver.openTab(Driver::Task);
        driver.typeInto("task-blank-1-label", "Mine");
        driver.openTab(Driver::SetupTab);
        driver.click("setup-network");
        driver.enter("depth", "0");
        VERIFY_CONTAINS(driver.text("editor-problem"), "blank 1");
        QCOMPARE(setupIn(driver).network.depth(), 2);
        driver.openTab(Driver::Task);
        driver.click("task-blank-1-remove");
        QVERIFY(!driver.window().pageWithDraft());
        driver.typeInto("task-points", "5");
        QCOMPARE(setupIn(driver).network.depth(), 1);
        QCOMPARE(pageIn(driver).tasks[0].points, 5.0);
    }

    void aSolutionThatNoLongerSolvesIsFlagged()
    {
        const Driver driver;
        beginLesson(driver, "Design", "design");
        driver.openTab(Driver::SetupTab);
        driver.enterCell("setup-rows", 3, 3, "1");
        VERIFY_CONTAINS(driver.text("editor-problem"), "does not solve it");
        driver.click("setup-network");
        driver.enter("neurons-1", "3");
        QCOMPARE(savedAndOpened(driver).pages[0].tasks[0].solution->weights[0].size(), 3);
        driver.click("setup-data");
        driver.enter("input-count", "1");
        QCOMPARE(pageIn(driver).panels.front(), Panel::Fit);
        driver.openTab(Driver::Task);
        driver.click("task-drop-weights");
        QVERIFY(!pageIn(driver).tasks[0].solution);
        QCOMPARE(driver.text("editor-problem"), "");
    }

    void tabsAreAddedNamedAndRemoved()
    {
        const Driver driver;
        beginLesson(driver, "Tabs", "calculation");
        driver.openTab(Driver::SetupTab);
        driver.click("setup-tabs");
        driver.click("tab-add");
        driver.type("Fast");
        driver.choose("compare", "Fast");
        driver.click("setup-training");
        driver.enter("learning-rate", "2");
        const Page page = savedAndOpened(driver).pages[0];
        QCOMPARE(page.variants.at(1).title, "Fast");
        QCOMPARE(page.compare, 2);
        QCOMPARE(page.variants[0].setup.training.rate, 0.5);
        QCOMPARE(page.variants[1].setup.training.rate, 2.0);
        driver.choose("setup-variant", "Variant 1");
        QCOMPARE(driver.find<QLineEdit>("learning-rate").text(), "0.5");
        driver.click("setup-tabs");
        driver.click("tab-remove");
        QVERIFY(pageIn(driver).variants.size() == 1 && !pageIn(driver).compare);
        QCOMPARE(setupIn(driver).training.rate, 2.0);
    }

    void panelOptionsAreSetInTheShowTab()
    {
        const Driver driver;
        beginLesson(driver, "Panels", "design");
        driver.openTab(Driver::Show);
        driver.click("panel-option-drag");
        driver.choose("panel-option-across", "x₂");
        driver.typeInto("panel-range", "-2, 3");
        driver.choose("options-of", "Truth table");
        driver.click("panel-option-sums");
        driver.typeInto("panel-title", "Rows");
        const Page page = savedAndOpened(driver).pages[0];
        const PanelOptions plane = page.optionsOf(Panel::InputPlane);
        QVERIFY(plane.as<InputPlaneOptions>().drag && plane.title.isEmpty());
        QCOMPARE(plane.as<AxesOptions>().axes, (std::vector{2, 1}));
        QCOMPARE(plane.range, (std::vector<double>{-2, 3}));
        QVERIFY(page.optionsOf(Panel::TruthTable).as<TruthTableOptions>().sums);
        QCOMPARE(panelTitle(page, Panel::TruthTable), "Rows");
    }

    void everyPanelOptionHasWords()
    {
        KeyNames keys;
        for (const Panel panel : allOf<Panel>())
            std::visit([&keys](const auto &own) { own.listKeys(keys); }, rowOf(panel).inSandbox);
        QVERIFY(keys.all.contains("weight_vector"));
        for (const QString &key : std::as_const(keys.all))
            QVERIFY2(!panelOptionTitle(key).isEmpty(), qPrintable(key));
    }

    void theLectureKeepsItsEndingInZerosAndOnes()
    {
        const Driver driver;
        driver.goTo("lecture", "two-layers");
        driver.trigger("edit-lesson");
        const QByteArray before = workbookText({lessonIn(driver), std::vector<Work>(9)});
        driver.openTab(Driver::Lesson);
        driver.choose("lesson-coding", "0 and 1");
        VERIFY_CONTAINS(driver.text("coding-note"), "1, 3, 4, 7, 8.");
        const Lesson lesson = savedAndOpened(driver);
        QCOMPARE(codingOf(lesson), Coding::ZeroOne);
        QCOMPARE(lesson.pages[0].variants[0].setup.data->training().inputs(0, 0), 0.0);
        QCOMPARE(lesson.pages[6].networkFrom, "two-layers");
        QCOMPARE(lesson.pages[7].networkFrom, "edited");
        const auto rightOn = [&lesson](int page) {
            return Snapshot(Run(lesson.pages[page].variants[0].setup), {}, Pace::Update)
                .score()
                .correct;
        };
        QCOMPARE(rightOn(5), 4);
        QCOMPARE(rightOn(6), 2);
        QCOMPARE(rightOn(7), 2);
        undo(driver);
        QCOMPARE(workbookText({lessonIn(driver), std::vector<Work>(9)}), before);
        QVERIFY(!driver.find("coding-note").isVisible());
    }

    void everyLessonGivesTheSameAnswersInEitherCoding()
    {
        const auto rowsRight = [](const Lesson &lesson) {
            std::vector<std::optional<int>> counts;
            for (const Conventions &each : conventionsOf(lesson))
                counts.push_back(Snapshot(Run(each.setup), {}, Pace::Update).score().correct);
            return counts;
        };
        for (const QString &id : course::lessonIds()) {
            const Workbook given = course::lesson(id);
            for (const Coding coding : {Coding::ZeroOne, Coding::PlusMinus}) {
                const Lesson lesson =
                    parseWorkbook(workbookText(withCoding(given, coding)), id).lesson;
                QVERIFY2(rowsRight(lesson) == rowsRight(given.lesson), qPrintable(id));
                QVERIFY(std::ranges::equal(lesson.pages, given.lesson.pages, {}, &Page::networkFrom,
                                           &Page::networkFrom));
                for (const Page &page : lesson.pages)
                    QCOMPARE(warningAbout(page), "");
            }
        }
    }

    void aSetupThatIsTheSameChangesNothingElseOnItsPage()
    {
        for (const QString &id : course::lessonIds()) {
            Workbook workbook = course::lesson(id);
            for (Page &page : workbook.lesson.pages) {
                if (!page.variants.empty())
                    page = withSetup(page, 0, page.variants.front().setup);
            }
            QCOMPARE(workbookText(workbook), workbookText(course::lesson(id)));
        }
    }

    void aConventionHoldsOnEveryPageOrOnNone()
    {
        const Driver driver;
        driver.goTo("lecture", "table");
        driver.trigger("edit-lesson");
        driver.openTab(Driver::Lesson);
        QCOMPARE(driver.find<QComboBox>("convention-at-zero").currentIndex(), -1);
        driver.choose("convention-at-zero", "output is low (>)");
        const Lesson lesson = savedAndOpened(driver);
        for (int page = 2; page < 8; ++page)
            QCOMPARE(lesson.pages[page].variants[0].setup.network.layer(0).atZero, AtZero::Low);
        QCOMPARE(lesson.pages[7].networkFrom, "edited");
        QCOMPARE(driver.window().document().undoStack().count(), 1);

        driver.choose("convention-bias-1", "none");
        driver.choose("lesson-coding", "0 and 1");
        VERIFY_CONTAINS(driver.text("editor-problem"), "Page 5: A layer without a bias");
        QCOMPARE(codingOf(lessonIn(driver)), Coding::PlusMinus);
    }

    void aPictureIsPastedOrChosen()
    {
        const Driver driver;
        beginLesson(driver, "Pictures", "written");
        QImage image(40, 30, QImage::Format_RGB32);
        image.fill(Qt::red);
        QGuiApplication::clipboard()->setImage(image);
        driver.find("page-text").setFocus();
        Driver::withDialogs([&] { driver.press(Qt::Key_V, Qt::ControlModifier); },
                            {describeAs("Red")});
        VERIFY_CONTAINS(driver.text("text"), "[Picture: Red]");

        QVERIFY(image.scaled(20, 10).save(driver.path("small.png")));
        driver.openTab(Driver::Task);
        Driver::withDialogs([&] { driver.click("task-picture"); },
                            {Driver::chooseFile(driver.path("small.png")), describeAs("Small")});
        const Page page = savedAndOpened(driver).pages[0];
        QCOMPARE(pictureSize(page.pictures.at(0).data), QSize(40, 30));
        QCOMPARE(pictureSize(page.pictures.at(1).data), QSize(20, 10));
        VERIFY_CONTAINS(page.tasks[0].prompt, "![Small](" + page.pictures[1].address() + ")");

        // A picture goes after the formula that is being typed.
        driver.openTab(Driver::Text);
        driver.typeInto("page-text", "$$x$$");
        driver.press(Qt::Key_Left);
        driver.press(Qt::Key_Left);
        Driver::withDialogs([&] { driver.press(Qt::Key_V, Qt::ControlModifier); },
                            {describeAs("Red")});
        VERIFY_CONTAINS(pageIn(driver).text, "$$x$$\n\n![Red]");
    }

    void thePaletteWritesFormulasAndPassages()
    {
        const Driver driver;
        beginLesson(driver, "Palette", "text");
        usePalette(driver, "fraction");
        usePalette(driver, "eta");
        QCOMPARE(pageIn(driver).text, R"($\frac{η}{b}$)");
        driver.typeInto("page-text", "Press Play.");
        driver.press(Qt::Key_A, Qt::ControlModifier);
        usePalette(driver, "screen");
        usePalette(driver, "paper");
        driver.type("Draw it.");
        QCOMPARE(pageIn(driver).text, "[Press Play.]{.screen}[Draw it.]{.paper}");
        QCOMPARE(driver.text("text"), "Press Play.");

        driver.click("text-formula");
        QStringList entries;
        for (const QPushButton *button : driver.find("palette").findChildren<QPushButton *>())
            entries << button->objectName().section(u'-', 1);
        QCOMPARE(namelessIn(driver.find("palette")), QStringList());
        driver.find("palette").close();
        QVERIFY(entries.size() > 20);
        for (const QString &entry : std::as_const(entries)) {
            driver.find<QPlainTextEdit>("page-text").clear();
            usePalette(driver, entry);
            QVERIFY2(!pageIn(driver).text.isEmpty() && warningAbout(pageIn(driver)).isEmpty(),
                     qPrintable(entry));
        }
    }

    void aQuantityIsPickedForATextAndShownInWords()
    {
        const Driver driver;
        beginLesson(driver, "Quantities", "design");
        driver.typeInto("page-text", "It is ");
        Driver::withDialogs([&] { driver.trigger("text-quantity-list"); },
                            {pickFromList(driver, "sum z2", 4)});
        QCOMPARE(pageIn(driver).text, "It is {sum.1.2.4}");
        QCOMPARE(driver.text("text"), "It is −1");
        afterDialog(driver);
        driver.type(" and $2 · ");
        driver.trigger("text-quantity-point");
        driver.selectCell("weights", 1, 2);
        QCOMPARE(takePointed(driver, 0), QStringList{"weight from x₁ to h₂ = 0"});
        afterDialog(driver);
        driver.type("$");
        QCOMPARE(pageIn(driver).text, "It is {sum.1.2.4} and $2 · {weight.1.2.1}$");
        driver.openTab(Driver::Task);
        driver.openTab(Driver::Text);
        QCOMPARE(shownIn(driver, "page-text"),
                 "It is {sum z₂ in row 4} and $2 · {weight from x₁ to h₂}$");
    }

    void aBlankIsPickedFromTheListOrInAFigure()
    {
        const Driver driver;
        beginLesson(driver, "Blanks", "network");
        driver.openTab(Driver::Task);
        Driver::withDialogs([&] { driver.click("task-blank-4-list"); },
                            {pickFromList(driver, "output h1", 3)});
        QVERIFY(pageIn(driver).tasks[0].blanks()[3]
                == (TaskBlank{"$h_1$ in row 3", "output.1.1.3"}));
        QCOMPARE(driver.find<QLineEdit>("task-blank-4").text(), "output h₁ in row 3");

        afterDialog(driver);
        driver.click("task-blank-5-point");
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.find("pointing-note").isVisible());
        driver.click("task-blank-5-point");
        FigureView &diagram = figureOf(driver, "network");
        diagram.repaint();
        QTest::mouseClick(&diagram, Qt::LeftButton, {},
                          diagram.figure().placeOf({{1, 0}, 2}).value().toPoint());
        takePointed(driver, 0);
        QCOMPARE(pageIn(driver).tasks[0].blanks()[4].quantity, "weight.2.1.2");

        afterDialog(driver);
        driver.typeInto("task-blank-6", "half");
        VERIFY_CONTAINS(driver.text("editor-problem"), "blank 6 is no number");
        driver.openTab(Driver::Text);
        driver.openTab(Driver::Task);
        QCOMPARE(driver.find<QLineEdit>("task-blank-6").text(), "half");
        driver.typeInto("task-blank-6", "1/2");
        QCOMPARE(pageIn(driver).tasks[0].blanks()[5].answer, 0.5);

        Driver::withDialogs([&] { driver.click("task-blank-1-list"); },
                            {pickFromList(driver, "bias h1", 1)});
        QCOMPARE(pageIn(driver).tasks[0].blanks()[0].label, "$b_1$");
        driver.openTab(Driver::Lesson);
        driver.choose("convention-threshold", "a threshold θ");
        QCOMPARE(pageIn(driver).tasks[0].blanks()[0].label, "$θ_1$");
    }

    void aMistypedQuantityIsFlagged_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("warning");
        QTest::newRow("misspelt") << "The {los}." << "Did you mean “{loss}”?";
        QTest::newRow("in a formula") << "$L = {corect}$" << "Did you mean “{correct}”?";
        QTest::newRow("no such row") << "{output y in row 9}" << "is not a quantity";
        QTest::newRow("no such neuron") << "{output.1.3}" << "is not a quantity";
        QTest::newRow("right") << "{loss} and {output y in row 4}" << "";
        QTest::newRow("no quantity") << R"({0, 1}, `{code}`, $\frac{ab}{c} \text{so far}$)" << "";
    }

    void aMistypedQuantityIsFlagged()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, warning);
        const Driver driver;
        beginLesson(driver, "Typos", "network");
        driver.find<QPlainTextEdit>("page-text").setPlainText(text);
        VERIFY_CONTAINS(driver.text("editor-problem"), warning);
        QCOMPARE(driver.text("editor-problem").isEmpty(), warning.isEmpty());
    }

    void workedStepsFollowTheCalculation()
    {
        const Driver driver;
        beginLesson(driver, "Steps", "calculation");
        driver.openTab(Driver::Task);
        const auto worked = [&] { return pageIn(driver).tasks[0].as<CalculationTask>()->worked; };
        driver.typeInto("task-updates", "3");
        tickWorked(driver, 0, 1);
        tickWorked(driver, 5, 0);
        QCOMPARE(worked(), (std::vector<QString>{"output.1.1.1", "new-weight.1.1.0.3"}));
        driver.typeInto("task-updates", "2");
        QCOMPARE(worked(), (std::vector<QString>{"output.1.1.1"}));
        for (int group = 0; group < 4; ++group)
            tickWorked(driver, group);
        VERIFY_CONTAINS(driver.text("editor-problem"), "leaves no step");
        tickWorked(driver, 3, 2);
        QCOMPARE(worked().size(), 11);
    }

    void everyTaskHasPointsAndAPlaceOnTheWorksheet()
    {
        const Driver driver;
        beginLesson(driver, "Points", "design");
        driver.openTab(Driver::Task);
        driver.choose("task-print", "never");
        driver.typeInto("task-points", "2.5");
        for (const QString &kind : titlesOf<TaskKind>()) {
            driver.chooseTaskKind(kind);
            QVERIFY2(driver.find("task-points").isVisible()
                         && driver.find("task-print").isVisible(),
                     qPrintable(kind));
        }
        const Task task = savedAndOpened(driver).pages[0].tasks[0];
        QVERIFY(task.as<WrittenTask>() && task.points == 2.5 && task.isPrinted == false);
        driver.choose("task-print", "always");
        QCOMPARE(pageIn(driver).tasks[0].isPrinted, true);
        driver.choose("task-print", "if it can be done on paper");
        QVERIFY(!pageIn(driver).tasks[0].isPrinted);
    }

    void everyFormFitsAndHasAKeyboardRoute()
    {
        const Driver driver;
        beginLesson(driver, "Forms", "text");
        QStringList faults;
        const auto inspect = [&](const QString &place) {
            QCoreApplication::processEvents();
            QStringList found = namelessIn(driver.window()) + unreachedIn(driver.window())
                                + layoutFaults(driver.window());
            for (const QScrollArea *area : driver.window().findChildren<QScrollArea *>()) {
                if (area->isVisible() && area->horizontalScrollBar()->isVisible())
                    found << "It scrolls sideways";
            }
            for (const QString &fault : std::as_const(found))
                faults << place + ": " + fault;
        };
        for (const QString starter : {"network", "calculation", "design", "choice"}) {
            driver.trigger("page-add-" + starter);
            for (int tab = Driver::Text; tab <= Driver::Lesson; ++tab) {
                driver.openTab(Driver::EditorTab(tab));
                inspect(QString("%1, tab %2").arg(starter).arg(tab));
            }
        }
        driver.trigger("page-add-design");
        driver.openTab(Driver::SetupTab);
        for (const QString section : {"network", "training", "tabs"}) {
            driver.click("setup-" + section);
            inspect(section);
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
    }
};

QTEST_MAIN(WritingTest)
#include "writingtest.moc"
