// The whole round of a homework in the real window: from New Lesson to a filled gradebook and
// feedback.
#include "lessons/files/diskfile.h"
#include "tests/support/checks.h"
#include "tests/support/classroom.h"
#include "tests/support/fixtures.h"
#include "tests/support/writing.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTabWidget>
#include <QTreeWidget>

using namespace plab;
using namespace plab::testing;

namespace {

using Driver = WindowDriver;

// From (0.25, −1, 1) at the rate 0.25, both rows are wrongly high. The first takes the bias to 0.
// The second has the sum 1, and leads to (−0.25, −1, 0.75).
void workTheCalculation(const Driver &driver, const QString &lastWeight)
{
    const QList<QLineEdit *> cells = driver.find("steps").findChildren<QLineEdit *>();
    (*std::ranges::find_if(cells, &QWidget::isVisible))->setFocus();
    for (const QString &entry :
         QStringList{"0", "-1", "1", "1", "1", "-1", "-0.25", "-1", lastWeight}) {
        driver.type(entry);
        driver.press(Qt::Key_Return);
    }
}

// An OR and a NAND, joined by a NAND.
void designXnor(const Driver &driver)
{
    const std::map<int, QStringList> rows{
        {0, {"-0.5", "1", "1"}}, {1, {"1.5", "-1", "-1"}}, {3, {"1.5", "-1", "-1"}}};
    for (const auto &[row, weights] : rows) {
        for (int column = 0; column < weights.size(); ++column)
            driver.enterCell("weights", row, column + 1, weights[column]);
    }
}

struct HandedIn
{
    QString summary;
    QString suggestedName;
    QByteArray bytes;
};

HandedIn handIn(const Driver &driver)
{
    HandedIn result;
    const QString file = driver.path(driver.window().document().lesson().student + ".plab");
    const auto readSummary = [&](QDialog &dialog) {
        for (QTreeWidgetItemIterator task(dialog.findChild<QTreeWidget *>()); *task; ++task)
            result.summary += (*task)->text(1) + u' ' + (*task)->text(2) + u';';
        dialog.accept();
    };
    const auto save = [&](QDialog &dialog) {
        result.suggestedName =
            QFileInfo(dynamic_cast<QFileDialog &>(dialog).selectedFiles().value(0)).fileName();
        Driver::chooseFile(file)(dialog);
    };
    Driver::withDialogs(
        [&] {
            driver.click("hand-in");
            QCoreApplication::processEvents();
        },
        {readSummary, save, Driver::answer(QMessageBox::Ok)});
    result.bytes = contentsOf(file);
    return result;
}

} // namespace

class RoundTest : public QObject
{
    Q_OBJECT

private slots:
    void fromNewLessonToTheCourseSite_data()
    {
        QTest::addColumn<QStringList>("prefixes");
        QTest::addColumn<QByteArray>("gradebook");
        QTest::addColumn<QByteArray>("filled");
        // Ada has 4 + 2 + 2.5 of 9 points. Bob has eight steps of nine, which are 3.56, and 1 more.
        const QByteArray moodle = moodleWorksheet({"Ada Lovelace", "Bob Ray", "Cy Young"});
        QTest::newRow("Moodle") << QStringList{"Ada Lovelace_101_assignsubmission_file/",
                                               "Bob Ray_102_assignsubmission_file/"}
                                << moodle
                                << QByteArray(moodle)
                                       .replace("101@example.org,\"Submitted for grading\",",
                                                "101@example.org,\"Submitted for grading\",94.44")
                                       .replace("102@example.org,\"Submitted for grading\",",
                                                "102@example.org,\"Submitted for grading\",50.67");
        const QString canvas = "Student,ID,Section,Quiz (320),Homework 3 (321)\r\n"
                               "    Points Possible,,,5.00,20.00\r\n"
                               "\"Lovelace, Ada\",456,A,4.00,%1\r\n"
                               "\"Ray, Bob\",457,A,,%2\r\n"
                               "\"Young, Cy\",458,A,5.00,\r\n";
        QTest::newRow("Canvas") << QStringList{"lovelaceada_456_7890_", "raybob_LATE_457_7891_"}
                                << canvas.arg("", "").toUtf8()
                                << canvas.arg("18.89", "10.13").toUtf8();
    }

