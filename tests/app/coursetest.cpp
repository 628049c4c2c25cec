#include "lessons/files/course.h"
#include "lessons/files/diskfile.h"
#include "lessons/page/richtext.h"
#include "lessons/tasks/calculationsheet.h"
#include "lessons/tasks/figurequestion.h"
#include "tests/support/checks.h"
#include "tests/support/courseanswers.h"
#include "tests/support/fixtures.h"
#include "tests/support/keyboard.h"
#include "tests/support/layoutcheck.h"
#include "tests/support/windowdriver.h"

#include <QAbstractSlider>
#include <QComboBox>
#include <QDirIterator>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QScrollArea>
#include <QScrollBar>

#include <filesystem>
#include <ranges>

using namespace plab;
using namespace plab::testing;

namespace {

using Driver = WindowDriver;

// Answers one task of the page on show.
class Solver
{
public:
    Solver(const Driver &driver, const QString &lesson, int index)
        : m_driver(driver), m_task{driver.experiment().page(), index},
          m_values(kCourseAnswers.value(lesson + u'/' + m_task.name()))
    {}

    void answerWrongly() const
    {
        QVERIFY2(!isSolved(), qPrintable(m_task.name()));
        if (m_task->hasOptions())
            tick(false);
        else if (m_task->as<CalculationTask>())
            calculate(0.37);
        else if (m_task->hasBlanks())
            fillIn(1.37);
        else if (m_task->as<FigureTask>())
            draw(false);
        QVERIFY2(!isSolved(), qPrintable(m_task.name()));
        QVERIFY(m_task->as<CalculationTask>() || outcome().feedback.size() > 12);
    }

    // The card is the last on show, unless a wrong prediction has let the page go on.
    void readHintsAndSolve() const
    {
        for (std::size_t hint = 1; hint <= m_task->hints.size(); ++hint) {
            QVERIFY(own("solution").isHidden());
            click("hint");
            VERIFY_CONTAINS(static_cast<RichText &>(own("help")).plainText(),
                            QString("Hint %1 of").arg(hint));
        }
        if (m_task->hasOptions())
            tick(true);
        else if (m_task->as<CalculationTask>())
            calculate(0);
        else if (m_task->hasBlanks())
            fillIn(0);
        else if (m_task->as<FigureTask>())
            draw(true);
        else
            click("solution");
        QVERIFY2(isSolved(), qUtf8Printable(m_task.name() + u' ' + outcome().feedback));
    }

private:
    const Outcome &outcome() const { return m_driver.experiment().outcome(m_task.index); }
    bool isSolved() const { return outcome().status == Outcome::Status::Solved; }
    QWidget &own(const QString &name) const
    {
        const int place = m_task.index + 1;
        return m_driver.find(name,
                             &m_driver.find(place > 1 ? QString("task-%1").arg(place) : "task"));
    }
    void click(const QString &name) const
    {
        QVERIFY2(own(name).isVisible(), qPrintable(m_task.name() + u' ' + name));
        QTest::mouseClick(&own(name), Qt::LeftButton, {}, {8, own(name).height() / 2});
        QCoreApplication::processEvents();
    }
    void enter(const QString &name, double value) const
    {
        own(name).setFocus();
        m_driver.press(Qt::Key_A, Qt::ControlModifier);
        m_driver.type(QString::number(value, 'f', 5));
    }

    void tick(bool rightly) const
    {
        for (std::size_t index = 0; index < m_task->options().size(); ++index) {
            const QString name = QString("option-%1").arg(index + 1);
            const bool wanted = m_task->options()[index].correct == rightly;
            if (wanted != static_cast<QAbstractButton &>(own(name)).isChecked()
                && (wanted || m_task->as<MultipleChoiceTask>()))
                click(name);
        }
        click("check");
    }

    // Types the values that were worked independently, each with this error added.
    void fillIn(double error) const
    {
        QVERIFY2(std::ssize(m_values) == blankLabels(m_task, {}).size(),
                 "Each blank needs its value in tests/support/courseanswers.h.");
        for (std::size_t index = 0; index < m_values.size(); ++index)
            enter(QString("entry-%1").arg(index + 1), m_values[index] + error);
        m_driver.press(Qt::Key_Return);
    }

