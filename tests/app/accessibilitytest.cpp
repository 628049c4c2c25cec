#include "app/platform/preferences.h"
#include "lessons/content/setupedits.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/keyboard.h"
#include "tests/support/layoutcheck.h"

#include <QAccessible>
#include <QAction>
#include <QDialog>
#include <QFocusFrame>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScreen>
#include <QScrollBar>
#include <QTextBrowser>

using namespace plab;
using namespace plab::testing;

namespace {

using Driver = WindowDriver;

QString describe(const Driver &driver, const QString &panel)
{
    return spoken(figureOf(driver, panel), QAccessible::Description);
}

// As WCAG 2 defines it.
double contrast(const QColor &a, const QColor &b)
{
    const auto luminance = [](const QColor &colour) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
               + 0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

QColor over(const QColor &ground, const QColor &tint)
{
    QImage pixel(1, 1, QImage::Format_RGB32);
    pixel.fill(ground);
    QPainter(&pixel).fillRect(pixel.rect(), tint);
    return pixel.pixelColor(0, 0);
}

} // namespace

class AccessibilityTest : public QObject
{
    Q_OBJECT

private slots:
    void everyControlHasANameAndAWayByKeys()
    {
        Driver driver;
        const QStringList faults = onEveryPage(driver, [&driver] {
            QStringList found = namelessIn(driver.window()) + unreachedIn(driver.window());
            for (FigureView *figure : driver.window().findChildren<FigureView *>()) {
                const int least = figure->parent()->objectName() == "narration" ? 10 : 25;
                if (figure->isVisible() && spoken(*figure, QAccessible::Description).size() < least)
                    found << "no description of " + figure->accessibleName();
            }
            return found;
        });
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
    }

    void theWholeCourseIsFinishedByKeys()
    {
        const Driver driver;
        int pages = 0;
        for (; driver.window().document().lesson().id != "practice"; ++pages) {
            solveByKeys(driver);
            QVERIFY2(isTicked(driver.experiment().page(), driver.experiment().work()),
                     qPrintable(driver.experiment().page().id));
            driver.press(Qt::Key_Right, Qt::AltModifier);
        }
        QVERIFY(pages > 70);
    }

    void theEditorAndTheDialogsNameTheirControls()
    {
        Driver driver;
        driver.trigger("edit-lesson");
        QStringList faults = namelessIn(driver.window());
        for (const char *action :
             {"export-main", "worksheet", "glossary", "change-student", "open-link"}) {
            Driver::withDialogs([&] { driver.trigger(action); }, {[&faults](QDialog &dialog) {
                                    faults += namelessIn(dialog);
                                    dialog.reject();
                                }});
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
    }

    void aLineIsDraggedByKeys()
    {
        Driver driver;
        driver.goTo("neuron", "or");
        const Rows before = driver.snapshot().network().rows(0);
        tabTo(driver, figureOf(driver, "input-plane"));
        QCOMPARE(driver.find<QFocusFrame>({}).widget(), QApplication::focusWidget());
        pressMany(driver, Qt::Key_Left, 1);
        QCOMPARE(driver.snapshot().network().rows(0), before);
        driver.press(Qt::Key_Space);
        for (int presses = 0; presses < 12 && !driver.isSolved(); ++presses) {
            driver.press(Qt::Key_Left);
            driver.press(Qt::Key_Down);
        }
        QVERIFY(driver.isSolved());
        driver.press(Qt::Key_Space);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.snapshot().network().rows(0), before);

        // The button goes with the last hint, and passes the focus on, but a mouse needs no ring.
        driver.click("hint", int(driver.experiment().page().tasks[0].hints.size()));
        const auto *ring = driver.window().findChild<QFocusFrame *>();
        QVERIFY(!ring || !ring->isVisible());
    }

    void undoLetsGoOfWhatItTakesAway()
    {
        const Driver driver;
        driver.window().showFile(
            pageFrom("panels = ['network']\ndata = {preset = 'circle'}\nlayer = [{activation = "
                     "'tanh', neurons = 1}, {activation = 'tanh', neurons = 1}]"),
            {});
        const Setup before = driver.experiment().setup();
        driver.experiment().edit(withHiddenNeurons(before, 3), "Grow");
        tabTo(driver, figureOf(driver, "network"));
        driver.press(Qt::Key_PageUp);
        driver.press(Qt::Key_Space);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        driver.press(Qt::Key_Up);
        QVERIFY(driver.experiment().setup() == before);
    }

