#pragma once

// The settings that the window remembers from one launch to the next.

#include "lessons/document/experiment.h"

#include <QSettings>

#include <array>

namespace plab::preferences {

// Calling it gives the stored value, or else the usual one.
template <typename Value>
struct Preference
{
    const char *key = nullptr;
    Value usual{};

    Value operator()() const { return QSettings().value(key, usual).template value<Value>(); }
    void set(const Value &value) const { QSettings().setValue(key, value); }
};

inline const Preference<bool> isAnimated{"animation", true};
inline const Preference<QString> language{"language"}; // empty to follow the system
inline const Preference<QString> student{"student"};
inline const Preference<QString> lessonFolder{"lessons"}; // a teacher's, for the course list
inline const Preference<QStringList> recentFiles{"recent"};

// These two may hold anything. decimals() and textSize() bring them within their range.
inline const Preference<int> chosenDecimals{"decimals", NumberFormat::kDefaultDecimals};
inline const Preference<int> chosenTextSize{"text-size"};

int decimals(); // Until it is chosen, this follows the desktop's palette.
bool isDark();
void setDark(bool dark);
// In percent.
inline constexpr std::array kTextSizes{100, 125, 150, 175, 200};
int textSize();
// The decimals and the animation together.
Display display();
void addRecentFile(const QString &path);

} // namespace plab::preferences
