#pragma once

// Parses a subcommand's arguments, and holds the options and output that several subcommands share.

#include "lessons/base/error.h"
#include "lessons/base/numberformat.h"
#include "lessons/content/work.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPageSize>

namespace plab::cli {

// Arguments that are wrong in themselves, whatever the files hold.
class UsageError : public Error
{
public:
    using Error::Error;
};

// One command's arguments. Everything here throws UsageError if they are wrong.
class Arguments
{
public:
    // "SOURCE" must be given once; "[SOURCE]" may be left out; "A B…" takes two or more, and
    // "A [B…]" one or more.
    Arguments(const QString &command, const QString &description, const QString &operand,
              const QList<QCommandLineOption> &options);

    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString text(const QString &option) const { return m_parser.value(option); }
    std::optional<qint64> number(const QString &option, qint64 low, qint64 high) const;
    // The index of the option's value among the words.
    std::optional<int> choice(const QString &option, const QStringList &words) const;
    QString operand() const { return m_parser.positionalArguments().value(0); }
    QStringList operands() const { return m_parser.positionalArguments(); }

private:
    QCommandLineParser m_parser;
};

int indexAmong(const QStringList &words, const QString &option, const QString &word);

// The page of a lesson that the arguments name.
struct Selection
{
    QString source;
    Workbook workbook;
    int pageIndex = 0;

    const Page &page() const { return workbook.lesson.pages[pageIndex]; }
    Work &work() { return workbook.work[pageIndex]; }
    Error error(const QString &cause) const;
    // Runs the action, and adds the source and the page to its Error.
    void onPage(const std::function<void()> &action) const;
};

// The value of --language. It is read before the other arguments, so that their help is translated.
std::optional<QLocale> askedLanguage();

QCommandLineOption pageOption();
QCommandLineOption epochsOption();
QCommandLineOption variantOption();
QCommandLineOption decimalOption();
DecimalMark decimalMarkOf(const Arguments &args);
QCommandLineOption paperOption();
QPageSize::PageSizeId paperOf(const Arguments &args);

// Throws Error if writing the output would replace one of the inputs.
void requireNotAnInput(const QString &output, const QStringList &inputs);
// On standard error, for what the user should know although the command succeeds.
void remark(const QString &sentence);

bool hasNetwork(const Page &page);
// Without --page, the first page that is suitable, or else the first.
Selection select(const Arguments &args, bool (*isSuitable)(const Page &page));
// The run of the page's tab that --variant names, or else of the tab that was open.
Run selectRun(const Arguments &args, Selection &selection);
// Where --epochs leads from the run's present.
Position afterEpochs(const Arguments &args, const Run &run);

// A number that is not finite becomes null.
QJsonArray toJson(std::span<const double> values);
QJsonArray toJson(const Rows &rows);
void print(const QJsonDocument &json);
void print(const QByteArray &text);

} // namespace plab::cli
