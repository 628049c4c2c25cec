#pragma once

// Chooses and installs the language of the interface.

#include <QLocale>

namespace plab {

struct Language
{
    QString code;
    QString name; // in itself
};

// Those that have a translation, and English.
QList<Language> languages();
// The system's locale for no code, or for one of the system's own language.
QLocale localeFor(const QString &code);
// Sets how numbers are written, and installs the language's translation if there is one.
void setLanguage(const QLocale &locale);

} // namespace plab
