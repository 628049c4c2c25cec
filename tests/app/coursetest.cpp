#include "lessons/files/course.h"
#include "lessons/files/diskfile.h"
#include "tests/support/checks.h"
#include "tests/support/courseanswers.h"
#include "tests/support/fixtures.h"
#include "tests/support/windowdriver.h"

#include <QAbstractSlider>
#include <QComboBox>
#include <QDirIterator>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QScrollArea>
#include <QScrollBar>

using namespace plab;
using namespace plab::testing;

namespace {

using Driver = WindowDriver;

void tick(const Driver &driver, const std::function<bool(const TaskOption &)> &isWanted)
{
    const Task &task = driver.experiment().page().tasks[0];
    for (std::size_t index = 0; index < task.options().size(); ++index) {
        const QString name = QString("option-%1").arg(index + 1);
        const bool wanted = isWanted(task.options()[index]);
        if (wanted != driver.find<QAbstractButton>(name).isChecked()
            && (wanted || task.as<MultipleChoiceTask>()))
            driver.click(name);
    }
    driver.click("check");
}

// Types the values that were worked independently, each with this error added.
void fillIn(const Driver &driver, const QString &lesson, double error)
{
    const Experiment &experiment = driver.experiment();
    const std::vector<double> values = kCourseAnswers.value(lesson + u'/' + experiment.page().id);
    QVERIFY2(std::ssize(values) == blankLabels({experiment.page()}, experiment.work()).size(),
             "Each blank needs its value in tests/support/courseanswers.h.");
    for (std::size_t index = 0; index < values.size(); ++index)
        driver.typeInto(QString("entry-%1").arg(index + 1),
                        QString::number(values[index] + error, 'f', 4));
    driver.press(Qt::Key_Return);
}

void spoilWeights(const Driver &driver)
{
    Setup setup = driver.experiment().setup();
    std::ranges::fill(setup.network.weights(), 0.0);
    driver.experiment().edit(setup, "Spoil");
}

void answerWrongly(const Driver &driver, const QString &lesson)
{
    const Task &task = driver.experiment().page().tasks[0];
    QVERIFY(!driver.isSolved() && !driver.experiment().work().answer(0).solved);
    if (task.hasOptions())
        tick(driver, [](const TaskOption &option) { return !option.correct; });
    else if (task.hasBlanks())
        fillIn(driver, lesson, 0.1);
    else
        spoilWeights(driver);
    QVERIFY(!driver.isSolved());
    QVERIFY(driver.text("feedback").size() > 18);
}

void readHintsAndSolve(const Driver &driver, const QString &lesson)
{
    const Task &task = driver.experiment().page().tasks[0];
    for (std::size_t hint = 1; hint <= task.hints.size(); ++hint) {
        QVERIFY(driver.find("solution").isHidden());
        driver.click("hint");
        VERIFY_CONTAINS(driver.text("help"), QString("Hint %1 of").arg(hint));
    }
    if (task.hasOptions())
        tick(driver, [](const TaskOption &option) { return option.correct; });
    else if (task.hasBlanks())
        fillIn(driver, lesson, 0);
    else
        driver.click("solution");
    QVERIFY2(driver.isSolved(), qUtf8Printable(driver.text("feedback")));
}

void checkLayout(const Driver &driver)
{
    QCoreApplication::processEvents();
    driver.window().grab();
    QCOMPARE(driver.window().size(), QSize(1366, 700));
    QCOMPARE(driver.find<QScrollArea>("reading").verticalScrollBar()->maximum(), 0);
    QVERIFY(!driver.text("text").contains(u'*') && !driver.text("text").contains(u'{'));
    for (const CellGrid *grid : driver.window().findChildren<CellGrid *>()) {
        QVERIFY2(grid->horizontalScrollBar()->maximum() == 0,
                 qUtf8Printable(grid->accessibleName()));
        QVERIFY2(grid->verticalScrollBar()->maximum() == 0 || grid->model()->rowCount() > 8,
                 qUtf8Printable(grid->accessibleName()));
    }
    for (const QWidget *widget : driver.window().page().findChildren<QWidget *>()) {
        const auto *button = qobject_cast<const QAbstractButton *>(widget);
        if (widget->isVisible() && widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy())
            QVERIFY2(!widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()),
                     widget->metaObject()->className());
    }
}

