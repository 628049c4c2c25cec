#include "commands.h"

#include "call.h"
#include "file/diskfile.h"
#include "geometry/separability.h"
#include "table/table.h"
#include "tr.h"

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

} // namespace

void describeTable()
{
    const Call call(
        "data", Tr::tr("Prints, as JSON, how a table is read."), "TABLE",
        {{"target", Tr::tr("The target’s column; by default the last."), "NAME"},
         {"inputs", Tr::tr("The inputs’ columns; by default the other numeric ones."), "A,B"},
         {"encoding", Tr::tr("The text’s encoding, if it is not Unicode."), "NAME"},
         {"header", Tr::tr("Whether the first row holds names."), "yes|no"},
         {"decimal", Tr::tr("The decimal mark."), "point|comma"}});
    TableOptions options{call.text("encoding"),
                         Header(1 + call.choice("header", {"yes", "no"}).value_or(-1)),
                         DecimalMark(1 + call.choice("decimal", {"point", "comma"}).value_or(-1)),
                         call.text("target")};
    if (call.has("inputs")) {
        // A name that has a comma in it is given in quotes, as in a table.
        const Records names(call.text("inputs").toStdString(), ',');
        options.inputs.emplace();
        for (int column = 0; names.count() > 0 && column < names.width(0); ++column)
            *options.inputs << QString::fromStdString(std::string(names.cell(0, column)));
    }
    const QByteArray bytes = readFile(call.operand());
    Reading reading;
    try {
        reading = Table(bytes, options).read(options);
    } catch (const Error &error) {
        throw Error(Tr::tr("%1: %2").arg(call.operand(), error.message()));
    }
    QJsonArray labels;
    for (const double label : reading.labels)
        labels << (reading.classes.isEmpty() ? QJsonValue(label)
                                             : QJsonValue(reading.classes[qsizetype(label)]));
    print(QJsonDocument(QJsonObject{{"inputs", QJsonArray::fromStringList(reading.inputs)},
                                    {"target", reading.target},
                                    {"classes", reading.classes.isEmpty()
                                                    ? QJsonValue()
                                                    : QJsonArray::fromStringList(reading.classes)},
                                    {"values", toJson(reading.values.toRows())},
                                    {"labels", labels},
                                    {"skipped", reading.skipped},
                                    {"separable", isSeparable(reading)}}));
}

} // namespace plab::cli