    void calculate(double error) const
    {
        const CalculationSheet sheet(m_task, {}, {});
        for (const int step :
             sheet.askedSteps() | std::views::take(error == 0 ? sheet.size() : 1)) {
            enter(sheet.calculation().nameOf(step),
                  sheet.calculation().rightValues()[step] + error);
            m_driver.press(Qt::Key_Return);
        }
    }

    // A wrong mark is the right one, mirrored and moved.
    void draw(bool rightly) const
    {
        std::vector<double> marks = withSolution(m_task, {}).answer(m_task.index).marks;
        for (double &mark : marks)
            mark = rightly ? mark : 0.7 - 2 * mark;
        // The low side lies against the weight vector.
        if (const Line line = m_task->as<ShadeSideTask>() ? askedLine(m_task, {}) : Line();
            !rightly && line.exists())
            marks = {-9 * line.w1, -9 * line.w2};
        m_driver.experiment().setMarks(m_task.index, marks, {});
        click("check");
        m_driver.experiment().finishResults();
    }

    const Driver &m_driver;
    PageTask m_task;
    std::vector<double> m_values;
};

// A page unfolds downwards, but what it first asks must be in view.
void checkLayout(const Driver &driver)
{
    QCoreApplication::processEvents();
    driver.window().grab();
    QCOMPARE(driver.window().size(), QSize(1366, 700));
    if (driver.experiment().work().isUntouched())
        QCOMPARE(openingFaults(driver), QStringList());
    for (const RichText *text : driver.window().findChildren<RichText *>())
        QVERIFY2(!text->plainText().contains(QRegularExpression("[*{$]")),
                 qUtf8Printable(text->plainText()));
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
        for (const PageTask task : tasksOf(driver.experiment().page())) {
            const Solver solver(driver, lesson, task.index);
            solver.answerWrongly();
            solver.readHintsAndSolve();
        }
        checkLayout(driver);
    }

    void theWholeCourseIsRemembered()
    {
        Driver driver;
        for (const QString &lesson : course::lessonIds()) {
            for (const Page &page : course::lesson(lesson).lesson.pages) {
                QCOMPARE(driver.experiment().page().id, page.id);
                for (const PageTask task : tasksOf(page))
                    Solver(driver, lesson, task.index).readHintsAndSolve();
                driver.trigger("next-page");
            }
        }
        driver.restart();
        for (const QString &id : course::lessonIds()) {
            const Document &document = *driver.window().documents().builtIn(id);
            for (int page = 0; page < document.pageCount(); ++page)
                QVERIFY(isTicked(document.page(page), document.work(page)));
        }
    }

    void theFirstLaunchOpensTheFrontPage()
    {
        Driver driver(Driver::Start::FrontPage);
        QCOMPARE(layoutFaults(driver.window()) + namelessIn(driver.window())
                     + unreachedIn(driver.window()),
                 QStringList());
        QCOMPARE(driver.find<QScrollArea>("reading").verticalScrollBar()->maximum(), 0);
        const QImage first = driver.find("story-sigmoid-xor").grab().toImage();
        QTRY_VERIFY(driver.find("story-sigmoid-xor").grab().toImage() != first);
        driver.click("story-xor-fails");
        QTRY_COMPARE(driver.experiment().page().id, "xor");
        answerXorPage(driver);
        driver.restart();
        QCOMPARE(driver.experiment().page().id, "xor");

        driver.goTo("start", "start");
        VERIFY_CONTAINS(driver.text("progress-xor-fails"), "1 of ");
        driver.click("lesson-xor-fails");
        QTRY_COMPARE(driver.experiment().page().id, "draw-it");
    }

    // Ada finished both pages in version 0.2.0. Each now asks other questions.
    void aTickFromTheFirstEditionStays()
    {
        const QTemporaryDir folder;
        std::filesystem::copy(PLAB_SOURCE_DIR "/tests/fixtures/format-1/0.2.0/progress",
                              folder.path().toStdString(),
                              std::filesystem::copy_options::recursive);
        const QStringList saved = filesIn(folder.path(), "*.toml");
        DocumentManager documents(folder.path());
        documents.switchTo("Ada");
        const auto isDone = [&documents](const QString &lesson, const QString &page) {
            const Document &document = *documents.builtIn(lesson);
            return documents.isDone(document, document.pageWithId(page));
        };
        QVERIFY(isDone("two-layer", "mend-it") && isDone("backprop", "chain-rule"));
        QVERIFY(!isDone("two-layer", "gates"));
        QCOMPARE(filesIn(folder.path(), "*.toml"), saved);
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
