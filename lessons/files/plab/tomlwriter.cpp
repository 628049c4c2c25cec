#include "lessons/files/plab/tomlwriter.h"

#include "lessons/base/numberformat.h"
#include "lessons/content/keywords.h"

#include <cmath>

namespace plab {

namespace {

QByteArray stringText(const QString &value)
{
    const QByteArray bytes = value.toUtf8();
    const auto isControl = [](char c) { return (c >= 0 && c < ' ' && c != '\n') || c == 0x7f; };
    if (bytes.contains('\n') && !bytes.contains("'''") && !bytes.endsWith('\'')
        && std::ranges::none_of(bytes, isControl))
        return "'''\n" + bytes + "'''";
    QByteArray text = "\"";
    for (const char character : bytes) {
        if (character == '"' || character == '\\')
            text += '\\';
        if (isControl(character) || character == '\n')
            text += "\\u" + QByteArray::number(character, 16).rightJustified(4, '0');
        else
            text += character;
    }
    return text + '"';
}

template <typename T>
QByteArray valueText(const T &value)
{
    if constexpr (std::is_same_v<T, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_integral_v<T>) {
        return QByteArray::number(qint64(value));
    } else if constexpr (std::is_floating_point_v<T>) {
        // Built with libc++, toml++ refuses a subnormal number. Adam's state decays into them.
        if (std::fpclassify(value) == FP_SUBNORMAL)
            return "0";
        // A TOML integer has 64 bits and no negative zero.
        const QByteArray text = shortestText(value).toLatin1();
        const bool mustBeFloat =
            text == "-0" || (std::abs(value) > 1e15 && !text.contains('e') && !text.contains('.'));
        return mustBeFloat ? text + ".0" : text;
    } else if constexpr (std::is_same_v<T, std::string>) {
        return stringText(QString::fromStdString(value));
    } else if constexpr (std::is_same_v<T, QString>) {
        return stringText(value);
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        return '"' + value.toBase64() + '"';
    } else if constexpr (spec::Keyword<T>) {
        return stringText(keyword(value));
    } else if constexpr (std::is_same_v<T, WeightId>) {
        return valueText(std::vector{value.neuron.layer + 1, value.neuron.index + 1, value.input});
    } else if constexpr (spec::isOptional<T>) {
        return valueText(*value);
    } else {
        constexpr int kLongestLine = 80;
        QByteArrayList items;
        for (const auto &item : value)
            items << valueText(item);
        const QByteArray line = '[' + items.join(", ") + ']';
        const bool wraps =
            line.size() > kLongestLine && !std::is_arithmetic_v<typename T::value_type>;
        return wraps ? "[\n  " + items.join(",\n  ") + ",\n]" : line;
    }
}

template <typename T>
constexpr bool holdsTables()
{
    if constexpr (spec::isVector<T> || spec::isOptional<T>)
        return spec::Table<typename T::value_type>;
    return std::is_same_v<T, spec::Panels>;
}

template <typename T>
QByteArray tableText(const T &value, const QByteArray &path);

// TOML wants a table's own keys before the tables within it.
template <typename T>
struct TableWriter
{
    template <typename Member>
    void operator()(const char *key, Member member, Limits = {})
    {
        static const T defaults{};
        if constexpr (!holdsTables<std::remove_cvref_t<decltype(value.*member)>>()) {
            if (value.*member == defaults.*member)
                return;
        }
        required(key, member);
    }

    template <typename Member>
    void required(const char *key, Member member)
    {
        const auto &field = value.*member;
        using Field = std::remove_cvref_t<decltype(field)>;
        const QByteArray name = prefix + key;
        if constexpr (!holdsTables<Field>()) {
            keys += key + (" = " + valueText(field)) + '\n';
        } else if constexpr (spec::isVector<Field>) {
            if (std::is_same_v<Field, std::vector<Task>> && field.size() == 1)
                return addTable(field.front(), name);
            for (const auto &item : field)
                tables += "\n[[" + name + "]]\n" + tableText(item, name + '.');
        } else if constexpr (spec::isOptional<Field>) {
            if (field)
                addTable(*field, name);
        } else {
            for (const auto &[panel, options] : field)
                addTable(options, name + '.' + keyword(panel).toUtf8());
        }
    }

    template <typename Member>
    void merged(Member member)
    {
        std::visit(
            [this]<typename Kind>(const Kind &kind) {
                TableWriter<Kind> writer{kind, prefix};
                Kind::listKeys(writer);
                keys += writer.keys;
                tables += writer.tables;
            },
            value.*member);
    }

    void addTable(const auto &table, const QByteArray &name)
    {
        tables += "\n[" + name + "]\n" + tableText(table, name + '.');
    }

    const T &value;
    QByteArray prefix;
    QByteArray keys;
    QByteArray tables;
};

template <typename T>
QByteArray tableText(const T &value, const QByteArray &path)
{
    TableWriter<T> writer{value, path};
    describe(writer, spec::Of<T>());
    return writer.keys + writer.tables;
}

} // namespace

QByteArray writeToml(const spec::Lesson &lesson)
{
    return tableText(lesson, {});
}

QByteArray writeToml(const spec::Progress &progress)
{
    return tableText(progress, {});
}

QByteArray writeToml(const spec::Marking &marking)
{
    return tableText(marking, {});
}

QByteArray writeToml(const spec::Practice &practice)
{
    return tableText(practice, {});
}

} // namespace plab
