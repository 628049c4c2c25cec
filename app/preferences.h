#pragma once

#include <QStringList>

// What the window remembers between runs.
namespace plab::preferences {

int decimals();
void setDecimals(int decimals);
// Until it is chosen, this follows the desktop's palette.
bool isDark();
void setDark(bool dark);
QString student();
void setStudent(const QString &name);
// A teacher's lessons, for the course list.
QString lessonFolder();
void setLessonFolder(const QString &folder);
QStringList recentFiles();
void addRecentFile(const QString &path);

} // namespace plab::preferences
