#include "app/platform/preferences.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QPalette>

namespace plab::preferences {

int decimals()
{
    return std::clamp(QSettings().value("decimals", NumberFormat::kDefaultDecimals).toInt(), 1,
                      NumberFormat::kMostDecimals);
}

void setDecimals(int decimals)
{
    QSettings().setValue("decimals", decimals);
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
    const int percent = QSettings().value("text-size").toInt();
    return std::ranges::count(kTextSizes, percent) > 0 ? percent : kTextSizes.front();
}

void setTextSize(int percent)
{
    QSettings().setValue("text-size", percent);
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
