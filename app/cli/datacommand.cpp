#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "core/geometry/separability.h"
#include "lessons/base/tr.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/tables/table.h"

#include <QJsonObject>

namespace plab::cli {

namespace {

QJsonValue isSeparable(const Reading &reading)
{
    if (reading.classes.size() != 2)
        return {};
    Samples samples{reading.values, Matrix(reading.values.rows(), 1)};
    std::ranges::copy(reading.labels, samples.targets.column(0).begin());
    const Separability::Answer answer = separability(samples).answer;
    return answer == Separability::Answer::Undecided
               ? QJsonValue()
               : QJsonValue(answer == Separability::Answer::Separable);
}

// A name that has a comma in it is given in quotes, as in a table.
QStringList namesIn(const QString &list)
{
    const Records names(list.toStdString(), ',');
    QStringList all;
    for (int column = 0; names.count() > 0 && column < names.width(0); ++column)
        all << toText(names.cell(0, column));
    return all;
}

Reading readTable(const Arguments &args, TableOptions options)
{
    const QByteArray bytes = readFile(args.operand());
    try {
        const Table table(bytes, options);
        // One column's name needs no quotes, even with a comma in it.
        const QString target = args.text("target");
        const bool isOneName =
            std::ranges::contains(table.columns(), target.simplified(), &Table::Column::name);
        options.targets = isOneName ? QStringList(target) : namesIn(target);
        return table.read(options);
    } catch (const TableQuestion &question) {
        const QString option = QStringList{"--header yes|no", "--decimal point|comma",
                                           "--encoding NAME"}[int(question.topic)];
        throw Error(Tr::tr("%1: %2").arg(args.operand(),
                                         Tr::tr("%1 (%2)").arg(question.message(), option)));
    } catch (const Error &error) {
        throw Error(Tr::tr("%1: %2").arg(args.operand(), error.message()));
    }
}

QJsonValue listOrNull(const QStringList &names)
{
    return names.isEmpty() ? QJsonValue() : QJsonArray::fromStringList(names);
}

} // namespace

void describeTable()
{
    const Arguments args(
        "data", Tr::tr("Prints, as JSON, how a table is read."), "TABLE",
        {{"target", Tr::tr("The target’s column, or several one-hot ones; usually the last."),
          "A,B,C"},
         {"as", Tr::tr("What the target is; by default as its values look."), "class|quantity"},
         {"sheet", Tr::tr("A workbook’s sheet; by default the first that holds a table."), "NAME"},
         {"inputs", Tr::tr("The inputs’ columns; by default the other numeric ones."), "A,B"},
         {"encoding", Tr::tr("The text’s encoding, if it is not Unicode."), "NAME"},
         {"header", Tr::tr("Whether the first row holds names."), "yes|no"},
         {"decimal", Tr::tr("The decimal mark."), "point|comma"}});
    const TableOptions options{
        args.text("encoding"),
        Header(1 + args.choice("header", {"yes", "no"}).value_or(-1)),
        DecimalMark(1 + args.choice("decimal", {"point", "comma"}).value_or(-1)),
        {},
        args.has("inputs") ? std::optional(namesIn(args.text("inputs"))) : std::nullopt,
        TargetKind(1 + args.choice("as", {"class", "quantity"}).value_or(-1)),
        args.text("sheet")};
    const Reading reading = readTable(args, options);

    QJsonArray leftOut;
    for (const Reading::OmittedColumn &column : reading.omittedColumns)
        leftOut << QJsonObject{{"column", column.name}, {"why", column.why}};
    QJsonArray leftOutRows;
    for (const Reading::OmittedRow &row : reading.omittedRows)
        leftOutRows << QJsonObject{{"row", row.line}, {"why", row.why}};
    QJsonArray labels;
    for (const double label : reading.labels)
        labels << (reading.classes.isEmpty() ? QJsonValue(label)
                                             : QJsonValue(reading.classes[qsizetype(label)]));
    print(QJsonDocument(QJsonObject{{"inputs", QJsonArray::fromStringList(reading.inputs)},
                                    {"target", reading.target},
                                    {"classes", listOrNull(reading.classes)},
                                    {"values", toJson(reading.values.toRows())},
                                    {"labels", labels},
                                    {"skipped", reading.skipped},
                                    {"left_out", leftOut},
                                    {"left_out_rows", leftOutRows},
                                    {"suggested_target", listOrNull(reading.suggestedTarget)},
                                    {"separable", isSeparable(reading)}}));
}

} // namespace plab::cli
