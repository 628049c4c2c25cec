#pragma once

// The settings that the window remembers from one launch to the next.

#include "lessons/document/experiment.h"

#include <QStringList>

#include <array>

namespace plab::preferences {

int decimals();
void setDecimals(int decimals);
// Until it is chosen, this follows the desktop's palette.
bool isDark();
void setDark(bool dark);
// In percent.
inline constexpr std::array kTextSizes{100, 125, 150, 175, 200};
int textSize();
void setTextSize(int percent);
bool isAnimated();
void setAnimated(bool animated);
// The decimals and the animation together.
Display display();
// Empty to follow the system.
QString language();
void setLanguage(const QString &code);
QString student();
void setStudent(const QString &name);
// A teacher's lessons, for the course list.
QString lessonFolder();
void setLessonFolder(const QString &folder);
QStringList recentFiles();
void addRecentFile(const QString &path);

} // namespace plab::preferences
