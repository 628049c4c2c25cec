#pragma once

// Translates the texts that the user sees.

#include <QCoreApplication>

// The one translation context of the interface. It is global because lupdate does not always find
// a namespace, and would then file a message where the program never looks.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

namespace plab {

// A text of the built-in course, whose files are in English, in the user's language.
QString courseText(const QString &source);

} // namespace plab
