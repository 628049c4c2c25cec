// Worksheets and their keys, as another program reads them.
#include "lessons/base/markup.h"
#include "lessons/content/lessontexts.h"
#include "lessons/files/course.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/print/paperlesson.h"
#include "lessons/tasks/taskcheck.h"
#include "tests/support/checks.h"
#include "tests/support/classroom.h"
#include "tests/support/fixtures.h"
#include "tests/support/homework.h"
#include "tests/support/windowdriver.h"

#include <QDialog>
#include <QLabel>
#include <QSpinBox>
#include <QTreeWidget>

using namespace plab;
using namespace plab::testing;

namespace {

struct Printer : Program
{
    explicit Printer(const Workbook &lesson = classHomework())
    {
        saveWorkbook(lesson, path("a.plab"));
    }

    QString printed(const QStringList &options = {}) const
    {
        const ProgramResult result =
            run(QStringList{"worksheet", "a.plab", "-o", "a.pdf"} + options);
        return result.exitCode == 0 ? layoutOf("a.pdf") : result.errors;
    }

    // Read line by line, so that a table's rows stay together.
    QString layoutOf(const QString &file) const
    {
        return QString(run({"-layout", file, "-"}, "pdftotext").output).simplified();
    }

    int sheets() const { return int(run({"a.pdf", "-"}, "pdftotext").output.count('\f')); }
};

} // namespace

class PrintTest : public QObject
{
    Q_OBJECT

private slots:
    void aPassageCanBeForOneMedium()
    {
        const QString text = "See[ [this](term:a) and $x[1]$]{.screen}[ that]{.paper} [1, 2].";
        QCOMPARE(markup::forMedium(text, markup::Medium::Screen),
                 "See [this](term:a) and $x[1]$ [1, 2].");
        QCOMPARE(markup::forMedium(text, markup::Medium::Paper), "See that [1, 2].");
    }

    void aWorksheetCanBeHandedOut()
    {
        const Printer printer;
        const QString text = printer.printed();
        for (const char *part : {"Name:", "Student number:", "/ 10", "Task 1 3 points",
                                 "This neuron is high everywhere.", "y 0.75 1 1", "Your weights"})
            VERIFY_CONTAINS(text, part);
        for (const char *part : {"Click", "0.625", "0.971", "−1.5", "outweighs", "diagonals"})
            QVERIFY2(!text.contains(part), part);
        QVERIFY(printer.sheets() <= 3);
    }

    void theKeyHasTheWorkingAndFullTables()
    {
        const QString text = Printer().printed({"--answers"});
        // The truth table's row is 2, −1 and σ(3.5).
        for (const char *part :
             {"0.25 + 0.375 × 1 + 0 × 2 = 0.625", "1 2 −1 0.971", "σ(3.5)", "b = −1.5,",
              "4 of 4 right", "No line parts its two diagonals.", "not linearly separable"})
            QVERIFY2(QString(text).remove(u' ').contains(QString(part).remove(u' ')), part);
    }

    void whatNeedsTheProgramIsLeftOut()
    {
        Workbook lesson =
            parseWorkbook(homework::kHead + homework::kChoice + homework::kBudget, {});
        const QString needsProgram = "Bring the loss down.";
        QVERIFY(!Printer(lesson).printed().contains(needsProgram));
        VERIFY_CONTAINS(Printer(lesson).printed({"--all"}), needsProgram);

        lesson.lesson.pages[0].tasks[0].isPrinted = false;
        lesson.lesson.pages[1].tasks[0].prompt = "[Press Play.]{.screen}[Which epoch?]{.paper}";
        const QString text = Printer(lesson).printed();
        VERIFY_CONTAINS(text, "Which epoch?");
        QVERIFY(!text.contains("Press Play") && !text.contains("Which gate"));
    }

    void pagesAndTasksCanBeChosen()
    {
        const Printer printer;
        const QString text = printer.printed({"--only", "6, 4-5a"});
        VERIFY_CONTAINS(text, "--only takes pages from 1 to 6");
        const QString chosen = printer.printed({"--only", "6,4-5"});
        for (const char *part : {"1. Build AND", "3. In your own words", "Task 3 2 points"})
            VERIFY_CONTAINS(chosen, part);
        VERIFY_CONTAINS(printer.printed({"--only", "5b"}), "Page 5 has no task “b”");
    }

    void aLongTextFlowsOnWithEveryLineOnce()
    {
        Workbook lesson = pageFrom("");
        for (int word = 1000; word < 4000; ++word)
            lesson.lesson.pages[0].text +=
                QString("w%1 ").arg(word) + (word % 700 == 0 ? "\n\n" : "");
        const Printer printer(lesson);
        const QString text = printer.printed();
        QCOMPARE(text.count(QRegularExpression(R"(w\d{4})")), 3000);
        QVERIFY(printer.sheets() > 2);
    }

    void theDialogPreviewsAndSavesVariantsWithOneKey()
    {
        const Printer printer;
        WindowDriver driver;
        driver.window().showFile(classHomework(), {});
        const auto choose = [&](QDialog &dialog) {
            auto &tree = driver.find<QTreeWidget>("printed-tasks", &dialog);
            for (const int page : {UpdatePage, LinePage, GatePage, EssayPage})
                tree.topLevelItem(page)->setCheckState(0, Qt::Unchecked);
            const auto previews = [&](const char *count) {
                return QTest::qWaitFor(
                    [&] { return driver.find<QLabel>("sheet-count", &dialog).text() == count; },
                    60'000);
            };
            const bool hasOne = previews("Sheets: 1");
            driver.find<QSpinBox>("variants", &dialog).setValue(3);
            if (hasOne && previews("Sheets: 3"))
                driver.click("save-worksheet");
            dialog.reject();
        };
        WindowDriver::withDialogs([&] { driver.trigger("worksheet"); },
                                  {choose, WindowDriver::chooseFile(printer.path("a.pdf"))});
        QCOMPARE(printer.sheets(), 3);
        QCOMPARE(printer.layoutOf("a.pdf").count("Which gate needs"), 3);
        // What is the same in every variant stands in the key once.
        const QString key = printer.layoutOf("a-key.pdf");
        QCOMPARE(key.count("What is its output?"), 3);
        QCOMPARE(key.count("Which gate needs"), 1);
        VERIFY_CONTAINS(key, "variant 3");
    }

    void theCourseTellsNobodyToClickOnPaper()
    {
        static const QRegularExpression onScreen(
            R"(\b(click|drag|press|slider|point at(?! a time))\b)",
            QRegularExpression::CaseInsensitiveOption);
        for (const QString &id : course::lessonIds()) {
            const Lesson lesson = course::lesson(id).lesson;
            for (const Page &page : pagesOnPaper(lesson, usualChoice(lesson), 0)) {
                QString text = lessonText(page, page.text);
                for (const PageTask task : tasksOf(page))
                    text += u' ' + promptOf(task) + u' ' + lessonText(page, task->after);
                QVERIFY2(!text.contains(onScreen), qPrintable(id + u'/' + page.id + ": " + text));
            }
        }
    }
};

QTEST_MAIN(PrintTest)
#include "printtest.moc"