void answerXorPage(Driver &driver)
{
    driver.goTo("xor-fails", "xor");
    driver.click("option-3");
    driver.click("check");
}

bool hasSolvedXorPage(const Driver &driver)
{
    return driver.window().documents().builtIn("xor-fails")->work(0).answer(0).solved;
}

QStringList filesIn(const QString &folder, const QString &pattern)
{
    QStringList paths;
    for (QDirIterator files(folder, {pattern}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    return paths;
}

} // namespace

class CourseTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPageFitsAndCanBeSolved_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QString>("id");
        for (const QString &lesson : course::lessonIds()) {
            for (const Page &page : course::lesson(lesson).lesson.pages)
                QTest::newRow(qPrintable(lesson + u'/' + page.id)) << lesson << page.id;
        }
    }

    void everyPageFitsAndCanBeSolved()
    {
        QFETCH(QString, lesson);
        QFETCH(QString, id);
        const Driver driver;
        driver.goTo(lesson, id);
        checkLayout(driver);
        answerWrongly(driver, lesson);
        readHintsAndSolve(driver, lesson);
        checkLayout(driver);
    }

    void theWholeCourseIsRemembered()
    {
        Driver driver;
        for (const QString &lesson : course::lessonIds()) {
            for (const Page &page : course::lesson(lesson).lesson.pages) {
                QCOMPARE(driver.experiment().page().id, page.id);
                readHintsAndSolve(driver, lesson);
                driver.trigger("next-page");
            }
        }
        driver.restart();
        for (const QString &id : course::lessonIds()) {
            const Document &document = *driver.window().documents().builtIn(id);
            for (int page = 0; page < document.pageCount(); ++page)
                QCOMPARE(checkTask({document.page(page)}, document.work(page)).status,
                         Outcome::Status::Solved);
        }
    }

    void progressIsOnDiskWithoutClosing()
    {
        Driver driver;
        answerXorPage(driver);
        driver.goTo("two-layer", "mend-it");
        driver.enterCell("weights", 3, 1, "2.5");
        QTRY_COMPARE(filesIn(driver.path("progress"), "*.toml").size(), 2);

        // A second window sees what one would after a crash, and neither undoes the other's work.
        {
            MainWindow other(driver.path("progress"));
            QCOMPARE(other.page().experiment().setup().network.rows(1), (Rows{{2.5, 1, -1}}));
            other.turnPage(1);
            other.findChild<QAbstractButton *>("solution")->click();
        }
        driver.restart();
        QVERIFY(hasSolvedXorPage(driver));
        QVERIFY(driver.experiment().page().id == "gates" && driver.isSolved());
    }

    void studentsHaveTheirOwnProgress()
    {
        Driver driver;
        const auto become = [&driver](const QString &name) {
            Driver::withDialogs([&] { driver.click("student"); }, {[&name](QDialog &dialog) {
                                    dialog.findChild<QComboBox *>()->setEditText(name);
                                    dialog.accept();
                                }});
        };
        answerXorPage(driver);
        become("../Zoë");
        QVERIFY(!hasSolvedXorPage(driver));
        answerXorPage(driver);
        driver.restart();
        QCOMPARE(driver.find<QAbstractButton>("student").text(), "Progress: ../Zoë");
        QCOMPARE(driver.window().documents().knownStudents(), QStringList{"../Zoë"});
        QVERIFY(hasSolvedXorPage(driver));
        Driver::withDialogs([&] { driver.trigger("erase-progress"); },
                            {Driver::answer(QMessageBox::Reset)});
        driver.restart();
        QVERIFY(!hasSolvedXorPage(driver));
        become("Guest");
        QVERIFY(hasSolvedXorPage(driver));
    }

    void aDamagedFileIsSetAside()
    {
        Driver driver;
        answerXorPage(driver);
        driver.restart();
        writeFile(filesIn(driver.path("progress"), "*.toml").value(0), "[work\n");
        driver.restart();
        VERIFY_CONTAINS(driver.text("notice"), "could not be read");
        QVERIFY(driver.find("notice").isVisible() && !hasSolvedXorPage(driver));
        answerXorPage(driver);
        driver.restart();
        QVERIFY(hasSolvedXorPage(driver));
        QCOMPARE(contentsOf(filesIn(driver.path("progress"), "*.damaged").value(0)), "[work\n");
    }
};

QTEST_MAIN(CourseTest)
#include "coursetest.moc"
