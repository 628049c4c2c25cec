#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/windowdriver.h"

#include <QClipboard>

using namespace plab;
using namespace plab::testing;

namespace {

using Driver = WindowDriver;

// A 2-2-1 network. Its table has the hidden neurons in rows 0 and 1, and the output in row 3.
void showNetwork(const Driver &driver, const QByteArray &keys = {})
{
    driver.window().showFile(
        pageFrom("panels = ['weights', 'truth-table']\n" + keys
                 + "\ndata = {inputs = [[0,0],[0,1],[1,0],[1,1]], targets = [[0],[1],[1],[0]]}\n"
                   "layer = [{activation = 'step', weights = [[9, 9, 9], [9, 9, 9]]}, "
                   "{activation = 'step', weights = [[9, 9, 9]]}]"),
        {});
    QCoreApplication::processEvents();
}

// Each word is typed, and followed by the key.
void typeAll(const Driver &driver, const QString &words, Qt::Key key)
{
    for (const QString &word : words.split(u' ')) {
        driver.type(word);
        driver.press(key, key == Qt::Key_Backtab ? Qt::ShiftModifier : Qt::NoModifier);
    }
}

QString weights(const Driver &driver)
{
    QStringList numbers;
    for (const double weight : driver.snapshot().network().weights())
        numbers << QString::number(weight);
    return numbers.join(u' ');
}

QString place(const Driver &driver, const QString &panel = "weights")
{
    const QModelIndex index = driver.grid(panel).currentIndex();
    return QString("%1,%2").arg(index.row()).arg(index.column());
}

void paste(const Driver &driver, const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    driver.press(Qt::Key_V, Qt::ControlModifier);
}

} // namespace

