#include "checks.h"
#include "data/random.h"
#include "file/lessonfile.h"
#include "windowdriver.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QMenu>
#include <QSpinBox>

using namespace plab;
using namespace plab::testing;

namespace {

class Monkey
{
public:
    Monkey(const WindowDriver &driver, int seed)
        : m_driver(driver), m_random(seed, Random::Stream::Exercise)
    {}

    void act()
    {
        const int roll = m_random.below(100);
        if (roll < 3)
            goAnywhere();
        else if (roll < 15)
            m_driver.trigger(pick<const char *>(
                {"next-page", "previous-page", "restore", "edit-lesson", "open-in-sandbox", "dark"},
                roll < 12 ? 3 : 6));
        else if (roll < 35)
            pressKey();
        else if (roll < 45 && QApplication::focusWidget())
            typeNumber();
        else
            usePointer();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    template <typename T>
    T pick(const std::vector<T> &items, int among = 0)
    {
        return items[m_random.below(among > 0 ? among : int(items.size()))];
    }

    void goAnywhere()
    {
        const auto &lessons = m_driver.window().shelf().builtIn();
        Document &document = *lessons[m_random.below(int(lessons.size()))];
        m_driver.window().showPage(document, m_random.below(document.pageCount()));
    }

    void pressKey()
    {
        const auto key = pick<QKeyCombination>(
            {Qt::Key_F5, Qt::Key_F6, Qt::Key_F6, Qt::Key_F7, Qt::SHIFT | Qt::Key_F6,
             Qt::SHIFT | Qt::Key_F7, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Z,
             Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::Key_R, Qt::CTRL | Qt::Key_Up, Qt::Key_Tab,
             Qt::Key_Down, Qt::Key_Up, Qt::Key_F2});
        m_driver.press(key.key(), key.keyboardModifiers());
    }

    void typeNumber()
    {
        // Huge sizes are allowed there, and only slow.
        if (qobject_cast<QSpinBox *>(QApplication::focusWidget()))
            return;
        m_driver.type(
            pick<QString>({"0", "1", "−1", "0,5", "1e308", "1000", "1/3", "x", "[1 2 3]"}));
        m_driver.press(Qt::Key_Return);
    }

    void usePointer()
    {
        QWidget &area = *m_driver.window().centralWidget();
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
};

} // namespace

// PLAB_MONKEY_ACTIONS and PLAB_MONKEY_SEED ask for a longer or another run.
class MonkeyTest : public QObject
{
    Q_OBJECT

private slots:
    void randomUseLeavesALessonThatReopens()
    {
        const WindowDriver driver;
        QTimer closer;
        connect(&closer, &QTimer::timeout, [] {
            if (QWidget *popup = QApplication::activePopupWidget())
                popup->close();
            else if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
                dialog->reject();
        });
        closer.start(2);
        Monkey monkey(driver, qEnvironmentVariableIntValue("PLAB_MONKEY_SEED"));
        for (int action = 0;
             action < std::max(1500, qEnvironmentVariableIntValue("PLAB_MONKEY_ACTIONS"));
             ++action) {
            monkey.act();
            if (action % 25 != 0)
                continue;
            const QByteArray saved = workbookText(driver.window().document().workbook());
            QCOMPARE(workbookText(parseWorkbook(saved, "monkey.plab")), saved);
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkeytest.moc"
