#include "app/window/viewmenu.h"

#include "app/platform/language.h"
#include "app/platform/preferences.h"
#include "app/window/mainwindow.h"
#include "lessons/base/tr.h"

#include <QActionGroup>
#include <QMenuBar>

namespace plab {

namespace {

using preferences::kTextSizes;

QAction *addChecked(QMenu &menu, const QString &name, const QString &text, bool isChecked,
                    const std::function<void(bool)> &perform)
{
    QAction *action = menu.addAction(text, &menu, perform);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(isChecked);
    return action;
}

void addDecimals(QMenu &parent, MainWindow &window)
{
    QMenu &menu = *parent.addMenu(Tr::tr("D&ecimals Shown"));
    auto *group = new QActionGroup(&menu);
    for (const int count : {1, 2, 3, 4, 6, 8, NumberFormat::kMostDecimals}) {
        group->addAction(addChecked(menu, QString("decimals-%1").arg(count),
                                    QLocale().toString(count), count == preferences::decimals(),
                                    [&window, count](bool) {
                                        preferences::setDecimals(count);
                                        window.applySettings();
                                    }));
    }
}

void addTextSizes(QMenu &parent, MainWindow &window)
{
    QMenu &menu = *parent.addMenu(Tr::tr("Text &Size"));
    auto *group = new QActionGroup(&menu);
    for (const int percent : kTextSizes) {
        group->addAction(addChecked(menu, QString("text-%1").arg(percent),
                                    NumberFormat().percent(percent / 100.0),
                                    percent == preferences::textSize(), [&window, percent](bool) {
                                        preferences::setTextSize(percent);
                                        window.applySettings();
                                    }));
    }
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
                preferences::setLanguage(code);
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
                   preferences::setAnimated(on);
                   window.applySettings();
               });
    addTextSizes(menu, window);
    addDecimals(menu, window);
    addLanguages(menu, window);
}

} // namespace plab