    void aTileIsChosenAndACurveDrawnByKeys()
    {
        Driver driver;
        driver.window().showFile(
            pageFrom("panels = ['gallery']\ndata = {inputs = [[0,0],[0,1],[1,0],[1,1]], targets = "
                     "[[0],[0],[0],[1]]}\nlayer = [{activation = 'step', neurons = 1}]"),
            {});
        tabTo(driver, figureOf(driver, "gallery"));
        pressMany(driver, Qt::Key_PageDown, 6);
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.snapshot().data().training().targets.toRows(), (Rows{{0}, {1}, {1}, {0}}));
        VERIFY_CONTAINS(describe(driver, "gallery"), "XOR: no line, chosen");

        driver.window().showFile(
            pageFrom("panels = ['fit']\npanel.fit = {draw = true, range = [0, 2, 0, 4]}\ndata = "
                     "{inputs = [[0],[1],[2]], targets = [[0.5],[0.5],[0.5]]}\nlayer = "
                     "[{activation = 'linear', neurons = 1}]"),
            {});
        tabTo(driver, figureOf(driver, "fit"));
        driver.press(Qt::Key_Space);
        pressMany(driver, Qt::Key_Right, 120);
        QCOMPARE(driver.snapshot().data().training().targets.toRows(), (Rows{{2}, {2}, {2}}));
    }

    void aDescriptionIsLiveAndGivesNothingAway()
    {
        Driver driver;
        driver.goTo("neuron", "or");
        // x₁ + x₂ = 1.5 meets the box from −1 to 2 at these two points.
        VERIFY_CONTAINS(
            describe(driver, "input-plane"),
            "runs from (2, −0.5) to (−0.5, 2). Its high side is towards the upper right.");
        VERIFY_CONTAINS(describe(driver, "input-plane"), "Row 2 at (0, 1): t equals 1, wrong");
        driver.enterCell("weights", 0, 1, "-0.5");
        VERIFY_CONTAINS(describe(driver, "input-plane"), "4 of 4 right");
        VERIFY_CONTAINS(describe(driver, "network"), "bias of y = −0.5");

        driver.window().showFile(
            pageFrom("panels = ['input-plane', 'network']\nhide = ['boundary', 'shading', "
                     "'outputs', 'weights']\ndata = {inputs = [[0,0],[1,1]], targets = "
                     "[[1],[0]]}\nlayer = [{activation = 'step', weights = [[-0.75, 1, 1]]}]"),
            {});
        const QString all = describe(driver, "input-plane") + describe(driver, "network");
        VERIFY_CONTAINS(all, "bias of y = ?");
        QVERIFY2(!all.contains(QRegularExpression("wrong|right|line|75")), qUtf8Printable(all));
    }

    void narrationFeedbackAndRefusalsAreAnnounced()
    {
        Driver driver;
        const auto heard = [&driver] {
            return spoken(driver.find("announcer"), QAccessible::Name);
        };
        driver.goTo("neuron", "or");
        QTRY_VERIFY(heard().contains("From AND to OR"));
        QCOMPARE(QAccessible::queryAccessibleInterface(&driver.find("announcer"))->role(),
                 QAccessible::Notification);
        driver.enterCell("weights", 0, 1, "-0.5");
        QTRY_VERIFY(heard().contains("Done.") && heard().contains("4 of 4 right"));
        driver.enterCell("weights", 0, 1, "two");
        QTRY_VERIFY(heard().contains("“two”"));
    }

    void textGrowsToTwiceItsSizeAndThePageOnlyScrollsDown()
    {
        Driver driver;
        const int usual = driver.find("text").fontInfo().pixelSize();
        for (int presses = 0; presses < 5; ++presses)
            driver.press(Qt::Key_Plus, Qt::ControlModifier);
        QCOMPARE(driver.find("text").fontInfo().pixelSize(), 2 * usual);
        driver.press(Qt::Key_PageDown);
        QVERIFY(driver.window().page().verticalScrollBar()->value() > 0);
        const QStringList faults = onEveryPage(driver, [&driver] {
            QStringList found = layoutFaults(driver.window());
            if (driver.window().page().horizontalScrollBar()->maximum() > 0)
                found << "scrolls sideways";
            return found;
        });
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
        QCOMPARE(driver.window().size(), QSize(1366, 700));
        Driver::withDialogs([&] { driver.trigger("export-main"); }, {[&faults](QDialog &dialog) {
                                const bool fits =
                                    dialog.screen()->geometry().contains(QRect({}, dialog.size()));
                                const auto *save = dialog.findChild<QWidget *>("save");
                                const bool showsSave = save->visibleRegion() == save->rect();
                                dialog.reject();
                                QVERIFY(fits);
                                QVERIFY(showsSave);
                            }});
    }

