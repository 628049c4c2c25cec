// A Qt plugin that lets a test control the real program while it runs without a display.
// Each line on standard input is a command:
//   key KEYS     triggers the action with that shortcut
//   click TEXT   presses the open dialog's button
//   look         prints the open question, or else the window's title
//   fuse BYTES   kills the program as soon as a file that it writes reaches that size
#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QGenericPlugin>
#include <QMessageBox>
#include <QSocketNotifier>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace {

QWidget &mainWindow()
{
    const QWidgetList windows = QApplication::topLevelWidgets();
    return **std::ranges::find_if(windows, [](QWidget *w) { return w->inherits("QMainWindow"); });
}

QString titleOf(const QWidget &window)
{
    return window.windowTitle().replace("[*]", window.isWindowModified() ? "*" : "");
}

void lightFuse(rlim_t bytes)
{
    std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_FSIZE, &limit);
}

void perform(const QString &verb, const QString &argument)
{
    const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
    if (verb == "key") {
        for (QAction *action : mainWindow().findChildren<QAction *>()) {
            if (action->shortcuts().contains(QKeySequence(argument)))
                return action->trigger();
        }
    } else if (verb == "click" && box) {
        for (QAbstractButton *button : box->buttons()) {
            if (button->text().remove(u'&') == argument)
                return button->click();
        }
    } else if (verb == "look") {
        std::puts(qUtf8Printable(box ? box->text().simplified() : titleOf(mainWindow())));
        std::fflush(stdout);
        return;
    } else if (verb == "fuse") {
        return lightFuse(argument.toInt());
    }
    qFatal("Cannot %s %s", qUtf8Printable(verb), qUtf8Printable(argument));
}

} // namespace

class RemoteControl : public QGenericPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "remotecontrol.json")

public:
    QObject *create(const QString &, const QString &) override
    {
        auto *notifier = new QSocketNotifier(STDIN_FILENO, QSocketNotifier::Read);
        connect(notifier, &QSocketNotifier::activated, [notifier] {
            QByteArray line;
            for (char next = 0; read(STDIN_FILENO, &next, 1) == 1 && next != '\n';)
                line += next;
            const QString command = QString::fromUtf8(line);
            // The call is queued, since a command may open a dialog that the next one answers.
            QMetaObject::invokeMethod(
                notifier,
                [command] { perform(command.section(u' ', 0, 0), command.section(u' ', 1)); },
                Qt::QueuedConnection);
        });
        return notifier;
    }
};

#include "remotecontrol.moc"
