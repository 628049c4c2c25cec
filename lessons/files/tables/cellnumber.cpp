#include "lessons/files/tables/cellnumber.h"

#include "lessons/base/readdouble.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <string>

namespace plab {

namespace {

bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

// The length of the thousands mark that the text starts with, if three digits follow it.
std::size_t groupMark(std::string_view text, char decimalMark)
{
    for (const std::string_view mark :
         {decimalMark == '.' ? "," : ".", " ", "\u00a0", "\u202f", "'", "’"}) {
        if (!text.starts_with(mark))
            continue;
        const std::string_view rest = text.substr(mark.size());
        if (std::ranges::find_if_not(rest, isDigit) - rest.begin() == 3)
            return mark.size();
    }
    return 0;
}

std::optional<double> readWith(char decimalMark, std::string_view text)
{
    std::string plain;
    for (const std::string_view sign : {"-", "−", "–", "+"}) {
        if (text.starts_with(sign)) {
            plain = sign;
            text.remove_prefix(sign.size());
            break;
        }
    }
    const auto leading = std::size_t(std::ranges::find_if_not(text, isDigit) - text.begin());
    if (leading == 0 && !text.starts_with(decimalMark))
        return std::nullopt;
    const bool mayGroup = leading >= 1 && leading <= 3 && text.front() != '0';
    plain += text.substr(0, leading);
    text.remove_prefix(leading);
    while (const std::size_t mark = mayGroup ? groupMark(text, decimalMark) : 0) {
        plain += text.substr(mark, 3);
        text.remove_prefix(mark + 3);
    }
    if (text.starts_with(decimalMark)) {
        plain += '.';
        text.remove_prefix(1);
        // "3," is what a list cut at its spaces leaves.
        if (text.empty() && decimalMark == ',')
            return std::nullopt;
    } else if (text.starts_with('.')) {
        return std::nullopt;
    }
    double value = 0;
    const bool isWhole = readSignedDouble(std::move(plain.append(text)), value) == std::errc();
    return isWhole && std::isfinite(value) ? std::optional(value + 0.0) : std::nullopt;
}

bool isAmong(std::string_view text, std::initializer_list<const char *> words)
{
    return std::ranges::any_of(words, [text](const char *word) {
        return text.size() == qstrlen(word) && qstrnicmp(text.data(), word, text.size()) == 0;
    });
}

CellNumber readWithUnit(std::string_view text)
{
    static const QString currency =
        R"((?:[A-Z]{0,2}\p{Sc}|EUR|USD|GBP|CHF|CNY|RMB|MXN|[Kk]r\.?|zł|Kč|元))";
    static const QRegularExpression pattern(
        R"(^(?<open>\()?(?<sign>[-−–+]?)(?:(?<before>)" + currency
        + R"()\h*)?(?<again>\()?(?<number>[-−–+]?[\d.,](?:[\d.,'’\h]*\d)?)(?:[.,][-–])?\h*(?<after>[%％]|)"
        + currency + R"()?(?<close>\))?$)");
    const QRegularExpressionMatch match =
        pattern.match(QString::fromUtf8(text.data(), qsizetype(text.size())));
    const QString before = match.captured("before");
    const QString after = match.captured("after");
    // An accountant writes a negative amount in brackets.
    const qsizetype brackets = match.capturedLength("open") + match.capturedLength("again");
    if (before.isEmpty() == after.isEmpty() || brackets != match.capturedLength("close"))
        return {};
    const std::string bare =
        ((brackets > 0 ? "-" : "") + match.captured("sign") + match.captured("number"))
            .toStdString();
    const bool isPercent = after == u'%' || after == u'％';
    CellNumber number{readWith('.', bare), readWith(',', bare), isPercent, !isPercent};
    // Whoever writes $52,000 or £52,000 means thousands.
    if (number.isAmbiguous() && bare.find(',') != std::string::npos
        && QStringList{"$", "US$", "£", "¥", "￥"}.contains(before))
        number.withComma.reset();
    return number;
}

} // namespace

CellNumber readCell(std::string_view text)
{
    constexpr std::size_t kLongestAmount = 40;
    const CellNumber plain{readWith('.', text), readWith(',', text)};
    return plain.isNumber() || text.size() > kLongestAmount || std::ranges::none_of(text, isDigit)
               ? plain
               : readWithUnit(text);
}

std::optional<bool> readTruth(std::string_view text)
{
    if (isAmong(text, {"true", "yes", "t", "y", "wahr", "ja", "verdadero", "sí", "SÍ", "si", "vrai",
                       "oui", "是"}))
        return true;
    if (isAmong(text, {"false", "no", "f", "n", "falsch", "nein", "falso", "faux", "non", "否"}))
        return false;
    return std::nullopt;
}

bool isMissing(std::string_view text)
{
    // In every language the other error values end in ! or ?, as #DIV/0!, #WERT! and #¿NOMBRE? do.
    if (text.starts_with('#'))
        return text.ends_with('!') || text.ends_with('?')
               || isAmong(text, {"#N/A", "#NV", "#N/D", "#N/B", "#I/T", "#Н/Д"});
    return isAmong(text, {"", "?", "NA", "NaN", "N/A"})
           || (text.starts_with("Err:5") && text.size() == 7);
}

bool isMissingNumber(std::string_view text)
{
    return isMissing(text) || isAmong(text, {"-", "–", "—", ".", "null", "none", "n.a.", "k.A."})
           || (text.size() > 2 && text.find_first_not_of('#') == std::string_view::npos);
}

} // namespace plab
