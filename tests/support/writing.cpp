#include "tests/support/writing.h"

#include <QDialog>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

namespace plab::testing {

void beginLesson(const WindowDriver &driver, const QString &title, const QString &starter)
{
    const auto fillIn = [&](QDialog &dialog) {
        QTest::keyClicks(&driver.find<QLineEdit>("new-lesson-title", &dialog), title);
        driver.find<QAbstractButton>("starter-" + starter, &dialog).click();
        dialog.accept();
    };
    WindowDriver::withDialogs([&] { driver.trigger("new-lesson"); }, {fillIn});
    driver.window().activateWindow();
    QCoreApplication::processEvents();
}

void tickWorked(const WindowDriver &driver, int group, std::optional<int> step)
{
    auto &list = driver.find<QTreeWidget>("task-worked");
    QTreeWidgetItem *item = list.topLevelItem(group);
    item = item && step ? item->child(*step) : item;
    if (!item || !list.isVisible())
        throw std::runtime_error("No such step");
    list.scrollToItem(item);
    const QRect row = list.visualItemRect(item);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {row.left() + 8, row.center().y()});
    QCoreApplication::processEvents();
}

void writeHomework(const WindowDriver &driver)
{
    beginLesson(driver, "Homework 3", "calculation");
    driver.type("The perceptron rule");
    driver.openTab(WindowDriver::SetupTab);
    driver.click("setup-training");
    driver.enter("learning-rate", "0.25");
    driver.openTab(WindowDriver::Task);
    driver.typeInto("task-points", "4");
    tickWorked(driver, 0);

    driver.trigger("page-add-design");
    driver.type("A network for XNOR");
    driver.openTab(WindowDriver::SetupTab);
    driver.click("setup-data");
    constexpr int kTargets = 3;
    for (int row = 0; const char *target : {"1", "0", "0", "1"})
        driver.enterCell("setup-rows", row++, kTargets, target);
    // The starter's solution is for XOR, and only its output must change.
    driver.click("solution");
    constexpr int kOutput = 3;
    for (int column = 1; const char *weight : {"1.5", "-1", "-1"})
        driver.enterCell("weights", kOutput, column++, weight);
    driver.click("take-solution");
    driver.openTab(WindowDriver::Task);
    driver.typeInto("task-points", "2");

    driver.trigger("page-add-written");
    driver.type("Why two layers?");
    driver.openTab(WindowDriver::Task);
    driver.typeInto("task-prompt", "Explain why one neuron cannot compute XNOR.");
    driver.typeInto("task-points", "3");
}

} // namespace plab::testing
