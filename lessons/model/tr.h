#pragma once

#include <QCoreApplication>

// The one translation context of the interface. It is global because lupdate does not always find
// a namespace, and would then file a message where the program never looks.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

namespace plab {

// Lesson files hold one language; their text is looked up when it is shown.
QString lessonText(const QString &source);

} // namespace plab
