#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/qtoptions.h"
#include "app/dialogs/commondialogs.h"
#include "app/platform/bundledfonts.h"
#include "app/platform/fileopenevents.h"
#include "app/platform/language.h"
#include "app/platform/preferences.h"
#include "app/window/filecommands.h"
#include "app/window/mainwindow.h"
#include "lessons/base/tr.h"
#include "lessons/files/playground.h"

#include <QApplication>
#include <QRegularExpression>
#include <QStandardPaths>

#include <cstdio>

using namespace plab;

namespace {

struct Command
{
    std::string_view name;
    void (*run)();
    bool paints;
};

constexpr std::array kCommands{
    Command{"lessons", cli::listLessons, false}, Command{"train", cli::train, false},
    Command{"data", cli::describeTable, false},  Command{"check", cli::check, false},
    Command{"export", cli::exportPanel, true},   Command{"worksheet", cli::writeWorksheet, true},
    Command{"assign", cli::assign, false},       Command{"practice", cli::practice, false},
    Command{"grade", cli::grade, true}};

const Command *findCommand(const QStringList &arguments)
{
    for (qsizetype index = 1; index < arguments.size(); ++index) {
        const std::string word = arguments[index].toStdString();
        if (word == "--language") {
            ++index;
        } else if (!word.starts_with("--language=")) {
            const auto found = std::ranges::find(kCommands, word, &Command::name);
            return found == kCommands.end() ? nullptr : &*found;
        }
    }
    return nullptr;
}

void runCommand(const Command &command, int &argc, char **argv)
{
    // Standard error is for one message of ours, not for the platform's remarks.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &message) {
        if (type == QtFatalMsg)
            std::fprintf(stderr, "%s\n", qUtf8Printable(message));
    });
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const std::unique_ptr<QCoreApplication> application =
        command.paints ? std::make_unique<QApplication>(argc, argv)
                       : std::make_unique<QCoreApplication>(argc, argv);
    setLanguage(cli::askedLanguage().value_or(QLocale::system()));
    if (command.paints)
        addBundledFonts();
    command.run();
}

int fail(const Error &error, int code)
{
    cli::remark(error.message());
    return code;
}

// Asking for a window where there can be none would abort the program.
bool hasDisplay(const QStringList &arguments)
{
    const qsizetype option = arguments.lastIndexOf(QRegularExpression("--?platform"));
    const QString platform =
        option < 0 ? qEnvironmentVariable("QT_QPA_PLATFORM") : arguments.value(option + 1);
    if (platform.startsWith("offscreen"))
        return false;
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return !platform.isEmpty() || !qEnvironmentVariableIsEmpty("DISPLAY")
           || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
#endif
}

int runWindow(int &argc, char **argv)
{
    // The arguments are checked before a display is asked for, so that help and errors need none.
    std::optional<cli::Selection> selection;
    std::optional<Error> failure;
    QLocale language;
    {
        const QCoreApplication application(argc, argv);
        language = cli::askedLanguage().value_or(localeFor(preferences::language()));
        setLanguage(language);
        QStringList names;
        for (const Command &command : kCommands)
            names << QString::fromUtf8(command.name.data());
        const cli::Arguments args({},
                                  Tr::tr("A course on neural networks. With no command, opens the "
                                         "window.\nCommands, each with its own --help: %1")
                                      .arg(names.join(", ")),
                                  "[SOURCE]", {cli::pageOption()});
        if (args.has("page") && args.operand().isEmpty())
            throw cli::UsageError(Tr::tr("--page needs a SOURCE."));
        try {
            if (!args.operand().isEmpty()) {
                selection = cli::select(args, [](const Page &) { return true; });
                if (!args.has("page"))
                    selection->pageIndex = selection->workbook.openPage;
            }
        } catch (const cli::UsageError &) {
            throw;
        } catch (const Error &error) {
            fail(failure.emplace(error), 1);
            if (!hasDisplay(QCoreApplication::arguments()))
                return 1;
        }
    }
    const QApplication application(argc, argv);
    setLanguage(language);
    addBundledFonts();
    // Whoever double-clicked the file sees nothing of standard error.
    if (failure) {
        showMessage(nullptr, QMessageBox::Warning, failure->message());
        return 1;
    }
    MainWindow window(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
                      + "/progress");
    forwardFileOpenEvents(window,
                          [&window](const QString &path) { emit window.fileRequested(path); });
    window.show();
    if (Document *builtIn =
            selection ? window.documents().builtIn(selection->workbook.lesson.id) : nullptr) {
        window.showPage(*builtIn, selection->pageIndex);
    } else if (selection) {
        const QString path = isPlaygroundLink(selection->source) ? QString() : selection->source;
        window.showFile(std::move(selection->workbook), path, selection->pageIndex);
        if (!path.isEmpty())
            preferences::addRecentFile(path);
    }
    offerUnsavedChanges(window);
    return QApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setOrganizationName("perceptron-lab");
    QCoreApplication::setApplicationName("perceptron-lab");
    QCoreApplication::setApplicationVersion(PLAB_VERSION);
    try {
        const Command *command = findCommand(cli::withoutQtOptions({argv, argv + argc}));
        if (!command)
            return runWindow(argc, argv);
        runCommand(*command, argc, argv);
        return 0;
    } catch (const cli::UsageError &error) {
        return fail(error, 2);
    } catch (const Error &error) {
        return fail(error, 1);
    }
}