class TypingTest : public QObject
{
    Q_OBJECT

private slots:
    void numbersFollowOneAnotherAcrossLayers()
    {
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Return, Qt::Key_Enter, Qt::Key_Right}) {
            Driver driver;
            driver.goTo("two-layer", "break-it");
            driver.selectCell("weights", 0, 1);
            typeAll(driver, "-1.5 1 1 -0.5 1 1 0,5 -2 3", key);
            QCOMPARE(weights(driver), "-1.5 1 1 -0.5 1 1 0.5 -2 3");
        }
    }

    void theWayBackIsTheSame()
    {
        for (const Qt::Key key : {Qt::Key_Backtab, Qt::Key_Left}) {
            const Driver driver;
            showNetwork(driver);
            driver.selectCell("weights", 3, 2);
            typeAll(driver, "1 2 3 4", key);
            QCOMPARE(weights(driver), "9 9 9 9 4 3 2 1 9");
            QCOMPARE(driver.grid("weights").selectionModel()->selectedIndexes().size(), 1);
        }
    }

    void hiddenLockedAndComputedCellsArePassedOver()
    {
        const Driver driver;
        showNetwork(driver, "lock_weights = [[1, 1, 1], [1, 2, 0]]\nhide_weights = [[2, 1, 0]]");
        driver.selectCell("weights", 0, 1);
        typeAll(driver, "1 2 3 4 5 6", Qt::Key_Tab);
        QCOMPARE(weights(driver), "1 9 2 9 3 4 9 5 6");

        driver.selectCell("weights", 0, 1);
        QStringList visited;
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Left,
                                  Qt::Key_Up, Qt::Key_Left, Qt::Key_Return}) {
            driver.press(key);
            visited << place(driver);
        }
        QCOMPARE(visited.join(u' '), "1,2 3,2 3,2 1,3 0,3 0,1 0,3");

        // A target that is no class takes a column from the table in the middle of the typing.
        driver.selectCell("truth-table", 0, 1);
        typeAll(driver, "2 3 4 5 6 7", Qt::Key_Tab);
        const Samples &rows = driver.snapshot().data().training();
        QCOMPARE(rows.inputs.toRows(), (Rows{{2, 3}, {5, 6}, {1, 0}, {1, 1}}));
        QCOMPARE(rows.targets.toRows(), (Rows{{4}, {7}, {1}, {0}}));
    }

    void inACellOpenedForMendingTheArrowsMoveTheCaret()
    {
        const Driver driver;
        showNetwork(driver);
        driver.selectCell("weights", 0, 1);
        for (const Qt::Key key : {Qt::Key_F2, Qt::Key_End, Qt::Key_Left})
            driver.press(key);
        typeAll(driver, "1", Qt::Key_Up);
        driver.press(Qt::Key_Tab);
        QCOMPARE(weights(driver), "19.1 9 9 9 9 9 9 9 9");
        QCOMPARE(place(driver), "0,2");
    }

    void aRefusedEntryShiftsNothing()
    {
        const Driver driver;
        showNetwork(driver, "lock_weights = [[1, 2, 0]]");
        driver.selectCell("weights", 0, 1);
        typeAll(driver, "1 2..5 3 4", Qt::Key_Tab);
        QCOMPARE(weights(driver), "1 9 9 9 9 9 9 9 9");
        VERIFY_CONTAINS(driver.text("refusal"), "is not a number");
        driver.press(Qt::Key_Escape);
        typeAll(driver, "2.5", Qt::Key_Tab);

        driver.selectCell("weights", 1, 1);
        typeAll(driver, "4 5 6", Qt::Key_Tab);
        QCOMPARE(weights(driver), "1 2.5 9 9 9 9 9 9 9");
        VERIFY_CONTAINS(driver.text("refusal"), "weight is locked");
    }

    void numbersTooManyGoNowhereAndSaySo()
    {
        const Driver driver;
        showNetwork(driver);
        const Setup before = driver.experiment().setup();
        driver.selectCell("weights", 3, 3);
        typeAll(driver, "1 2 3 4", Qt::Key_Tab);
        QCOMPARE(weights(driver), "9 9 9 9 9 9 9 9 1");
        QVERIFY(sameData(driver.experiment().setup(), before));
        VERIFY_CONTAINS(driver.text("refusal"), "no next cell");
        QVERIFY(driver.grid("weights").hasFocus());
        driver.press(Qt::Key_Tab);
        QVERIFY(!driver.grid("weights").hasFocus());
        driver.press(Qt::Key_Backtab, Qt::ShiftModifier);
        typeAll(driver, "5", Qt::Key_Return);
        QCOMPARE(weights(driver), "9 9 9 9 9 9 9 9 5");
    }

    void controlTabLeavesAtOnce()
    {
        const Driver driver;
        showNetwork(driver);
        driver.selectCell("weights", 0, 2);
        driver.type("7");
        driver.press(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(weights(driver), "9 7 9 9 9 9 9 9 9");
        QVERIFY(!driver.grid("weights").isAncestorOf(QApplication::focusWidget()));
    }

    void tabbingThroughChoosesNothing()
    {
        const Driver driver;
        showNetwork(driver);
        const View before = driver.snapshot().view();
        for (int presses = 0; presses < 60; ++presses)
            driver.press(Qt::Key_Tab);
        QVERIFY(driver.grid("truth-table").currentIndex().isValid());
        QVERIFY(driver.snapshot().view() == before);
    }

    void everyCellCanBeReadByKeys()
    {
        const Driver driver;
        showNetwork(driver);
        driver.selectCell("truth-table", 0, 2);
        driver.press(Qt::Key_Right, Qt::ShiftModifier);
        driver.press(Qt::Key_Down);
        driver.press(Qt::Key_Right);
        QCOMPARE(driver.grid("truth-table").currentIndex().data(Qt::AccessibleTextRole), "h 2: 1");
        QCOMPARE(place(driver, "truth-table"), "1,4");
    }

    void aCellThatCannotChangeSaysWhy_data()
    {
        QTest::addColumn<QString>("panel");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("reason");
        QTest::newRow("locked") << "weights" << 1 << "weight is locked";
        QTest::newRow("hidden") << "weights" << 2 << "weight is hidden";
        QTest::newRow("computed") << "truth-table" << 5 << "locked or computed";
        QTest::newRow("tick") << "truth-table" << 7 << "no number";
    }

    void aCellThatCannotChangeSaysWhy()
    {
        QFETCH(QString, panel);
        QFETCH(int, column);
        QFETCH(QString, reason);
        const Driver driver;
        showNetwork(driver, "lock_weights = [[1, 1, 0]]\nhide_weights = [[1, 1, 1]]");
        const Setup before = driver.experiment().setup();
        driver.selectCell(panel, 0, column);
        for (const std::function<void()> &attempt : std::vector<std::function<void()>>{
                 [&] { driver.type("1"); }, [&] { paste(driver, "1"); },
                 [&] { driver.press(Qt::Key_F2); },
                 [&] { driver.press(Qt::Key_Up, Qt::ControlModifier); }}) {
            attempt();
            VERIFY_CONTAINS(driver.text("refusal"), reason);
            delete &driver.find("refusal");
        }
        QVERIFY(driver.experiment().setup() == before);
    }

    void aBlockNeverCoversAHiddenWeight()
    {
        const Driver driver;
        showNetwork(driver, "lock_weights = [[1, 2, 1]]\nhide_weights = [[1, 1, 1]]");
        driver.selectCell("weights", 0, 1);
        // Not even with its own value, which would tell that the guess was right.
        for (const char *row : {"1 2 3", "1 9 3"}) {
            paste(driver, row);
            VERIFY_CONTAINS(driver.text("refusal"), "hidden weight");
        }
        driver.selectCell("weights", 1, 1);
        paste(driver, "1 2 3");
        VERIFY_CONTAINS(driver.text("refusal"), "locked weight");
        paste(driver, "4 9 6");
        QCOMPARE(weights(driver), "9 9 9 4 9 6 9 9 9");
    }

    void commaSeparatedLinesPasteAsColumns()
    {
        const Driver driver;
        showNetwork(driver);
        driver.selectCell("weights", 0, 1);
        paste(driver, "0,1\n1,1");
        QCOMPARE(weights(driver), "0 1 9 1 1 9 9 9 9");
        driver.press(Qt::Key_F2);
        paste(driver, "2,3\n4,5\n");
        driver.press(Qt::Key_Return);
        QCOMPARE(weights(driver), "2 3 9 4 5 9 9 9 9");
    }
};

QTEST_MAIN(TypingTest)
#include "typingtest.moc"
