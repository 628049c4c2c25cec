#include "lessons/files/plab/sizecheck.h"

#include "lessons/base/bounds.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"

#include <QLocale>

#include <string_view>
#include <utility>

namespace plab {

namespace {

// The index of the last character of the string that opens at this quote.
std::size_t endOfString(std::string_view text, std::size_t open)
{
    const char quote = text[open];
    const std::string triple(3, quote);
    const bool isLong = text.substr(open, 3) == triple;
    for (std::size_t at = open + (isLong ? 3 : 1); at < text.size(); ++at) {
        if (text[at] == '\\' && quote == '"')
            ++at;
        else if (!isLong && (text[at] == quote || text[at] == '\n'))
            return at;
        else if (isLong && text.substr(at, 3) == triple)
            return std::min(text.find_first_not_of(quote, at), text.size()) - 1;
    }
    return text.size();
}

} // namespace

void checkFileSize(qint64 bytes, const QString &fileName)
{
    if (bytes > bounds::kFileBytes) {
        throw Error(Tr::tr("%1 is larger than the limit of %2 MB.")
                        .arg(fileName, QString::number(bounds::kFileMegabytes)));
    }
}

void checkTomlSize(const QByteArray &text, const QString &fileName)
{
    checkFileSize(text.size(), fileName);
    const std::string_view all(text.data(), text.size());
    int numbers = 0;
    int others = 0;
    int depth = 0;
    int dots = 0;
    bool inWord = false;
    for (std::size_t at = 0; at < all.size(); ++at) {
        const char character = all[at];
        const bool wasInWord = std::exchange(inWord, false);
        switch (character) {
        case '#': at = std::min(all.find('\n', at), all.size()) - 1; break;
        case '"':
        case '\'':
            at = endOfString(all, at);
            ++others;
            break;
        case '[':
        case '{':
            ++depth;
            ++others;
            break;
        case ']':
        case '}': depth = std::max(0, depth - 1); break;
        case ',':
        case '=':
        case '\n': dots = 0; break;
        case ' ':
        case '\t':
        case '\r': break;
        default:
            inWord = true;
            dots += character == '.' ? 1 : 0;
            if (!wasInWord)
                ++(character <= '9' && character >= '+' ? numbers : others);
        }
        if (depth > bounds::kNesting || dots > bounds::kNesting) {
            throw Error(Tr::tr("%1, line %2: This is nested deeper than the limit of %3 levels.")
                            .arg(fileName,
                                 QString::number(1 + text.left(qsizetype(at)).count('\n')),
                                 QString::number(bounds::kNesting)));
        }
        if (numbers > bounds::kNumbers || others > bounds::kNumbers) {
            throw Error(Tr::tr("%1 has more than the limit of %2 numbers or other values.")
                            .arg(fileName, QLocale().toString(bounds::kNumbers)));
        }
    }
}

bool hasTomlComments(const QByteArray &text)
{
    const std::string_view all(text.data(), text.size());
    std::size_t at = all.find_first_of("#\"'");
    while (at < all.size() && all[at] != '#')
        at = all.find_first_of("#\"'", endOfString(all, at) + 1);
    return at < all.size();
}

} // namespace plab
