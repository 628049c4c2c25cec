#include "app/platform/bundledfonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QStandardPaths>

namespace plab {

namespace {

void setUnlessGiven(const char *variable, const QString &path)
{
    if (qEnvironmentVariableIsEmpty(variable))
        qputenv(variable, QFile::encodeName(path));
}

} // namespace

void addBundledFonts()
{
#ifdef Q_OS_WIN
    setUnlessGiven("QT_QPA_FONTDIR",
                   QStandardPaths::writableLocation(QStandardPaths::FontsLocation));
#endif
    const QDir data(QCoreApplication::applicationDirPath() + "/../share/perceptron-lab");
    const QFileInfoList fonts = QDir(data.filePath("fonts")).entryInfoList(QDir::Files);
    // Fontconfig complains on standard error if it finds no configuration, as on many servers.
    if (!fonts.isEmpty() && !QFile::exists("/etc/fonts/fonts.conf"))
        setUnlessGiven("FONTCONFIG_FILE", data.filePath("fonts.conf"));
    for (const QFileInfo &font : fonts)
        QFontDatabase::addApplicationFont(font.absoluteFilePath());
}

} // namespace plab