    void fromNewLessonToTheCourseSite()
    {
        QFETCH(const QStringList, prefixes);
        QFETCH(const QByteArray, gradebook);
        const Driver driver;
        const auto choose = [&driver](const QString &button, const QString &file) {
            Driver::withDialogs([&] { driver.click(button); },
                                {Driver::chooseFile(driver.path(file))});
        };
        writeHomework(driver);
        driver.saveAs(driver.path("key.plab"));
        Driver::withDialogs([&] { driver.trigger("save-for-students"); },
                            {Driver::chooseFile(driver.path("copy.plab"))});

        driver.open(driver.path("copy.plab"), "Ada Lovelace");
        QCOMPARE(driver.text("answered"), "0 of 3 answered");
        workTheCalculation(driver, "0.75");
        driver.click("next");
        designXnor(driver);
        driver.click("next");
        driver.typeInto("written", "No line parts the diagonals.");
        QCOMPARE(driver.text("answered"), "3 of 3 answered");
        const HandedIn ada = handIn(driver);
        QCOMPARE(ada.suggestedName, "Ada-Lovelace-Homework-3.plab");
        QCOMPARE(ada.summary, "4 Answered;2 Solved;3 Answered;");

        driver.open(driver.path("copy.plab"), "Bob Ray");
        workTheCalculation(driver, "1.25");
        driver.click("next", 2);
        driver.typeInto("written", "It is too small.");
        const HandedIn bob = handIn(driver);
        QCOMPARE(bob.summary, "4 Answered;2 Not answered;3 Answered;");

        writeFile(driver.path("site.zip"), zipOf({{prefixes[0] + ada.suggestedName, ada.bytes},
                                                  {prefixes[1] + bob.suggestedName, bob.bytes}},
                                                 {}));
        writeFile(driver.path("site.csv"), gradebook);
        driver.open(driver.path("key.plab"));
        driver.trigger("mark");
        choose("add-zip", "site.zip");
        choose("add-gradebook", "site.csv");
        auto &tabs = driver.find<QTabWidget>("marking-tabs");
        tabs.setCurrentIndex(3);
        VERIFY_CONTAINS(driver.text("gradebook-state"), "get a grade: 0 of 3");

        driver.find("marking").activateWindow();
        tabs.setCurrentIndex(1);
        QCoreApplication::processEvents();
        for (const auto &[text, key] : {std::pair("2.5", Qt::Key_Return),
                                        {"1", Qt::Key_Tab},
                                        {"Think of the line.", Qt::Key_Return}}) {
            driver.type(text);
            QTest::keyClick(QApplication::focusWidget(), key);
            QCoreApplication::processEvents();
        }
        tabs.setCurrentIndex(3);
        choose("save-gradebook", "filled.csv");
        choose("save-feedback", "feedback.zip");
        QTEST(contentsOf(driver.path("filled.csv")), "filled");

        const Program reader;
        const ProgramResult unzipped =
            reader.run({"-m", "zipfile", "-e", driver.path("feedback.zip"), "."}, PLAB_PYTHON);
        QCOMPARE(unzipped.exitCode, 0);
        VERIFY_CONTAINS(reader.pdfText(prefixes[0] + "feedback.pdf"), "8.5 of 9 points");
        const QString bobs = reader.pdfText(prefixes[1] + "feedback.pdf");
        for (const char *part : {"4.56 of 9 points", "1.25", "0.75", "One solution",
                                 "It is too small.", "Think of the line."})
            VERIFY_CONTAINS(bobs, part);
        QVERIFY(!bobs.contains("Ada") && !bobs.contains("diagonals"));
    }
};

QTEST_MAIN(RoundTest)
#include "roundtest.moc"
