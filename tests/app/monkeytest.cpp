#include "core/data/random.h"
#include "lessons/document/starters.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/widgets/figureview.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/windowdriver.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QMessageBox>
#include <QSpinBox>

#include <unistd.h>

using namespace plab;
using namespace plab::testing;

namespace {

constexpr int kActionsPerRound = 500;

QtMessageHandler testsHandler = nullptr;

// Leaves out what the offscreen platform says of itself. Qt Test fails only on plain warnings.
void passOnOurMessages(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    if (!message.startsWith("This plugin does not support "))
        testsHandler(type == QtCriticalMsg ? QtWarningMsg : type, context, message);
}

class Monkey
{
public:
    Monkey(const WindowDriver &driver, int seed)
        : m_driver(driver), m_random(seed, Random::Stream::Exercise)
    {
        QObject::connect(&m_closer, &QTimer::timeout, [this] { closeWhatIsInTheWay(); });
        m_closer.start(2);
    }

    int actionsDuringTraining() const { return m_actionsDuringTraining; }

    void act()
    {
        ExperimentView *experimentView = m_driver.window().page().experimentView();
        m_actionsDuringTraining += experimentView && experimentView->player().isBusy() ? 1 : 0;
        const int roll = m_random.below(100);
        if (roll < 3)
            goAnywhere();
        else if (roll < 4)
            m_driver.trigger(
                pick<const char *>({"text-100", "text-100", "text-100", "text-200", "animation",
                                    "language-en", "language-de", "language-zh_CN"}));
        else if (roll < 15)
            m_driver.trigger(pick<const char *>(
                {"next-page", "previous-page", "restore", "edit-lesson", "open-in-sandbox", "dark"},
                roll < 12 ? 3 : 6));
        else if (roll < 35)
            pressKey();
        else if (roll < 45 && QApplication::focusWidget())
            typeNumber();
        else if (roll < 47)
            paste();
        else if (roll < 49)
            focusFigure();
        else if (roll < 54)
            openCell();
        else if (roll < 96)
            usePointer(*m_driver.window().centralWidget());
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        // Last, so that the next action meets a worker however fast the machine is.
        if (roll >= 96)
            trainFlatOut();
    }

