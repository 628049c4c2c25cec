#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "lessons/base/tr.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/diagnosis.h"

#include <QJsonObject>

namespace plab::cli {

namespace {

std::vector<std::optional<TypedNumber>> valuesAmong(const QStringList &pairs,
                                                    const HandCalculation &calculation)
{
    std::vector<std::optional<TypedNumber>> given(calculation.steps().size());
    for (const QString &pair : pairs) {
        const QString name = pair.section(u'=', 0, 0).trimmed();
        const std::optional<int> step = calculation.find(name);
        if (!pair.contains(u'='))
            throw UsageError(Tr::tr("%1 is not of the form NAME=VALUE.").arg(quoted(pair)));
        if (!step)
            throw UsageError(
                Tr::tr("This calculation has no step %1. Give no values to see its steps.")
                    .arg(quoted(name)));
        if (given[*step])
            throw UsageError(Tr::tr("The step %1 is given twice.").arg(quoted(name)));
        try {
            given[*step] = parseArithmetic(pair.section(u'=', 1));
        } catch (const Error &error) {
            throw UsageError(Tr::tr("%1: %2").arg(name, error.message()));
        }
    }
    return given;
}

template <typename Enum>
QJsonValue keywordOrNull(const std::optional<Enum> &value)
{
    return value ? QJsonValue(keyword(*value)) : QJsonValue();
}

} // namespace

void check()
{
    const Arguments args(
        "check",
        Tr::tr("Works a page’s first update by hand, judges the values given, and prints JSON."),
        "SOURCE [NAME=VALUE…]", {pageOption(), variantOption()});
    Selection selection = select(args, hasNetwork);
    if (isForStudents(selection.workbook.lesson))
        throw selection.error(
            Tr::tr("This is a students’ copy of an assignment, so its steps are not checked."));
    if (selectRun(args, selection).setup().network.isEmpty())
        throw selection.error(Tr::tr("This page has no network."));
    const Page &page = selection.page();
    const Work &work = selection.work();
    std::optional<HandCalculation> calculation;
    selection.onPage(
        [&] { calculation.emplace(runOf(page, work).start(), notationOf(page, work)); });

    const std::vector<Diagnosis> found =
        diagnose(*calculation, valuesAmong(args.operands().mid(1), *calculation));
    QJsonArray steps;
    for (int step = 0; step < std::ssize(found); ++step) {
        steps << QJsonObject{{"name", calculation->nameOf(step)},
                             {"value", calculation->rightValues()[step]},
                             {"verdict", keywordOrNull(found[step].verdict)},
                             {"slip", keywordOrNull(found[step].slip)}};
    }
    print(QJsonDocument(QJsonObject{{"steps", steps}}));
}

} // namespace plab::cli
