#include "lessons/files/plab/tomlreader.h"

#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/content/panels.h"
#include "lessons/files/plab/sizecheck.h"

#include <QRegularExpression>

#include <toml++/toml.h>

#include <cmath>
#include <sstream>

namespace plab {

namespace {

QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

// The key's path is added as the exception passes through within(), so that reading a million valid
// numbers builds no strings.
[[noreturn]] void refuse(const toml::node &node, const QString &expected)
{
    std::ostringstream text;
    if (const auto *string = node.as_string())
        text << string->get();
    else if (node.is_floating_point())
        text << *node.value<double>();
    else
        node.visit([&text](const auto &value) { text << value; });
    throw InvalidKey{
        {}, Tr::tr("Expected %1, but found %2.").arg(expected, quoted(toQString(text.str())))};
}

template <typename Step>
void within(const Step &step, const auto &read)
{
    try {
        read();
    } catch (InvalidKey &invalid) {
        invalid.path.prepend(step());
        throw;
    }
}

template <typename T>
void decode(const toml::node &node, T &value, Limits limits = {});

template <typename Number>
Number decodeNumber(const toml::node &node, Limits limits)
{
    constexpr bool isWhole = std::is_integral_v<Number>;
    const auto *integer = node.as_integer();
    const double value = integer ? double(integer->get()) : node.value<double>().value_or(NAN);
    if (!node.is_number() || !std::isfinite(value) || (isWhole && value != std::floor(value)))
        refuse(node, isWhole ? Tr::tr("a whole number") : Tr::tr("a finite number"));
    if constexpr (isWhole) {
        const double largest =
            integer || sizeof(Number) < 8 ? double(std::numeric_limits<Number>::max()) : 0x1p53;
        limits = {std::max(limits.low, -largest), std::min(limits.high, largest)};
    }
    if (value < limits.low)
        refuse(node, Tr::tr("at least %1").arg(limits.low, 0, 'f', 0));
    if (value > limits.high)
        refuse(node, Tr::tr("no more than the limit of %1").arg(limits.high, 0, 'f', 0));
    return integer ? Number(integer->get()) : Number(value);
}

struct KeyList
{
    void operator()(const char *key, auto, Limits = {}) { keys << key; }
    void required(const char *key, auto) { keys << key; }
    template <typename Owner, typename... Kinds>
    void merged(std::variant<Kinds...> Owner::*)
    {
        (Kinds::listKeys(*this), ...);
        keys.removeDuplicates();
    }

    QStringList keys;
};

QStringList ownKeysOf(const auto &variant)
{
    KeyList list;
    std::visit([&list](const auto &kind) { kind.listKeys(list); }, variant);
    return list.keys;
}

template <typename T>
class TableReader
{
public:
    TableReader(const toml::table &table, T &value) : m_table(table), m_value(value) {}

    template <typename Member>
    void operator()(const char *key, Member member, Limits limits = {})
    {
        if (const toml::node *node = m_table.get(key))
            within([key] { return u'.' + QString(key); },
                   [&] { decode(*node, m_value.*member, limits); });
    }

    template <typename Member>
    void required(const char *key, Member member)
    {
        if (!m_table.contains(key))
            throw InvalidKey{{}, Tr::tr("The key %1 is missing.").arg(quoted(key))};
        (*this)(key, member);
    }

