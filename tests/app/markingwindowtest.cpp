// The marking window, and the same work through the command line.
#include "lessons/files/marks/markingrecord.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/page/experimentview.h"
#include "tests/support/checks.h"
#include "tests/support/classroom.h"
#include "tests/support/fixtures.h"
#include "tests/support/keyboard.h"
#include "tests/support/layoutcheck.h"
#include "tests/support/windowdriver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QProgressDialog>
#include <QTabWidget>
#include <QTableView>
#include <QTimer>

using namespace plab;
using namespace plab::testing;

namespace {

using Driver = WindowDriver;

enum Tab { HandIns, Answers, Statistics, Return };

// Ada has everything right. Bob has nothing right, and her essay. Cy's name is not harmless.
struct Marker : Driver
{
    explicit Marker(const QString &language = "en")
    {
        trigger("language-" + language);
        const Workbook key = classHomework();
        saveWorkbook(key, files.path("key.plab"));
        const QString essay = "One line cannot part the two diagonals.";
        Workbook bob = perfectHandIn(key.lesson, "Bob", essay);
        std::ranges::fill(std::span(bob.work).first(EssayPage), Work());
        bob.work[UpdatePage].answers[0].entries = {"9"};
        bob.work[ChoicePage].answers[0] = {.choices = {0}, .solved = true};
        files.write("all.zip", zipOf({{"Ada_101_assignsubmission_file_a.plab",
                                       workbookText(perfectHandIn(key.lesson, "Ada", essay))},
                                      {"Bob_102_assignsubmission_file_a.plab", workbookText(bob)},
                                      {"<b>Cy $x$_103_assignsubmission_file_a.plab",
                                       workbookText(perfectHandIn(key.lesson, "<b>Cy $x$",
                                                                  "**Mine**, for $5 or 7$"))}},
                                     {}));
        open(files.path("key.plab"));
        trigger("mark");
        withDialogs([&] { click("add-zip"); }, {chooseFile(files.path("all.zip"))});
    }

    void show(Tab tab) const
    {
        find<QTabWidget>("marking-tabs").setCurrentIndex(tab);
        find("marking").activateWindow();
        QCoreApplication::processEvents();
    }

    // Into whatever has the keyboard.
    void enter(const QString &text, Qt::Key key = Qt::Key_Return) const
    {
        type(text);
        QTest::keyClick(QApplication::focusWidget(), key);
        QCoreApplication::processEvents();
    }

    QString review() const { return find("review").accessibleDescription(); }

    QStringList marks(int column) const
    {
        const QAbstractItemModel &table = *find<QTableView>("marks").model();
        QStringList cells;
        for (int row = 0; row < table.rowCount(); ++row)
            cells << table.index(row, column).data().toString();
        return cells;
    }

    QString feedback(const QString &zip, int entry) const
    {
        files.write("one.pdf", ZipArchive(contentsOf(files.path(zip)), zip).read(entry));
        return files.pdfText("one.pdf");
    }

    Program files;
};

} // namespace

class MarkingWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void theTableHasTitlesAndSorts()
    {
        const Marker marker;
        auto &table = marker.find<QTableView>("marks");
        QCOMPARE(table.model()->headerData(2, Qt::Horizontal), "1. One update\n3 points");
        table.setCurrentIndex(table.model()->index(0, 1));
        marker.show(HandIns);
        table.setFocus();
        marker.enter({}, Qt::Key_F6);
        QCOMPARE(marker.marks(0).first(), "Bob");
        QCOMPARE(marker.marks(1), (QStringList{"0 + ?", "8 + ?", "8 + ?"}));
        VERIFY_CONTAINS(marker.text("marking-summary"), "Average: 5.3 of 10");
        marker.show(Statistics);
        VERIFY_CONTAINS(marker.find("results").accessibleDescription(),
                        "5. Which gate? 67% Full marks: 2 of 3 1 student: OR");
    }

    void everyTabFitsAndCanBeUsedByKeys()
    {
        for (const char *language : {"en", "de", "es", "zh_CN"}) {
            const Marker marker(language);
            QWidget &window = marker.find("marking");
            QStringList faults;
            const auto check = [&] {
                QCoreApplication::processEvents();
                faults += layoutFaults(window) + namelessIn(window) + unreachedIn(window);
            };
            for (const Tab tab : {HandIns, Statistics, Return, Answers}) {
                marker.show(tab);
                check();
            }
            for (const int page : {UpdatePage, LinePage, GatePage}) {
                marker.find<QComboBox>("question").setCurrentIndex(page);
                check();
            }
            QVERIFY2(faults.isEmpty(), qUtf8Printable(language + faults.join(u'\n')));
            QCOMPARE(window.size(), QSize(1366, 700));
        }
    }

    void aWrongAnswerLooksWrongAndNothingIsHidden()
    {
        const Marker marker;
        auto &table = marker.find<QTableView>("marks");
        const int bob = int(marker.marks(0).indexOf("Bob"));
        emit table.activated(table.model()->index(bob, 2 + ChoicePage));
        VERIFY_CONTAINS(marker.review(), "Bob 0 of 1");
        VERIFY_CONTAINS(marker.review(), "✗ OR XOR");
        QVERIFY(!marker.review().contains(u'✓'));

        marker.find<QComboBox>("question").setCurrentIndex(SumPage);
        VERIFY_CONTAINS(marker.review(), "no answer");
        // The student's own table has a "?" for the output.
        auto &grid =
            marker.find<CellGrid>({}, &marker.find("truth-table", &marker.find("attempt")));
        QCOMPARE(grid.model()->index(0, 3).data(), "0.047");
    }

    void essaysAreMarkedByKeyboardAndKept()
    {
        Marker marker;
        marker.show(Answers);
        VERIFY_CONTAINS(marker.review(), "**Mine**, for $5 or 7$");
        marker.enter("12");
        VERIFY_CONTAINS(marker.text("out-of"), "from 0 to 2 points");
        QCOMPARE(marker.marks(2 + EssayPage).first(), "to mark");
        marker.enter("0,5");
        VERIFY_CONTAINS(marker.review(), "identical to that of “Bob”");
        marker.enter("2", Qt::Key_Tab);
        marker.enter("Well put, Ada.");
        marker.enter("1");
        VERIFY_CONTAINS(marker.text("marking-summary"), "All marked");

        marker.find<QComboBox>("question").setCurrentIndex(ChoicePage);
        marker.find("points").setFocus();
        marker.enter("1");
        marker.restart();
        marker.open(marker.files.path("key.plab"));
        marker.trigger("mark");
        QCOMPARE(marker.marks(1), (QStringList{"8.5", "10", "2"}));

        // The command line takes the same marks.
        marker.files.write("g.csv", moodleWorksheet({"Ada", "Bob", "Cy", "Di"}));
        const ProgramResult result = marker.files.run(
            {"grade", "key.plab", "all.zip", "--gradebook", "g.csv", "--feedback", "f.zip"});
        VERIFY_CONTAINS(result.output, "s102@example.org,\"Submitted for grading\",20,100.00");
        VERIFY_CONTAINS(result.errors, "nothing was handed in: “Di”");
        const QString adas = marker.feedback("f.zip", 0);
        const QString bobs = marker.feedback("f.zip", 1);
        VERIFY_CONTAINS(adas, "Well put, Ada.");
        VERIFY_CONTAINS(bobs, "2 of 10 points");
        QVERIFY(!adas.contains("Bob") && !bobs.contains("Ada"));
        VERIFY_CONTAINS(marker.feedback("f.zip", 2), "**Mine**, for $5 or 7$");
    }

    void nobodyGetsTheWorkingForAnothersNumbers()
    {
        Workbook key = classHomework();
        Task &task = key.lesson.pages[SumPage].tasks[0];
        task.personal = false;
        task.fresh = true;
        // Ada has worked in the lesson itself, and has pressed "Another one".
        Workbook ada = key;
        ada.lesson.student = "Ada";
        ada.work[SumPage].draws = 7;
        const Program files;
        saveWorkbook(key, files.path("key.plab"));
        saveWorkbook(ada, files.path("a.plab"));
        saveWorkbook(perfectHandIn(key.lesson, "Bob", "So."), files.path("b.plab"));
        files.run({"grade", "key.plab", "a.plab", "b.plab", "--feedback", "f.zip"});
        files.write("bob.pdf", ZipArchive(contentsOf(files.path("f.zip")), {}).read(1));
        VERIFY_CONTAINS(files.pdfText("bob.pdf").remove(u' '), "σ(3.5)");
    }

    void aCorrectedKeyIsTakenUp()
    {
        const Marker marker;
        Workbook corrected = marker.window().document().workbook();
        corrected.lesson.pages[GatePage].tasks[0].points = 5;
        marker.window().document().changeLesson(corrected, "Points");
        marker.window().activateWindow();
        QCoreApplication::processEvents();
        marker.show(HandIns);
        QTRY_COMPARE(marker.marks(2 + GatePage), (QStringList{"5", "5", "0"}));
    }

    void noResultReplacesWhatMarkingReads()
    {
        const Marker marker;
        const QByteArray before = contentsOf(marker.files.path("all.zip"));
        for (const QString options : {"--feedback all.zip", "-o key.marks.toml", "--column Grade",
                                      "--marks none.toml", "--gradebook key.plab"}) {
            QTRY_VERIFY(QFile::exists(marker.files.path("key.marks.toml")));
            const ProgramResult result =
                marker.files.run(("grade key.plab all.zip " + options).split(u' '));
            QVERIFY2(result.exitCode > 0 && result.output.isEmpty(), qPrintable(options));
        }
        QCOMPARE(contentsOf(marker.files.path("all.zip")), before);
    }

    void cancelledFeedbackWritesNothing()
    {
        const Marker marker;
        marker.files.write("many.zip", moodleClassZip(classHomework().lesson, 300));
        Driver::withDialogs([&] { marker.click("add-zip"); },
                            {Driver::chooseFile(marker.files.path("many.zip"))});
        marker.show(Return);
        QTimer watch;
        connect(&watch, &QTimer::timeout, [] {
            if (auto *progress = qobject_cast<QProgressDialog *>(QApplication::activeModalWidget());
                progress && progress->value() > 0)
                progress->cancel();
        });
        watch.start(1);
        Driver::withDialogs([&] { marker.click("save-feedback"); },
                            {Driver::chooseFile(marker.files.path("f.zip"))});
        QVERIFY(!QFile::exists(marker.files.path("f.zip")));
    }
};

QTEST_MAIN(MarkingWindowTest)
#include "markingwindowtest.moc"
