#pragma once

// Finds a child by its C++ type. Qt's findChild() can do that only for a class with Q_OBJECT.

#include <QObject>

namespace plab {

template <typename Type>
Type *childOfType(const QObject &parent)
{
    for (QObject *child : parent.children()) {
        if (auto *found = dynamic_cast<Type *>(child))
            return found;
    }
    return nullptr;
}

} // namespace plab
