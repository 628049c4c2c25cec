#pragma once

// Who a hand-in is from, as Moodle or Canvas writes it into the names of a download.

#include <QString>

#include <optional>

namespace plab {

enum class Site { Moodle, Canvas };

struct Account
{
    Site site{};
    QString id;
    QString name;   // Canvas runs it together, as in "lovelaceada"; empty if it is anonymous
    QString prefix; // that the name of a feedback file must begin with
    bool isLate = false;

    // As "moodle:123".
    QString key() const;
};

// The path is that within a zip or a folder. Its outermost part in a site's form counts, since a
// student chooses only what comes after that.
std::optional<Account> accountIn(const QString &path);

// Whether two spellings are of one name, whatever their accents, punctuation and order of words.
bool isSameName(const QString &typed, const QString &listed);
// Equal for most such spellings, so that one can be looked up by the other.
QString nameLookupKey(const QString &name);

// What no system refuses as a file's name, or takes for a path.
QString safeFileName(const QString &name);

} // namespace plab