    // The editor is a small part of what act() meets.
    void write()
    {
        const int roll = m_random.below(100);
        if (!m_driver.window().isEditing())
            m_driver.trigger("edit-lesson");
        else if (roll < 4)
            m_driver.trigger(pick<const char *>(
                {"page-add", "page-add-network", "page-add-calculation", "page-add-design",
                 "page-add-choice", "page-up", "page-delete", "text-quantity-point"}));
        else if (roll < 14)
            m_driver.openTab(pick<WindowDriver::EditorTab>(
                {WindowDriver::SetupTab, WindowDriver::SetupTab, WindowDriver::SetupTab,
                 WindowDriver::Task, WindowDriver::Task, WindowDriver::Show, WindowDriver::Text,
                 WindowDriver::Lock, WindowDriver::Lesson}));
        else if (roll < 22)
            pressKey();
        else if (roll < 34 && QApplication::focusWidget())
            typeNumber();
        else if (roll < 38)
            openCell();
        else
            usePointer(roll < 44 ? *m_driver.window().centralWidget() : m_driver.find("editor"));
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    template <typename T>
    T pick(const std::vector<T> &items, int among = 0)
    {
        return items[m_random.below(among > 0 ? among : int(items.size()))];
    }

    void closeWhatIsInTheWay()
    {
        auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        const auto *box = qobject_cast<QMessageBox *>(dialog);
        if (QWidget *popup = QApplication::activePopupWidget())
            popup->close();
        else if (box && box->button(QMessageBox::Discard) && m_random.below(2) == 0)
            box->button(QMessageBox::Discard)->click();
        else if (dialog)
            dialog->reject();
    }

    void goAnywhere()
    {
        const DocumentManager &documents = m_driver.window().documents();
        Document *document =
            documents.builtIn()[m_random.below(int(documents.builtIn().size()))].get();
        if (documents.file() && m_random.below(4) == 0)
            document = documents.file();
        m_driver.window().showPage(*document, m_random.below(document->pageCount()));
    }

    void trainFlatOut()
    {
        ExperimentView *experimentView = m_driver.window().page().experimentView();
        if (!experimentView || !experimentView->runControls().offers(RunCommand::PlayPause))
            return;
        experimentView->player().setSpeed(Player::kFlatOut);
        experimentView->player().play();
    }

    void pressKey()
    {
        const auto key = pick<QKeyCombination>({Qt::Key_F5,
                                                Qt::Key_F6,
                                                Qt::Key_F6,
                                                Qt::Key_F7,
                                                Qt::SHIFT | Qt::Key_F6,
                                                Qt::SHIFT | Qt::Key_F7,
                                                Qt::CTRL | Qt::Key_Z,
                                                Qt::CTRL | Qt::Key_Z,
                                                Qt::CTRL | Qt::Key_Y,
                                                Qt::CTRL | Qt::Key_R,
                                                Qt::CTRL | Qt::Key_Up,
                                                Qt::Key_Tab,
                                                Qt::Key_Down,
                                                Qt::Key_Up,
                                                Qt::Key_F2,
                                                Qt::Key_Escape,
                                                Qt::Key_Space,
                                                Qt::Key_Delete,
                                                Qt::Key_Tab,
                                                Qt::Key_Left,
                                                Qt::Key_Right,
                                                Qt::Key_PageDown,
                                                Qt::Key_Return});
        m_driver.press(key.key(), key.keyboardModifiers());
    }

    void typeNumber()
    {
        // Huge sizes are allowed there, and only slow.
        if (qobject_cast<QSpinBox *>(QApplication::focusWidget()))
            return;
        m_driver.type(
            pick<QString>({"0", "1", "−1", "0,5", "1e308", "1000", "1/3", "x", "[1 2 3]"}));
        // What is left half typed must survive whatever comes next.
        if (m_random.below(4) > 0)
            m_driver.press(Qt::Key_Return);
    }

    void paste()
    {
        QGuiApplication::clipboard()->setText(
            pick<QString>({"0.5", "1\t0\n0\t1", "[[1, 2], [3", "a,b,t\n1,2,x\n3,4,y\n"}));
        m_driver.press(Qt::Key_V, Qt::ControlModifier);
    }

    void focusFigure()
    {
        const QList<FigureView *> figures = m_driver.window().findChildren<FigureView *>();
        FigureView *figure =
            figures.isEmpty() ? nullptr : figures[m_random.below(int(figures.size()))];
        if (!figure || !figure->isVisible())
            return;
        figure->setFocus();
        m_driver.press(Qt::Key_PageDown);
        figure->description();
        m_driver.press(Qt::Key_Space);
    }

    void openCell()
    {
        const QList<CellGrid *> grids = m_driver.window().findChildren<CellGrid *>();
        CellGrid *grid = grids.isEmpty() ? nullptr : grids[m_random.below(int(grids.size()))];
        if (!grid || !grid->isVisible())
            return;
        const TableModel &cells = grid->cells();
        const int row = m_random.below(cells.rowCount());
        grid->setFocus();
        grid->setCurrentIndex(cells.index(row, m_random.below(cells.columnCount())));
        m_driver.press(Qt::Key_F2);
        if (QApplication::focusWidget())
            typeNumber();
    }

    void usePointer(QWidget &area)
    {
        const QPoint point(m_random.below(area.width()), m_random.below(area.height()));
        const QPointer<QWidget> widget = area.childAt(point);
        if (!widget || !widget->isEnabled())
            return;
        if (auto *box = qobject_cast<QComboBox *>(widget); box && box->count() > 0) {
            box->setCurrentIndex(m_random.below(box->count()));
            emit box->activated(box->currentIndex());
            return;
        }
        const QPoint from = widget->mapFrom(&area, point);
        const QPoint to =
            from
            + (m_random.below(2) == 0 ? QPoint()
                                      : QPoint(m_random.below(120) - 60, m_random.below(120) - 60));
        QTest::mousePress(widget, Qt::LeftButton, {}, from);
        if (widget && to != from) {
            QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton,
                             Qt::LeftButton, {});
            QCoreApplication::sendEvent(widget, &move);
        }
        if (widget)
            QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
    }

