#pragma once

// Reads one number in C's notation. The readers of typed numbers and of tables both end here.

#include <QByteArray>
#include <QRegularExpression>

#include <charconv>
#include <string_view>

namespace plab {

// Reads the whole text as a number in C's notation, whatever the locale.
inline std::errc readDouble(std::string_view text, double &value)
{
#ifdef __cpp_lib_to_chars
    const char *last = text.data() + text.size();
    const auto [end, problem] = std::from_chars(last - text.size(), last, value);
    return problem == std::errc() && end != last ? std::errc::invalid_argument : problem;
#else
    // Apple's library has no from_chars for doubles. Qt's reader would let a plus or a space by.
    if (text.starts_with('+') || text.find_first_of(" \t\r\n") != std::string_view::npos)
        return std::errc::invalid_argument;
    bool isNumber = false;
    const QByteArray bytes(text.data(), qsizetype(text.size()));
    value = bytes.toDouble(&isNumber);
    if (isNumber)
        return {};
    static const QRegularExpression wellFormed(R"(^-?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$)");
    return wellFormed.match(QString::fromLatin1(bytes)).hasMatch() ? std::errc::result_out_of_range
                                                                   : std::errc::invalid_argument;
#endif
}

// The same, but it also takes a plus sign, and a true minus or a dash for a hyphen.
inline std::errc readSignedDouble(std::string text, double &value)
{
    for (const std::string_view minus : {"−", "–"}) {
        for (std::size_t at = 0; (at = text.find(minus, at)) != std::string::npos;)
            text.replace(at, minus.size(), "-");
    }
    const bool hasPlus = text.starts_with('+') && !text.starts_with("+-");
    return readDouble(std::string_view(text).substr(hasPlus ? 1 : 0), value);
}

} // namespace plab
