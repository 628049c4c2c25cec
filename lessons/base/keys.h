#pragma once

// What a type needs in order to list its own keys in a lesson file.
//
// Such a type has a static listKeys(io), which calls io("key", &Type::member, limits) once for
// each key. The file's reader, its writer and the fingerprint each pass an io of their own.

#include <QString>

#include <limits>
#include <variant>

namespace plab {

struct Limits
{
    double low = std::numeric_limits<double>::lowest();
    double high = std::numeric_limits<double>::max();
};

inline constexpr Limits kNotNegative{0};

// Thrown for a key whose value makes no sense. The reader turns it into an Error with a line.
struct InvalidKey
{
    QString path; // as in page[0].layer[1].weights
    QString message;
};

inline void requireKey(bool isValid, const QString &path, const QString &message)
{
    if (!isValid)
        throw InvalidKey{path, message};
}

// What the variant holds, if that is a Part or derives from one; else null.
template <typename Part, typename Variant>
Part *partOf(Variant &variant)
{
    return std::visit(
        []<typename Held>(Held &held) -> Part * {
            if constexpr (std::is_base_of_v<Part, Held>)
                return &held;
            return nullptr;
        },
        variant);
}

} // namespace plab
