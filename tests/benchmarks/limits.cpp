// How long the window's thread is held, with a lesson at each of the stated limits.

#include "lessons/files/course.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/fixtures.h"

#include <QThread>

#include <benchmark/benchmark.h>

using namespace plab;
using namespace plab::testing;

namespace {

// The slowest turn of the event loop, over a second.
double longestTurn()
{
    double longest = 0;
    for (const QDeadlineTimer end(1000); !end.hasExpired(); QThread::msleep(2))
        longest = std::max(longest, millisecondsOf([] {}));
    return longest;
}

// A page with these keys besides its data and network.
Workbook largePage(int rows, int layers, int neurons, const QString &keys)
{
    return pageFrom(
        QString("%1\ndata = {preset = 'moons', points = %2, noise = 20}\n"
                "training = {rule = 'backprop'}\ntask = {kind = 'classify-all'}\n"
                "layer = [%3{activation = 'sigmoid', neurons = 1}]")
            .arg(keys)
            .arg(rows)
            .arg(QString("{activation = 'tanh', neurons = %1}, ").arg(neurons).repeated(layers - 1))
            .toUtf8());
}

void timePage(benchmark::State &state, const Workbook &workbook)
{
    WindowDriver driver;
    enlarge(driver);
    for ([[maybe_unused]] auto turn : state) {
        state.counters["show_ms"] = millisecondsOf([&] { driver.window().showFile(workbook, {}); });
        state.counters["edit_ms"] = medianEdit(driver);
        Player &player = driver.window().page().experimentView()->player();
        player.play();
        state.counters["playing_ms"] = longestTurn();
        state.counters["pause_ms"] = millisecondsOf([&player] { player.pause(); });
        state.counters["leave_ms"] = millisecondsOf([&] {
            driver.window().showFile(pageFrom({}), {});
            workerThreads()->waitForDone();
        });
    }
}

void atTheLimit(benchmark::State &state, int rows, int layers, int neurons, const char *panels)
{
    timePage(state, largePage(rows, layers, neurons, QString("panels = [%1]").arg(panels)));
}

// The selected weight's arithmetic and each of the two quantities take a pass over every row.
void slowNumbers(benchmark::State &state)
{
    Workbook workbook = largePage(200'000, 3, 64,
                                  "panels = ['arithmetic', 'weights']\n"
                                  "text = 'The slope is {slope.1.1.1} and the bound is {bound}.'");
    workbook.work[0].view.weight = WeightId{{0, 0}, 1};
    timePage(state, workbook);
}

void typeInTheEditor(benchmark::State &state)
{
    WindowDriver driver;
    enlarge(driver);
    Workbook workbook = frozenLesson("two-layer");
    workbook.lesson.pages.resize(state.range(), workbook.lesson.pages[1]);
    workbook.work.resize(state.range());
    driver.window().showFile(workbook, {}, 1);
    driver.window().setEditing(true);
    driver.find("page-text").setFocus();
    std::vector<double> times(9);
    for ([[maybe_unused]] auto turn : state) {
        for (double &time : times)
            time = millisecondsOf([&driver] { driver.type("a"); });
    }
    state.counters["key_ms"] = quantile(times, 0.5);
}

const char *const kUsual = "'input-plane', 'network', 'curve', 'weights', 'truth-table'";
const char *const kCostly =
    "'loss-map', 'loss-slice', 'morph', 'neuron-maps', 'confusion', 'arithmetic'";

BENCHMARK_CAPTURE(atTheLimit, mostRows, 200'000, 2, 8, kUsual)->Iterations(1);
BENCHMARK_CAPTURE(atTheLimit, largestNetwork, 200, 10, 256, kUsual)->Iterations(1);
BENCHMARK_CAPTURE(atTheLimit, both, 200'000, 10, 256, kUsual)->Iterations(1);
BENCHMARK_CAPTURE(atTheLimit, bothWithCostlyPanels, 200'000, 10, 256, kCostly)->Iterations(1);
BENCHMARK(slowNumbers)->Iterations(1);
BENCHMARK(typeInTheEditor)->Arg(8)->Arg(80)->Arg(500)->Iterations(1);

} // namespace
