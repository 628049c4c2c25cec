#include "app/cli/qtoptions.h"

namespace plab::cli {

QStringList withoutQtOptions(const QStringList &arguments)
{
    // As the manuals of QGuiApplication and QApplication list them, with their short forms on X11.
    static const QStringList withValue{"-platform",
                                       "-platformpluginpath",
                                       "-platformtheme",
                                       "-plugin",
                                       "-qwindowgeometry",
                                       "-qwindowicon",
                                       "-qwindowtitle",
                                       "-session",
                                       "-display",
                                       "-geometry",
                                       "-title",
                                       "-icon",
                                       "-name",
                                       "-style",
                                       "-stylesheet"};
    static const QStringList others{"-reverse", "-widgetcount", "-qmljsdebugger", "-nograb",
                                    "-dograb"};

    QStringList kept;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const QString &word = arguments[index];
        if (word == "--")
            return kept + arguments.mid(index);
        // Qt takes two dashes as well as one, but --title is an option of our own.
        const QString option =
            word.startsWith("--") && !word.startsWith("--title") ? word.mid(1) : word;
        const QString name = option.section(u'=', 0, 0);
        if (withValue.contains(option))
            ++index;
        else if (!withValue.contains(name) && !others.contains(name))
            kept << word;
    }
    return kept;
}

} // namespace plab::cli
