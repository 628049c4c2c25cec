#pragma once

#include <QCoreApplication>

namespace plab {

// The one translation context of the interface.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(plab::Tr)
};

// Lesson files hold one language; their text is looked up when it is shown.
inline QString lessonText(const QString &source)
{
    return QCoreApplication::translate("lessons", source.toUtf8().constData());
}

} // namespace plab
