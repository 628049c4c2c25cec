#include "tests/support/keyboard.h"

#include "lessons/tasks/calculationsheet.h"

#include <QTest>

namespace plab::testing {

namespace {

// With Ctrl, Tab passes over the cells of a table.
void tabOn(QWidget &focused)
{
    QTest::keyClick(&focused, Qt::Key_Tab,
                    qobject_cast<CellGrid *>(&focused) ? Qt::ControlModifier : Qt::NoModifier);
}

void typeWeights(const WindowDriver &driver, const Network &wanted)
{
    const CellGrid &grid = driver.grid("weights");
    for (const WeightId id : wanted.weightIds()) {
        if (driver.snapshot().network()[id] == wanted[id])
            continue;
        const auto isThere = [&] {
            return grid.hasFocus() && grid.cells().cell(grid.currentIndex()).focus.weight == id;
        };
        for (int presses = 0; presses < 200 && !isThere(); ++presses)
            driver.press(Qt::Key_Tab);
        driver.type(shortestText(wanted[id]));
        driver.press(Qt::Key_Return);
    }
}

// The plane must be about ten units wide, so that an arrow key moves by one.
void drawByKeys(const WindowDriver &driver, int task, const std::vector<double> &marks)
{
    const auto move = [&driver](double right, double up) {
        movePointer(driver, int(std::lround(right)), int(std::lround(up)));
    };
    tabTo(driver, *driver.window().findChildren<QWidget *>("draw").at(task));
    driver.press(Qt::Key_Space);
    move(marks[0], marks[1]);
    driver.press(Qt::Key_Space);
    if (marks.size() == 4)
        move(marks[2] - marks[0], marks[3] - marks[1]);
    driver.press(Qt::Key_Space);
}

void calculateByKeys(const WindowDriver &driver, const CalculationSheet &sheet)
{
    tabTo(driver, driver.find(sheet.calculation().nameOf(sheet.askedSteps().front())));
    for (const int step : sheet.askedSteps()) {
        driver.type(sheet.rightEntry(step));
        driver.press(Qt::Key_Return);
    }
}

void solveTaskByKeys(const WindowDriver &driver, PageTask task)
{
    if (task->as<CalculationTask>())
        return calculateByKeys(driver, CalculationSheet(task, {}, driver.experiment().format()));
    const Work key = withSolution(task, {});
    const Answer &answer = key.answer(task.index);
    for (const int choice : answer.choices)
        pressByKeys(driver, QString("option-%1").arg(choice + 1));
    for (std::size_t index = 0; index < answer.entries.size(); ++index) {
        tabTo(driver, driver.findShown(QString("entry-%1").arg(index + 1)));
        driver.type(answer.entries[index]);
    }
    const bool isDrawn = !answer.marks.empty()
                         && task.page.optionsOf(Panel::InputPlane).range.size() > 1
                         && task.page.optionsOf(Panel::InputPlane).range[0] < -4;
    if (isDrawn)
        drawByKeys(driver, task.index, answer.marks);
    if (task->needsAnswer() && (isDrawn || answer.marks.empty()))
        return driver.experiment().page().isAssignment ? void() : pressByKeys(driver, "check");
    if (key.variant > 0 && !task->needsAnswer())
        pressByKeys(driver, QString("tab-%1").arg(key.variant + 1));
    if (!task->solution.value_or(TaskSolution()).weights.empty()
        && std::ranges::count(task.page.panels, Panel::Weights) > 0)
        return typeWeights(driver, runOf(task.page, key).setup().network);
    for (std::size_t hint = 0; hint < task->hints.size(); ++hint)
        pressByKeys(driver, "hint");
    pressByKeys(driver, "solution");
}

} // namespace

QString spoken(QWidget &widget, QAccessible::Text kind)
{
    return QAccessible::queryAccessibleInterface(&widget)->text(kind);
}

FigureView &figureOf(const WindowDriver &driver, const QString &panel)
{
    return driver.find<FigureView>({}, &driver.find(panel));
}

void tabTo(const WindowDriver &driver, const QWidget &widget)
{
    for (int presses = 0; presses < 100 && (presses == 0 || !widget.hasFocus()); ++presses)
        driver.press(Qt::Key_Tab);
    QVERIFY(widget.hasFocus());
}

void pressMany(const WindowDriver &driver, Qt::Key key, int times)
{
    while (times-- > 0)
        driver.press(key);
}

void pressByKeys(const WindowDriver &driver, const QString &name)
{
    const QWidget &button = driver.findShown(name);
    const QString group = name.section(u'-', 0, 0) + u'-';
    for (int presses = 0; presses < 100 && !button.hasFocus(); ++presses) {
        const auto *focused = qobject_cast<QAbstractButton *>(QApplication::focusWidget());
        const bool isInGroup = focused && focused->parent() == button.parent()
                               && focused->objectName().startsWith(group)
                               && (focused->autoExclusive() || focused->group());
        driver.press(!isInGroup                     ? Qt::Key_Tab
                     : focused->objectName() < name ? Qt::Key_Down
                                                    : Qt::Key_Up);
    }
    QVERIFY2(button.hasFocus(), qPrintable(name));
    driver.press(Qt::Key_Space);
}

QStringList namelessIn(const QWidget &window)
{
    QStringList faults;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        const bool isPart = widget->focusProxy() || widget->parentWidget()->focusProxy() == widget;
        // A combo box calls itself by its value on some systems.
        if (widget->focusPolicy() & Qt::TabFocus && !isPart && widget->window() == &window
            && widget->accessibleName().isEmpty() && spoken(*widget, QAccessible::Name).isEmpty())
            faults << QString("nameless %1 %2")
                          .arg(widget->metaObject()->className(), widget->objectName());
    }
    return faults;
}

QStringList unreachedIn(QWidget &window)
{
    QSet<const QWidget *> reached;
    for (int presses = 0; presses < 90; ++presses) {
        tabOn(*window.focusWidget());
        reached << window.focusWidget();
    }
    QStringList faults;
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        const bool isControl = widget->inherits("QAbstractButton") || widget->inherits("QSlider")
                               || widget->inherits("QComboBox") || widget->inherits("QLineEdit")
                               || widget->inherits("QTableView")
                               || widget->inherits("plab::FigureView");
        const bool isChoice =
            widget->objectName().startsWith("tab-") || widget->objectName().startsWith("option-");
        // The narration is only read, and is announced as it changes.
        // Typing a question mark in its cell presses it.
        const bool isStepHelp = widget->objectName().startsWith("help-");
        if (isControl && !isChoice && !isStepHelp && widget->parent()->objectName() != "narration"
            && widget->isVisible() && widget->isEnabled() && !widget->focusProxy()
            && !reached.contains(widget))
            faults << QString("unreached %1 %2")
                          .arg(widget->metaObject()->className(), widget->objectName());
    }
    return faults;
}

void movePointer(const WindowDriver &driver, int right, int up)
{
    pressMany(driver, right > 0 ? Qt::Key_Right : Qt::Key_Left, std::abs(right));
    pressMany(driver, up > 0 ? Qt::Key_Up : Qt::Key_Down, std::abs(up));
}

void solveByKeys(const WindowDriver &driver, const std::optional<Page> &key)
{
    const Page page = key.value_or(driver.experiment().page());
    for (const PageTask task : tasksOf(page))
        solveTaskByKeys(driver, task);
}

} // namespace plab::testing