    // Another kind's setting has no effect, and is passed over, since files of format 1 may hold
    // some. Its options or blanks would be lost that way, and are refused.
    template <typename Member>
    void merged(Member member)
    {
        KeyList all;
        all.merged(member);
        const QStringList own = ownKeysOf(m_value.*member);
        for (const QString &key : std::as_const(all.keys)) {
            if (!own.contains(key) && m_table[key.toStdString()].is_array_of_tables())
                throw InvalidKey{u'.' + key,
                                 Tr::tr("This kind of task takes no %1.").arg(quoted(key))};
        }
        std::visit(
            [this]<typename Kind>(Kind &kind) {
                TableReader<Kind> reader(m_table, kind);
                Kind::listKeys(reader);
            },
            m_value.*member);
    }

private:
    const toml::table &m_table;
    T &m_value;
};

const toml::table &tableWithKeys(const toml::node &node, const QStringList &known)
{
    const toml::table *table = node.as_table();
    if (!table)
        refuse(node, Tr::tr("a table"));
    for (const auto &entry : *table) {
        const QString key = toQString(entry.first.str());
        if (!known.contains(key)) {
            throw InvalidKey{u'.' + key.left(40), Tr::tr("The key %1 is unknown. Known here: %2.")
                                                      .arg(quoted(key), known.join(", "))};
        }
    }
    return *table;
}

void decodePanels(const toml::node &node, spec::Panels &panels)
{
    const QStringList names = keywordsOf<Panel>();
    for (const auto &entry : tableWithKeys(node, names)) {
        const QString name = toQString(entry.first.str());
        const Panel panel = *fromKeyword<Panel>(name);
        within([&name] { return u'.' + name; },
               [&] {
                   PanelOptions &options = panels[panel] = defaultOptions(panel);
                   const QStringList common = rowOf(panel).traits & kRanged
                                                  ? QStringList{"title", "range"}
                                                  : QStringList{"title"};
                   tableWithKeys(entry.second, common + ownKeysOf(options.own));
                   decode(entry.second, options);
               });
    }
}

template <typename T>
void decodeList(const toml::node &node, std::vector<T> &values, Limits limits)
{
    // A page's only task needs no double brackets.
    if (std::is_same_v<T, Task> && node.is_table())
        return decode(node, values.emplace_back());
    const toml::array *array = node.as_array();
    if (!array) {
        refuse(node, spec::Table<T> ? Tr::tr("tables written with double brackets, as in [[page]]")
                     : spec::isVector<T> ? Tr::tr("a list of rows, as in [[0, 1], [1, 0]]")
                                         : Tr::tr("a list in square brackets"));
    }
    values.resize(array->size());
    for (std::size_t index = 0; index < values.size(); ++index)
        within([index] { return QString("[%1]").arg(index); },
               [&] { decode((*array)[index], values[index], limits); });
}

template <typename T>
void decode(const toml::node &node, T &value, Limits limits)
{
    if constexpr (std::is_same_v<T, bool>) {
        if (!node.is_boolean())
            refuse(node, Tr::tr("true or false"));
        value = node.as_boolean()->get();
    } else if constexpr (std::is_arithmetic_v<T>) {
        value = decodeNumber<T>(node, limits);
    } else if constexpr (std::is_same_v<T, std::string>) {
        QString text;
        decode(node, text);
        value = text.toStdString();
    } else if constexpr (std::is_same_v<T, QString>) {
        if (!node.is_string())
            refuse(node, Tr::tr("text in quotes"));
        value = toQString(node.as_string()->get());
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        QString text;
        decode(node, text);
        value = QByteArray::fromBase64(text.toLatin1());
    } else if constexpr (spec::Keyword<T>) {
        const std::optional<T> found = fromKeyword<T>(toQString(node.value_or(std::string_view())));
        if (!found)
            refuse(node, Tr::tr("one of %1").arg(keywordsOf<T>().join(", ")));
        value = *found;
    } else if constexpr (std::is_same_v<T, WeightId>) {
        std::vector<int> numbers;
        decode(node, numbers, {0, bounds::kNeurons});
        if (numbers.size() != 3)
            refuse(node, Tr::tr("[layer, neuron, input], with input 0 for the bias"));
        value = {{numbers[0] - 1, numbers[1] - 1}, numbers[2]};
    } else if constexpr (spec::isOptional<T>) {
        value = typename T::value_type();
        decode(node, *value, limits);
    } else if constexpr (spec::isVector<T>) {
        decodeList(node, value, limits);
    } else if constexpr (std::is_same_v<T, spec::Panels>) {
        decodePanels(node, value);
    } else {
        KeyList known;
        describe(known, spec::Of<T>());
        TableReader<T> reader(tableWithKeys(node, known.keys), value);
        describe(reader, spec::Of<T>());
    }
}

Error located(const InvalidKey &invalid, const toml::table &root, const QString &fileName)
{
    static const QRegularExpression lastStep(R"((^|[.\[])[^.\[]*$)");
    static const QRegularExpression index(R"(\[\d+\])");
    const QString path = invalid.path.startsWith(u'.') ? invalid.path.mid(1) : invalid.path;
    // The key may be missing from the file; the nearest table then gives the line.
    for (QString known = path; !known.isEmpty(); known.remove(lastStep)) {
        if (const toml::node *node = root.at_path(known.toStdString()).node()) {
            return Error(Tr::tr("%1, line %2, key %3: %4")
                             .arg(fileName, QString::number(node->source().begin.line),
                                  QString(path).remove(index), invalid.message));
        }
    }
    return Error(Tr::tr("%1: %2").arg(fileName, invalid.message));
}

toml::table parse(const QByteArray &text, const QString &fileName)
{
    if (!text.isValidUtf8() || text.contains('\0')) {
        throw Error(Tr::tr("%1 is not UTF-8 text. If it is a lesson, save it again as UTF-8.")
                        .arg(fileName));
    }
    checkTomlSize(text, fileName);
    try {
        return toml::parse(std::string_view(text.data(), text.size()));
    } catch (const toml::parse_error &error) {
        const int line = int(error.source().begin.line);
        const QString found = QString::fromUtf8(text).section(u'\n', line - 1, line - 1);
        throw Error(Tr::tr("%1, line %2: %3 is not valid TOML. %4")
                        .arg(fileName, QString::number(line), quoted(found),
                             toQString(error.description())));
    }
}

} // namespace

template <typename Spec>
void readToml(const QByteArray &text, const QString &fileName,
              const std::function<void(const Spec &)> &build)
{
    const toml::table root = parse(text, fileName);
    try {
        // First, because a newer file may well have keys that this version does not know.
        if (const auto format = root["format"].value_exact<std::int64_t>();
            format > spec::kFormat) {
            throw InvalidKey{"format",
                             Tr::tr("This file has format %1, from a newer Perceptron Lab. "
                                    "This version reads format %2; please update it.")
                                 .arg(*format)
                                 .arg(spec::kFormat)};
        }
        Spec decoded;
        decode(root, decoded);
        if (decoded.format < 1 || decoded.format > spec::kFormat)
            throw InvalidKey{"format", Tr::tr("There is no format %1.").arg(decoded.format)};
        build(decoded);
    } catch (const InvalidKey &invalid) {
        throw located(invalid, root, fileName);
    }
}

template void readToml(const QByteArray &, const QString &,
                       const std::function<void(const spec::Lesson &)> &);
template void readToml(const QByteArray &, const QString &,
                       const std::function<void(const spec::Progress &)> &);

template void readToml(const QByteArray &, const QString &,
                       const std::function<void(const spec::Practice &)> &);
template void readToml(const QByteArray &, const QString &,
                       const std::function<void(const spec::Marking &)> &);

} // namespace plab