    void aChangeOfLookKeepsWhatIsHalfTypedInTheEditor()
    {
        const Driver driver;
        driver.trigger("edit-lesson");
        driver.find<QPlainTextEdit>("page-source").setPlainText("[[page");
        const int width = driver.find("editor").width();
        driver.trigger("dark");
        driver.trigger("text-150");
        QCOMPARE(driver.find<QPlainTextEdit>("page-source").toPlainText(), "[[page");
        QVERIFY(driver.find("editor").width() > 1.3 * width);
    }

    void withNoAnimationPlayShowsOnlyTheEnd()
    {
        Driver driver;
        driver.trigger("animation");
        driver.window().showFile(
            pageFrom("epochs = 300\ndata = {preset = 'circle'}\nlayer = [{activation = 'sigmoid', "
                     "neurons = 1}]\ntraining = {rule = 'backprop'}"),
            {});
        std::vector<std::int64_t> shown;
        connect(&driver.experiment(), &Experiment::changed,
                [&] { shown.push_back(driver.snapshot().run().position().epoch); });
        for (int presses = 0; presses < 2; ++presses) {
            driver.press(Qt::Key_F5);
            driver.waitUntilStill();
        }
        QCOMPARE(shown, (std::vector<std::int64_t>{300, 600}));
    }

    void contrastMeetsLevelAA_data()
    {
        QTest::addColumn<bool>("isDark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void contrastMeetsLevelAA()
    {
        QFETCH(bool, isDark);
        VERIFY_NEAR(contrast(Qt::black, Qt::white), 21.0, 1e-6);
        VERIFY_NEAR(contrast(QColor(0x767676), Qt::white), 4.54, 0.01);
        const Driver driver;
        preferences::setDark(isDark);
        driver.window().applySettings();
        const QPalette palette = QApplication::palette();
        const Style style = isDark ? Style::dark() : Style::light();
        QStringList faults;
        const auto require = [&faults](double least, const QList<QColor> &inks,
                                       const QList<QColor> &grounds) {
            for (const QColor &ink : inks) {
                for (const QColor &ground : grounds) {
                    if (contrast(ink, ground) < least)
                        faults << QString("%1 on %2: %3")
                                      .arg(ink.name(), ground.name())
                                      .arg(contrast(ink, ground));
                }
            }
        };
        const QList<QColor> grounds{palette.color(QPalette::Base), palette.color(QPalette::Window)};
        const QColor lit = over(style.paper, faded(style.accent, Style::kDeepestTint));
        require(4.5, {style.ink, style.muted, style.accent, style.right, style.wrong},
                grounds + QList{lit, over(style.paper, faded(style.right, Style::kDeepestTint))});
        require(4.5, {palette.color(QPalette::HighlightedText)},
                {palette.color(QPalette::Highlight)});
        require(4.5, {style.paper}, {style.wrong, style.ink});
        require(3, {palette.color(QPalette::Dark)}, grounds);
        for (int index = 0; index < 10; ++index)
            require(3, {style.classColour(index), style.wrong, style.ink},
                    {style.paper, over(style.paper, style.shade(0, 1)),
                     over(style.paper, style.shade(1, 1)),
                     over(style.paper, style.shade(index, 1))});
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
    }

    void theManualOpensFromTheHelpMenu()
    {
        const Driver driver;
        driver.trigger("show-manual");
        auto &contents = driver.find<QListWidget>({}, &driver.find("manual"));
        const auto &text = driver.find<QTextBrowser>({}, &driver.find("manual"));
        QCOMPARE(contents.item(0)->text(), "The window");
        for (int row = 0; row < contents.count(); ++row) {
            contents.setCurrentRow(row);
            QVERIFY(text.toPlainText().startsWith(contents.item(row)->text())
                    && text.toPlainText().size() > 1000);
        }
    }
};

QTEST_MAIN(AccessibilityTest)
#include "accessibilitytest.moc"