    const WindowDriver &m_driver;
    Random m_random;
    QTimer m_closer;
    int m_actionsDuringTraining = 0;
};

} // namespace

// PLAB_MONKEY_ACTIONS and PLAB_MONKEY_SEED ask for a longer or another run.
class MonkeyTest : public QObject
{
    Q_OBJECT

public:
    // Qt Test 6.4 can miss the end of a row, and then takes a long run for a hang.
    static void initMain() { qputenv("QTEST_FUNCTION_TIMEOUT", "100000000"); }

private slots:
    void initTestCase() { testsHandler = qInstallMessageHandler(passOnOurMessages); }
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void anEntryMayChangeItsTablesShape()
    {
        m_driver.goTo("xor-fails", "draw-it");
        const int columns = m_driver.grid("truth-table").cells().columnCount();
        m_driver.enterCell("truth-table", 0, columns - 2, "0.5");
        QCOMPARE(m_driver.grid("truth-table").cells().columnCount(), columns - 1);
    }

    void aRowOffThePlotGetsNoHalo()
    {
        m_driver.window().showFile(
            pageFrom("panels = ['fit']\ndata = {inputs = [[0], [1]], targets = [[0.5], [1e308]]}"),
            {});
        const QImage unlit = m_driver.find("fit").grab().toImage();
        m_driver.experiment().setFocus({.row = 1});
        QCOMPARE(m_driver.find("fit").grab().toImage(), unlit);
    }

    void randomUseLeavesALessonThatReopens_data()
    {
        QTest::addColumn<int>("first");
        const int actions = std::max(1500, qEnvironmentVariableIntValue("PLAB_MONKEY_ACTIONS"));
        for (int first = 0; first < actions; first += kActionsPerRound)
            QTest::addRow("from action %d", first) << first;
    }

    void randomUseLeavesALessonThatReopens()
    {
        QFETCH(int, first);
        // A round that takes five minutes is a hang, and the signal ends it.
        alarm(300);
        for (int action = first; action < first + kActionsPerRound; ++action) {
            m_monkey.act();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("Action %1").arg(action)));
            if (action % 25 != 0)
                continue;
            const Workbook &workbook = m_driver.window().document().workbook();
            const QByteArray saved = workbookText(workbook);
            QCOMPARE(workbookText(parseWorkbook(saved, "saved.plab")), saved);
        }
        QVERIFY(first == 0 || m_monkey.actionsDuringTraining() > 0);
    }

    void randomWritingLeavesALessonThatReopens()
    {
        m_driver.trigger("text-100");
        m_driver.window().beginLesson(newLesson("Random", Starter::Design));
        const int actions = std::max(1500, qEnvironmentVariableIntValue("PLAB_MONKEY_ACTIONS"));
        for (int action = 0; action < actions; ++action) {
            alarm(300);
            m_monkey.write();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("Action %1").arg(action)));
            if (action % 10 != 0)
                continue;
            const QByteArray saved = workbookText(m_driver.window().document().workbook());
            QCOMPARE(workbookText(parseWorkbook(saved, "saved.plab")), saved);
        }
    }

    void cleanupTestCase()
    {
        qInfo("%d actions met a worker that was training", m_monkey.actionsDuringTraining());
    }

private:
    WindowDriver m_driver;
    Monkey m_monkey{m_driver, qEnvironmentVariableIntValue("PLAB_MONKEY_SEED")};
};

QTEST_MAIN(MonkeyTest)
#include "monkeytest.moc"
