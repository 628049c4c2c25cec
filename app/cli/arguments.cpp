#include "app/cli/arguments.h"

#include "app/cli/qtoptions.h"
#include "lessons/base/bounds.h"
#include "lessons/base/tr.h"
#include "lessons/files/course.h"
#include "lessons/files/diskfile.h"

#include <QFile>

#include <cstdio>

namespace plab::cli {

namespace {

QCommandLineOption languageOption()
{
    return {"language", Tr::tr("The language of messages and figures, such as de."), "CODE"};
}

} // namespace

std::optional<QLocale> askedLanguage()
{
    QCommandLineParser parser;
    parser.addOption(languageOption());
    // The other options are unknown to this parser, which reads on past them.
    parser.parse(withoutQtOptions(QCoreApplication::arguments()));
    if (parser.values("language").isEmpty())
        return std::nullopt;
    QLocale locale(parser.value("language"));
    if (locale.language() == QLocale::C)
        throw UsageError(Tr::tr("--language needs a code such as de, not %1.")
                             .arg(quoted(parser.value("language"))));
    return locale;
}

Arguments::Arguments(const QString &command, const QString &description, const QString &operand,
                     const QList<QCommandLineOption> &options)
{
    QStringList words = withoutQtOptions(QCoreApplication::arguments());
    if (!command.isEmpty())
        words.removeAt(words.indexOf(command, 1));
    m_parser.setApplicationDescription(description);
    m_parser.addOptions(options);
    m_parser.addOption(languageOption());
    const QCommandLineOption help = m_parser.addHelpOption();
    const QCommandLineOption version = m_parser.addVersionOption();
    if (!operand.isEmpty()) {
        m_parser.addPositionalArgument(
            QString(operand).remove(u'[').remove(u']'),
            operand.contains("SOURCE")
                ? Tr::tr("A .plab file, a built-in lesson’s id or a Playground link.")
            : operand == u"TOPIC" ? Tr::tr("What the problems are about.")
                                  : Tr::tr("The file to read."),
            (command + u' ' + operand).trimmed());
    }
    if (!m_parser.parse(words))
        throw UsageError(m_parser.errorText());
    if (m_parser.isSet(help))
        m_parser.showHelp();
    if (m_parser.isSet(version))
        m_parser.showVersion();
    const QStringList given = m_parser.positionalArguments();
    const bool takesMany = operand.contains(u'…');
    if (!takesMany && given.size() > (operand.isEmpty() ? 0 : 1))
        throw UsageError(Tr::tr("The argument %1 is not expected.").arg(quoted(given.last())));
    if (given.size() < (operand.endsWith(u'…') ? 2 : 1) && !operand.isEmpty()
        && !operand.startsWith(u'['))
        throw UsageError(Tr::tr("%1 needs %2.").arg(command, operand));
}

std::optional<qint64> Arguments::number(const QString &option, qint64 low, qint64 high) const
{
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const qint64 value = text(option).toLongLong(&isNumber);
    if (!isNumber || value < low || value > high) {
        throw UsageError(
            Tr::tr("--%1 needs a whole number from %2 to %3, not %4.")
                .arg(option, QString::number(low), QString::number(high), quoted(text(option))));
    }
    return value;
}

int indexAmong(const QStringList &words, const QString &option, const QString &word)
{
    if (!words.contains(word))
        throw UsageError(
            Tr::tr("--%1 needs one of %2, not %3.").arg(option, words.join(", "), quoted(word)));
    return int(words.indexOf(word));
}

std::optional<int> Arguments::choice(const QString &option, const QStringList &words) const
{
    return has(option) ? std::optional(indexAmong(words, option, text(option))) : std::nullopt;
}

Error Selection::error(const QString &cause) const
{
    return Error(Tr::tr("%1, page %2: %3").arg(source, QString::number(pageIndex + 1), cause));
}

void Selection::onPage(const std::function<void()> &action) const
{
    try {
        action();
    } catch (const Error &cause) {
        throw error(cause.message());
    }
}

QCommandLineOption pageOption()
{
    return {"page", Tr::tr("The page, counted from 1."), "N"};
}

QCommandLineOption epochsOption()
{
    return {"epochs", Tr::tr("Train this many more epochs first."), "N"};
}

QCommandLineOption variantOption()
{
    return {"variant", Tr::tr("The page’s tab, counted from 1."), "N"};
}

QCommandLineOption decimalOption()
{
    return {"decimal", Tr::tr("The decimal mark in CSV; commas go with semicolons."),
            "point|comma"};
}

QCommandLineOption paperOption()
{
    return {"paper", Tr::tr("The paper; by default a4."), "a4|letter"};
}

QPageSize::PageSizeId paperOf(const Arguments &args)
{
    return args.choice("paper", {"a4", "letter"}) == 1 ? QPageSize::Letter : QPageSize::A4;
}

DecimalMark decimalMarkOf(const Arguments &args)
{
    return args.choice("decimal", {"point", "comma"}) == 1 ? DecimalMark::Comma
                                                           : DecimalMark::Point;
}

void requireNotAnInput(const QString &output, const QStringList &inputs)
{
    for (const QString &input : inputs) {
        if (isSameFile(output, input))
            throw Error(
                Tr::tr("%1 is one of this command’s inputs. Choose another name for the output.")
                    .arg(output));
    }
}

void remark(const QString &sentence)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(sentence));
}

bool hasNetwork(const Page &page)
{
    return !page.variants.empty() && !page.variants.front().setup.network.isEmpty();
}

Selection select(const Arguments &args, bool (*isSuitable)(const Page &page))
{
    const std::optional<qint64> number = args.number("page", 1, std::numeric_limits<int>::max());
    Selection selection{args.operand(), course::open(args.operand())};
    const std::vector<Page> &pages = selection.workbook.lesson.pages;
    if (number > std::ssize(pages)) {
        throw Error(
            Tr::tr("%1 has no page %2; its last is %3.")
                .arg(selection.source, QString::number(*number), QString::number(pages.size())));
    }
    const auto suitable = std::ranges::find_if(pages, isSuitable);
    selection.pageIndex = int(number                    ? *number - 1
                              : suitable == pages.end() ? 0
                                                        : suitable - pages.begin());
    return selection;
}

Run selectRun(const Arguments &args, Selection &selection)
{
    const auto variants = std::ssize(selection.page().variants);
    if (variants == 0)
        throw selection.error(Tr::tr("This page has no data."));
    if (const std::optional<qint64> variant = args.number("variant", 1, variants))
        selection.work().variant = int(*variant) - 1;
    return runOf(selection.page(), selection.work());
}

Position afterEpochs(const Arguments &args, const Run &run)
{
    const std::int64_t epochs = args.number("epochs", 0, bounds::kEpochs).value_or(0);
    return {std::min(run.position().epoch + epochs, bounds::kEpochs), run.position().row};
}

QJsonArray toJson(std::span<const double> values)
{
    QJsonArray array;
    for (const double value : values)
        array << value;
    return array;
}

QJsonArray toJson(const Rows &rows)
{
    QJsonArray array;
    for (const std::vector<double> &row : rows)
        array << QJsonValue(toJson(row));
    return array;
}

void print(const QJsonDocument &json)
{
    print(json.toJson(QJsonDocument::Compact) + '\n');
}

void print(const QByteArray &text)
{
    QFile output;
    if (!output.open(stdout, QIODevice::WriteOnly) || output.write(text) != text.size()
        || !output.flush())
        throw Error(Tr::tr("The result cannot be printed: %1.").arg(output.errorString()));
}

} // namespace plab::cli
