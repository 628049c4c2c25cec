#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/content/secrets.h"
#include "lessons/explain/narration.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/files/plab/sizecheck.h"
#include "lessons/tasks/taskcheck.h"

#include <QJsonArray>
#include <QJsonObject>

namespace plab::cli {

namespace {

constexpr double kMostTracedNumbers = 20e6;

QJsonArray weightsOf(const Network &network)
{
    QJsonArray layers;
    for (int layer = 0; layer < network.depth(); ++layer)
        layers << QJsonValue(toJson(network.rows(layer)));
    return layers;
}

QJsonArray trace(Run &run, Position target)
{
    const double steps = double(target.epoch - run.position().epoch) * run.setup().stepsPerEpoch();
    if (run.setup().learns()
        && steps * double(run.setup().network.weights().size()) > kMostTracedNumbers)
        throw UsageError(
            Tr::tr("This trace would pass the limit of 20 million weights. Ask for fewer epochs."));
    QJsonArray entries;
    std::vector<int> order;
    while (run.setup().learns() && run.position() < target) {
        const Position before = run.position();
        QJsonObject entry{{"epoch", qint64(before.epoch + 1)}};
        if (const Setup &setup = run.setup();
            setup.training.goesRowByRow() && before.row < setup.data->rows()) {
            if (before.row == 0 || int(order.size()) != setup.data->rows())
                order = rowOrder(setup, before.epoch);
            const int row = order[before.row];
            entry["row"] = row + 1;
            entry["output"] = toJson(
                predict(setup.network, setup.data->training().inputs.selectRows(std::array{row}))
                    .row(0));
        }
        run.seek(run.ahead(1));
        if (run.position() == before)
            break;
        entry["weights"] = weightsOf(run.setup().network);
        entries << entry;
    }
    return entries;
}

Rows outputsInOwnUnits(const Snapshot &snapshot)
{
    Rows rows = snapshot.output().outputs.toRows();
    for (std::vector<double> &row : rows) {
        for (int output = 0; output < int(row.size()); ++output)
            row[output] = snapshot.data().inOwnUnits(row[output], output);
    }
    return rows;
}

QJsonObject describe(const Run &run)
{
    const Snapshot snapshot(run, {}, Pace::Update);
    const std::optional<Verdict> verdict = run.verdict();
    const std::optional<int> correct = snapshot.score().correct;
    QJsonObject result{{"epochs", qint64(run.position().epoch)},
                       {"verdict", verdict ? QJsonValue(keyword(verdict->kind)) : QJsonValue()},
                       {"weights", weightsOf(snapshot.network())},
                       {"rows", snapshot.data().rows()},
                       {"outputs", toJson(outputsInOwnUnits(snapshot))},
                       {"loss", snapshot.score().loss},
                       {"correct", correct ? QJsonValue(*correct) : QJsonValue()}};
    if (const std::optional<Score> &test = snapshot.testScore()) {
        result["test_rows"] = snapshot.data().test().rows();
        result["test_loss"] = test->loss;
        result["test_correct"] = test->correct ? QJsonValue(*test->correct) : QJsonValue();
    }
    if (run.hasDiverged())
        result["cause"] = divergenceCause(run, {});
    return result;
}

} // namespace

void train()
{
    const Arguments args(
        "train", Tr::tr("Trains a page’s network and prints the result as JSON."), "SOURCE",
        {pageOption(),
         variantOption(),
         epochsOption(),
         {"trace", Tr::tr("List the weights after every update.")},
         {{"o", "output"}, Tr::tr("Also save the lesson at that position."), "SAVED.plab"}});
    Selection selection = select(args, hasNetwork);
    const Page &page = selection.page();
    Work &work = selection.work();
    Run run = selectRun(args, selection);
    if (run.setup().network.isEmpty())
        throw selection.error(Tr::tr("This page has no network."));

    const Position target = afterEpochs(args, run);
    selection.onPage([&] {
        requireNoSecrets(page, work);
        if (target != run.position())
            requireMayMoveRun(page, work);
    });
    const QJsonArray steps = args.has("trace") ? trace(run, target) : QJsonArray();
    if (target != run.position()) {
        run.seek(target);
        work.view.beat = 0;
    }
    QJsonObject result = describe(run);
    if (args.has("trace"))
        result["steps"] = steps;
    if (args.has("output")) {
        work.setRun(run);
        work = withTicks(page, work);
        selection.workbook.openPage = selection.pageIndex;
        if (isSameFile(args.text("output"), selection.source)
            && hasTomlComments(readFile(selection.source)))
            remark(Tr::tr("The comments in %1 are not kept.").arg(selection.source));
        saveWorkbook(selection.workbook, args.text("output"));
    }
    print(QJsonDocument(result));
}

} // namespace plab::cli
