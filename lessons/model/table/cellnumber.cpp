#include "cellnumber.h"

#include "readdouble.h"

#include <QByteArrayView>

#include <algorithm>
#include <array>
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
            plain = sign == "+" ? "" : "-";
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
    const std::size_t minus = text.find("−");
    plain += text.substr(0, minus);
    if (minus != std::string_view::npos)
        plain.append("-").append(text.substr(minus + std::string_view("−").size()));

    double value = 0;
    const bool isWhole = readDouble(plain, value) == std::errc();
    return isWhole && std::isfinite(value) ? std::optional(value + 0.0) : std::nullopt;
}

} // namespace

CellNumber readCell(std::string_view text)
{
    return {readWith('.', text), readWith(',', text)};
}

bool isMissing(std::string_view text)
{
    constexpr std::array kMarks{"", "?", "NA", "NaN", "N/A", "#N/A"};
    return text.size() <= 4 && std::ranges::any_of(kMarks, [text](const char *mark) {
               return QByteArrayView(text.data(), qsizetype(text.size()))
                          .compare(mark, Qt::CaseInsensitive)
                      == 0;
           });
}

} // namespace plab
