// What needs a process of its own: the launch, memory, and the command line.

#include "lessons/files/course.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/fixtures.h"

#include <QAbstractButton>
#include <QEventLoop>
#include <QFile>
#include <QTimer>

#include <benchmark/benchmark.h>

#include <cstdio>
#include <ctime>

using namespace plab;
using namespace plab::testing;

namespace {

double peakMegabytes()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QString();
    return text.section("VmHWM:", 1).simplified().section(u' ', 0, 0).toDouble() / 1024;
}

void solveEveryPage(WindowDriver &driver)
{
    for (const QString &lesson : course::lessonIds()) {
        for (const Page &page : course::lesson(lesson).lesson.pages) {
            driver.goTo(lesson, page.id);
            driver.experiment().replaceWork(withSolutions(page, {}), {});
            finishPainting();
        }
    }
}

void trainTenMillionEpochs(WindowDriver &driver)
{
    driver.goTo("sigmoid-xor", "learn");
    driver.window().page().experimentView()->player().go(moveTo({10'000'000}, {}));
    driver.waitUntilStill();
}

void wait(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void alone(benchmark::State &state, const char *job, const char *unit)
{
    const Program program;
    for ([[maybe_unused]] auto turn : state) {
        const double value = program.run({"--alone", job}, QCoreApplication::applicationFilePath())
                                 .output.toDouble();
        if (unit)
            state.counters[unit] = value;
    }
}

void commandLine(benchmark::State &state, const QStringList &call)
{
    const Program program;
    for ([[maybe_unused]] auto turn : state) {
        if (program.run(call).exitCode != 0)
            state.SkipWithError("The command failed");
    }
}

BENCHMARK_CAPTURE(alone, launchPaintAndQuit, "launch", nullptr)->Iterations(5)->UseRealTime();
BENCHMARK_CAPTURE(alone, wholeCourse, "course", "peak_MB")->Iterations(1);
BENCHMARK_CAPTURE(alone, tenMillionEpochs, "epochs", "peak_MB")->Iterations(1);
BENCHMARK_CAPTURE(alone, idleForASecond, "idle", "cpu_ms")->Iterations(1);
BENCHMARK_CAPTURE(commandLine, train, QStringList({"train", "sigmoid-xor", "--epochs", "5000"}))
    ->Iterations(5)
    ->UseRealTime();
BENCHMARK_CAPTURE(commandLine, exportPng, QStringList({"export", "two-layer", "-o", "a.png"}))
    ->Iterations(5)
    ->UseRealTime();
BENCHMARK_CAPTURE(commandLine, worksheet, QStringList({"worksheet", "two-layer", "-o", "a.pdf"}))
    ->Iterations(5)
    ->UseRealTime();

} // namespace

void plab::testing::runAlone(const QString &job)
{
    WindowDriver driver;
    enlarge(driver);
    if (job == "course")
        solveEveryPage(driver);
    if (job == "epochs")
        trainTenMillionEpochs(driver);
    double result = peakMegabytes();
    if (job == "idle") {
        wait(1000);
        const std::clock_t before = std::clock();
        wait(1000);
        result = 1000.0 * double(std::clock() - before) / CLOCKS_PER_SEC;
    }
    std::printf("%f", result);
}
