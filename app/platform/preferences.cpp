#include "app/platform/preferences.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QPalette>

namespace plab::preferences {

int decimals()
{
    return std::clamp(chosenDecimals(), 1, NumberFormat::kMostDecimals);
}

bool isDark()
{
    return QSettings()
        .value("dark", QGuiApplication::palette().color(QPalette::Window).lightness() < 128)
        .toBool();
}

void setDark(bool dark)
{
    QSettings().setValue("dark", dark);
}

int textSize()
{
    const int percent = chosenTextSize();
    return std::ranges::contains(kTextSizes, percent) ? percent : kTextSizes.front();
}

Display display()
{
    return {{decimals()}, isAnimated()};
}

void addRecentFile(const QString &path)
{
    constexpr int kMostRecent = 8;
    QStringList files = QStringList(QFileInfo(path).absoluteFilePath()) + recentFiles();
    files.removeDuplicates();
    recentFiles.set(files.mid(0, kMostRecent));
}

} // namespace plab::preferences
