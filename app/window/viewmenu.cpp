#include "app/window/viewmenu.h"

#include "app/platform/language.h"
#include "app/platform/preferences.h"
#include "app/window/mainwindow.h"
#include "lessons/base/tr.h"

#include <QActionGroup>
#include <QMenuBar>

namespace plab {

namespace {

QAction *addChecked(QMenu &menu, const QString &name, const QString &text, bool isChecked,
                    const std::function<void(bool)> &perform)
{
    QAction *action = menu.addAction(text, &menu, perform);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(isChecked);
    return action;
}

// One of several numbers, of which the present one is ticked.
QActionGroup *addNumbers(QMenu &menu, MainWindow &window, const QString &name,
                         std::span<const int> numbers, int present, void (*choose)(int),
                         QString (*textOf)(int))
{
    auto *group = new QActionGroup(&menu);
    for (const int number : numbers) {
        group->addAction(addChecked(menu, name.arg(number), textOf(number), number == present,
                                    [=, &window](bool) {
                                        choose(number);
                                        window.applySettings();
                                    }));
    }
    return group;
}

void addTextSizes(QMenu &parent, MainWindow &window)
{
    QMenu &menu = *parent.addMenu(Tr::tr("Text &Size"));
    QActionGroup *group =
        addNumbers(menu, window, "text-%1", preferences::kTextSizes, preferences::textSize(),
                   preferences::setTextSize,
                   [](int percent) { return NumberFormat().percent(percent / 100.0); });
    group->actions().front()->setShortcut(Qt::CTRL | Qt::Key_0);
    const auto step = [group](int by) {
        const QList<QAction *> sizes = group->actions();
        if (QAction *next = sizes.value(sizes.indexOf(group->checkedAction()) + by))
            next->trigger();
    };
    menu.addSeparator();
    menu.addAction(Tr::tr("&Larger"), &menu, [step] { step(1); })
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    menu.addAction(Tr::tr("&Smaller"), Qt::CTRL | Qt::Key_Minus, &menu, [step] { step(-1); });
}

void addLanguages(QMenu &parent, MainWindow &window)
{
    QMenu &menu = *parent.addMenu(
        Tr::tr("Lan&guage", "add the English word, for whoever cannot read this language"));
    auto *group = new QActionGroup(&menu);
    for (const Language &language : QList<Language>{{{}, Tr::tr("As the &System")}} + languages()) {
        group->addAction(addChecked(
            menu, "language-" + language.code, language.name,
            language.code == preferences::language(), [&window, code = language.code](bool) {
                preferences::language.set(code);
                setLanguage(localeFor(code));
                // Queued, because it destroys this menu.
                QMetaObject::invokeMethod(&window, &MainWindow::retranslate, Qt::QueuedConnection);
            }));
    }
}

} // namespace

void addViewMenu(MainWindow &window)
{
    QMenu &menu = *window.menuBar()->addMenu(Tr::tr("&View"));
    QAction *list = addChecked(menu, "course-list", Tr::tr("Course &List"), true,
                               [&window](bool) { window.toggleCourseList(); });
    list->setShortcut(Qt::Key_F9);
    QObject::connect(&menu, &QMenu::aboutToShow, list,
                     [&window, list] { list->setChecked(window.wantsCourseList()); });
    addChecked(menu, "dark", Tr::tr("&Dark Colours"), preferences::isDark(), [&window](bool on) {
        preferences::setDark(on);
        window.applySettings();
    });
    addChecked(menu, "animation", Tr::tr("&Animation"), preferences::isAnimated(),
               [&window](bool on) {
                   preferences::isAnimated.set(on);
                   window.applySettings();
               });
    addTextSizes(menu, window);
    addNumbers(*menu.addMenu(Tr::tr("D&ecimals Shown")), window, "decimals-%1",
               std::array{1, 2, 3, 4, 6, 8, NumberFormat::kMostDecimals}, preferences::decimals(),
               preferences::setDecimals, [](int count) { return QLocale().toString(count); });
    addLanguages(menu, window);
}

} // namespace plab
