#pragma once

// Lists and names the values of an enumeration.
//
// An enumeration takes part by having a function rowOf(value), which is one switch with a row for
// each value. The compiler then refuses a value that has no row. A row has at least a keyword, and
// rowOf returns an empty row for a number past the last value.

#include <QStringList>

#include <optional>
#include <vector>

namespace plab {

struct EnumRow
{
    const char *keyword = nullptr; // in files and on the command line
    QString title;                 // in the window, translated
};

// In the order of their declaration, so that int(value) is a value's place in the list.
template <typename Enum>
std::vector<Enum> allOf()
{
    std::vector<Enum> values;
    while (rowOf(Enum(values.size())).keyword)
        values.push_back(Enum(values.size()));
    return values;
}

template <typename Enum>
QString keyword(const Enum &value)
{
    return rowOf(value).keyword;
}

template <typename Enum>
QStringList keywordsOf(const std::vector<Enum> &values = allOf<Enum>())
{
    QStringList keywords;
    for (const Enum &value : values)
        keywords << keyword(value);
    return keywords;
}

template <typename Enum>
QStringList titlesOf(const std::vector<Enum> &values = allOf<Enum>())
{
    QStringList titles;
    for (const Enum &value : values)
        titles << rowOf(value).title;
    return titles;
}

template <typename Enum>
std::optional<Enum> fromKeyword(const QString &word)
{
    const qsizetype index = keywordsOf<Enum>().indexOf(word);
    return index < 0 ? std::nullopt : std::optional(allOf<Enum>()[index]);
}

} // namespace plab
