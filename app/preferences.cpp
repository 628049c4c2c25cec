#include "preferences.h"

#include "numberformat.h"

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
