#include "lessons/files/marks/account.h"

#include <QRegularExpression>

#include <algorithm>

namespace plab {

namespace {

QStringList wordsOfName(const QString &name)
{
    constexpr int kLongest = 300;
    static const QRegularExpression unwritten(R"([\p{M}'’`´.])");
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+)");
    return name.left(kLongest)
        .normalized(QString::NormalizationForm_KD)
        .toCaseFolded()
        .remove(unwritten)
        .split(gap, Qt::SkipEmptyParts);
}

std::optional<Account> moodleAccount(const QString &part, bool isFolder)
{
    static const QRegularExpression form(R"(^(.+?)_(\d+)_assignsubmission_(file|onlinetext)(_|$))");
    const QRegularExpressionMatch match = form.match(part);
    if (!match.hasMatch())
        return std::nullopt;
    const bool hasOwnFolder = isFolder && match.capturedLength() == part.size();
    return Account{Site::Moodle, match.captured(2),
                   match.captured(1) == "Participant"
                       ? QString()
                       : match.captured(1).normalized(QString::NormalizationForm_C),
                   safeFileName(match.captured()) + (hasOwnFolder ? "/" : "")};
}

std::optional<Account> canvasAccount(const QString &part)
{
    static const QRegularExpression anonymous(R"(^()(LATE_)?anon_(?:LATE_)?([[:alnum:]]+)_\d+_)");
    // Canvas writes a name in small letters, with nothing between its words.
    static const QRegularExpression named(R"(^([^\p{Lu}\s.]+?)_(LATE_|late_)?(\d+)_\d+_)");
    QRegularExpressionMatch match = anonymous.match(part);
    if (!match.hasMatch())
        match = named.match(part);
    if (!match.hasMatch())
        return std::nullopt;
    return Account{Site::Canvas, match.captured(3), match.captured(1),
                   safeFileName(match.captured()), match.hasCaptured(2)};
}

} // namespace

QString Account::key() const
{
    return (site == Site::Moodle ? "moodle:" : "canvas:") + id;
}

std::optional<Account> accountIn(const QString &path)
{
    const QStringList parts = path.split(u'/');
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const auto moodle = moodleAccount(parts[index], index + 1 < parts.size());
        const auto canvas = canvasAccount(parts[index]);
        // Where both fit, the longer one reaches into the name that the student chose.
        if (moodle || canvas)
            return !canvas || (moodle && moodle->prefix.size() < canvas->prefix.size()) ? moodle
                                                                                        : canvas;
    }
    return std::nullopt;
}

bool isSameName(const QString &typed, const QString &listed)
{
    if (nameLookupKey(typed) == nameLookupKey(listed))
        return true;
    // A name that is run together may begin with any of its words.
    const QString whole = wordsOfName(listed).join(QString());
    QStringList words = wordsOfName(typed);
    for (qsizetype turn = 0; turn < words.size(); ++turn) {
        if (words.join(QString()) == whole)
            return true;
        words << words.takeFirst();
    }
    return false;
}

QString nameLookupKey(const QString &name)
{
    QStringList words = wordsOfName(name);
    words.sort();
    return words.join(u' ');
}

QString safeFileName(const QString &name)
{
    // It keeps the end, where a site's number stands.
    constexpr int kLongestBytes = 200;
    static const QRegularExpression forbidden(R"([\p{Cc}\p{Cf}\p{Cs}/\\:*?"<>|]|^[. ]+|\.\.+)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    QString safe = name.right(kLongestBytes);
    while (safe.toUtf8().size() > kLongestBytes || (!safe.isEmpty() && safe[0].isLowSurrogate()))
        safe.remove(0, 1);
    // Not by an underscore, since Moodle takes what follows the first one for the student's number.
    safe.replace(forbidden, "-");
    return safe.isEmpty() || safe.contains(device) ? u'-' + safe : safe;
}

} // namespace plab
