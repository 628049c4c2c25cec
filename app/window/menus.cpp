#include "app/window/menus.h"

#include "app/dialogs/commondialogs.h"
#include "app/dialogs/manual.h"
#include "app/platform/language.h"
#include "app/platform/preferences.h"
#include "app/window/filecommands.h"
#include "app/window/homeworkcommands.h"
#include "app/window/sandboxcommands.h"
#include "app/window/teachcommands.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/panels.h"

#include <QActionGroup>
#include <QMenuBar>

namespace plab {

namespace {

QAction *add(QMenu &menu, const QString &name, const QString &text, const QKeySequence &shortcut,
             const std::function<void()> &perform)
{
    QAction *action = menu.addAction(text, shortcut, &menu, perform);
    action->setObjectName(name);
    return action;
}

QAction *addCommand(MainWindow &window, QMenu &menu, const QString &name, const QString &text,
                    const QKeySequence &shortcut, const std::function<void()> &command)
{
    return add(menu, name, text, shortcut, [&window, command] { window.runCommand(command); });
}

// For what must be brought up to date each time that the menu opens.
void onShow(QMenu &menu, const std::function<void()> &refresh)
{
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, refresh);
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', "&&");
}

void addPanelMenu(QMenu &parent, MainWindow &window, const char *name, const QString &title,
                  const std::function<void(Panel)> &perform)
{
    QMenu *menu = parent.addMenu(title);
    menu->setObjectName(name);
    onShow(parent, [menu, &window, perform] {
        menu->clear();
        const ExperimentView *experimentView = window.page().experimentView();
        for (const Panel panel :
             experimentView ? experimentView->board().panels() : std::vector<Panel>()) {
            menu->addAction(withoutMnemonics(markup::toPlain(
                                panelTitle(window.page().experiment().page(), panel))),
                            menu, [perform, panel] { perform(panel); });
        }
        menu->setEnabled(!menu->isEmpty());
    });
}

void addNumbersMenu(QMenu &parent, MainWindow &window, SandboxCommands *sandbox)
{
    QMenu *menu = parent.addMenu(Tr::tr("Export N&umbers"));
    for (const TextExport kind : allOf<TextExport>()) {
        QAction *action =
            addCommand(window, *menu, QString("export-text-%1").arg(int(kind)), rowOf(kind).title,
                       {}, [sandbox, kind] { sandbox->exportText(kind); });
        onShow(*menu, [&window, action, kind] {
            const Experiment &experiment = window.page().experiment();
            action->setEnabled(experiment.hasData() && canExport(kind, experiment.setup()));
        });
    }
}

void addFileMenu(MainWindow &window, FileCommands *files, SandboxCommands *sandbox,
                 TeachCommands *teach)
{
    QMenu &menu = *window.menuBar()->addMenu(Tr::tr("&File"));
    menu.setObjectName("file-menu");
    addCommand(window, menu, "new-lesson", Tr::tr("&New Lesson…"), QKeySequence::New,
               [files] { files->newLesson(); });
    addCommand(window, menu, "open", Tr::tr("&Open…"), QKeySequence::Open,
               [files] { files->open(); });
    QMenu *recent = menu.addMenu(Tr::tr("Open &Recent"));
    recent->setObjectName("recent");
    onShow(menu, [recent, files, &window] {
        recent->clear();
        for (const QString &path : preferences::recentFiles())
            recent->addAction(withoutMnemonics(path), recent,
                              [=, &window] { window.runCommand([&] { files->open(path); }); });
        recent->setEnabled(!recent->isEmpty());
    });
    addCommand(window, menu, "import-table", Tr::tr("Open a &Table…"), Qt::CTRL | Qt::Key_T,
               [sandbox] { sandbox->openTable(); });
    addCommand(window, menu, "open-link", Tr::tr("Open a Playground &Link…"), {},
               [sandbox] { sandbox->openLink(); });
    menu.addSeparator();
    addCommand(window, menu, "save", Tr::tr("&Save"), QKeySequence::Save,
               [files] { files->save(); });
    addCommand(window, menu, "save-as", Tr::tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
               [files] { files->saveAs(); });
    menu.addSeparator();
    add(menu, "export-main", Tr::tr("Export the &Main Figure…"), Qt::CTRL | Qt::Key_E, [&window] {
        if (const ExperimentView *experimentView = window.page().experimentView();
            experimentView && !experimentView->board().panels().empty())
            window.exportPanel(experimentView->board().panels().front());
    });
    addPanelMenu(menu, window, "export-menu", Tr::tr("&Export"),
                 [&window](Panel panel) { window.exportPanel(panel); });
    addPanelMenu(menu, window, "copy-menu", Tr::tr("&Copy as Picture"),
                 [&window](Panel panel) { window.copyPanel(panel); });
    addNumbersMenu(menu, window, sandbox);
    addCommand(window, menu, "export-all", Tr::tr("Export Every &Figure…"), {},
               [teach] { teach->exportEveryFigure(); });
    addCommand(window, menu, "worksheet", Tr::tr("&Worksheet and Answer Key…"), QKeySequence::Print,
               [teach] { teach->printWorksheet(); });
    menu.addSeparator();
    add(menu, "quit", Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [&window] { window.close(); });
}

void addEditMenu(MainWindow &window, SandboxCommands *sandbox)
{
    QMenu &menu = *window.menuBar()->addMenu(Tr::tr("&Edit"));
    QAction *undo = window.undoGroup().createUndoAction(&menu, Tr::tr("&Undo:"));
    QAction *redo = window.undoGroup().createRedoAction(&menu, Tr::tr("&Redo:"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    menu.addSeparator();
    addCommand(window, menu, "paste-anything", Tr::tr("&Paste a Table or Link"),
               Qt::CTRL | Qt::SHIFT | Qt::Key_V, [sandbox] { sandbox->paste(); });
    add(menu, "restore", Tr::tr("Restore the &Lesson’s Values"), Qt::CTRL | Qt::Key_L,
        [&window] { window.page().experiment().restoreLessonValues(); });
}

void addCourseMenu(MainWindow &window, SandboxCommands *sandbox)
{
    QMenu &menu = *window.menuBar()->addMenu(Tr::tr("&Course"));
    add(menu, "previous-page", Tr::tr("&Previous Page"), Qt::ALT | Qt::Key_Left,
        [&window] { window.turnPage(-1); });
    add(menu, "next-page", Tr::tr("&Next Page"), Qt::ALT | Qt::Key_Right,
        [&window] { window.turnPage(1); });
    addCommand(window, menu, "open-in-sandbox", Tr::tr("Open This Page in the Sand&box"),
               Qt::CTRL | Qt::Key_B, [sandbox] { sandbox->openCurrentPage(); });
    addCommand(window, menu, "check-page", Tr::tr("Take This Page to Check My &Homework"), {},
               [&window] { checkPageAsHomework(window); });
    menu.addSeparator();
    add(menu, "change-student", Tr::tr("Start as &Someone Else…"), {},
        [&window] { window.changeStudent(); });
    add(menu, "erase-progress", Tr::tr("&Reset Progress…"), {},
        [&window] { window.eraseProgress(); });
}

void addRunMenu(MainWindow &window)
{
    QMenu &menu = *window.menuBar()->addMenu(Tr::tr("&Run"));
    for (const RunCommand command : allOf<RunCommand>()) {
        QAction *action =
            add(menu, "", rowOf(command).title, rowOf(command).shortcut, [&window, command] {
                if (const ExperimentView *experimentView = window.page().experimentView())
                    experimentView->runControls().perform(command);
            });
        // Greyed only while the menu shows, since a disabled action would lose its shortcut.
        onShow(menu, [&window, action, command] {
            action->setEnabled(window.page().experimentView()
                               && window.page().experimentView()->runControls().offers(command));
        });
        QObject::connect(&menu, &QMenu::aboutToHide, action,
                         [action] { action->setEnabled(true); });
    }
}

void addTeachMenu(MainWindow &window, TeachCommands *teach)
{
    QMenu &menu = *window.menuBar()->addMenu(Tr::tr("&Teach"));
    QAction *edit = addCommand(window, menu, "edit-lesson", {}, Qt::Key_F4,
                               [teach] { teach->toggleEditing(); });
    onShow(menu, [&window, edit] {
        const bool isOwn = &window.document() == window.documents().file();
        edit->setText(window.isEditing() ? Tr::tr("Finish &Editing")
                      : isOwn            ? Tr::tr("&Edit This Lesson")
                      : &window.document() == &window.documents().sandbox()
                          ? Tr::tr("Turn the Sandbox into a L&esson")
                          : Tr::tr("&Edit a Copy of This Lesson"));
    });
    addCommand(window, menu, "preview", Tr::tr("Pre&view as a Student"), {},
               [teach] { teach->previewAsStudent(); });
    addCommand(window, menu, "present", Tr::tr("&Present"), Qt::Key_F11,
               [teach] { teach->present(); });
    menu.addSeparator();
    addCommand(window, menu, "save-for-students", Tr::tr("&Save for Students…"), {},
               [teach] { teach->saveForStudents(); });
    addCommand(window, menu, "mark", Tr::tr("&Mark Hand-ins…"), {},
               [teach] { teach->markHandIns(); });
    menu.addSeparator();
    addCommand(window, menu, "lesson-folder", Tr::tr("Show a &Folder in the Course List…"), {},
               [teach] { teach->chooseLessonFolder(); });
}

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
                         std::span<const int> numbers, int present,
                         preferences::Preference<int> choice, QString (*textOf)(int))
{
    auto *group = new QActionGroup(&menu);
    for (const int number : numbers) {
        group->addAction(addChecked(menu, name.arg(number), textOf(number), number == present,
                                    [=, &window](bool) {
                                        choice.set(number);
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
                   preferences::chosenTextSize,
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

void addViewMenu(MainWindow &window)
{
    QMenu &menu = *window.menuBar()->addMenu(Tr::tr("&View"));
    QAction *list = addChecked(menu, "course-list", Tr::tr("Course &List"), true,
                               [&window](bool) { window.toggleCourseList(); });
    list->setShortcut(Qt::Key_F9);
    onShow(menu, [&window, list] { list->setChecked(window.wantsCourseList()); });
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
               preferences::chosenDecimals, [](int count) { return QLocale().toString(count); });
    addLanguages(menu, window);
}

void addHelpMenu(MainWindow &window)
{
    QMenu &menu = *window.menuBar()->addMenu(Tr::tr("&Help"));
    add(menu, "show-manual", Tr::tr("&Manual"), Qt::SHIFT | Qt::Key_F1,
        [&window] { showManual(&window); });
    add(menu, "glossary", Tr::tr("&Glossary"), Qt::Key_F1, [&window] { showGlossary(&window); });
    add(menu, "about", Tr::tr("&About Perceptron Lab"), {}, [&window] { showAbout(&window); });
}

} // namespace

void fillMenuBar(MainWindow &window, FileCommands *files, SandboxCommands *sandbox,
                 TeachCommands *teach)
{
    qDeleteAll(window.menuBar()->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    addFileMenu(window, files, sandbox, teach);
    addEditMenu(window, sandbox);
    addCourseMenu(window, sandbox);
    addRunMenu(window);
    addTeachMenu(window, teach);
    addViewMenu(window);
    addHelpMenu(window);
}

} // namespace plab
