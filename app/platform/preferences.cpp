#include "app/platform/preferences.h"

#include "lessons/base/numberformat.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QPalette>
#include <QSettings>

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

bool isAnimated()
{
    return QSettings().value("animation", true).toBool();
}

void setAnimated(bool animated)
{
    QSettings().setValue("animation", animated);
}

QString language()
{
    return QSettings().value("language").toString();
}

void setLanguage(const QString &code)
{
    QSettings().setValue("language", code);
}

QString student()
{
    return QSettings().value("student").toString();
}

void setStudent(const QString &name)
{
    QSettings().setValue("student", name);
}

QString lessonFolder()
{
    return QSettings().value("lessons").toString();
}

void setLessonFolder(const QString &folder)
{
    QSettings().setValue("lessons", folder);
}

QStringList recentFiles()
{
    return QSettings().value("recent").toStringList();
}

void addRecentFile(const QString &path)
{
    constexpr int kMostRecent = 8;
    QStringList files = QStringList(QFileInfo(path).absoluteFilePath()) + recentFiles();
    files.removeDuplicates();
    QSettings().setValue("recent", files.mid(0, kMostRecent));
}

} // namespace plab::preferences
