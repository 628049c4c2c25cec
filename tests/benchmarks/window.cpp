// Frame times of the real window at 1920 × 1080, painted by the processor.

#include "lessons/content/setupedits.h"
#include "lessons/files/course.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/widgets/figureview.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/classroom.h"
#include "tests/support/fixtures.h"

#include <QChartView>
#include <QCoreApplication>
#include <QScatterSeries>
#include <QThread>
#include <QTimer>

#include <QComboBox>
#include <QLineEdit>
#include <QTabWidget>
#include <benchmark/benchmark.h>

using namespace plab;
using namespace plab::testing;

double plab::testing::medianEdit(const WindowDriver &driver)
{
    std::vector<double> times(15);
    for (double &time : times) {
        Setup setup = driver.experiment().setup();
        setup.network.weights()[1] = nudged(setup.network.weights()[1], 1);
        time = millisecondsOf([&] { driver.experiment().edit(setup, {}, "drag"); });
    }
    return quantile(times, 0.5);
}

namespace {

void everyPage(benchmark::State &state)
{
    WindowDriver driver;
    enlarge(driver);
    std::vector<double> turns;
    std::map<double, QString> edits;
    for ([[maybe_unused]] auto turn : state) {
        for (const QString &lesson : course::lessonIds()) {
            for (const Page &page : course::lesson(lesson).lesson.pages) {
                turns.push_back(millisecondsOf([&] { driver.goTo(lesson, page.id); }));
                if (!driver.snapshot().network().isEmpty() && page.lockWeights.empty()
                    && page.hideWeights.empty())
                    edits[medianEdit(driver)] = lesson + u'/' + page.id;
            }
        }
    }
    state.counters["turn_median_ms"] = quantile(turns, 0.5);
    state.counters["turn_worst_ms"] = quantile(turns, 1);
    state.counters["edit_median_ms"] = std::next(edits.begin(), std::ssize(edits) / 2)->first;
    state.counters["edit_worst_ms"] = edits.rbegin()->first;
    state.counters["pages_over_8_ms"] = double(std::distance(edits.upper_bound(8), edits.end()));
    QStringList slowest;
    for (auto edit = edits.rbegin(); slowest.size() < 4; ++edit)
        slowest << edit->second;
    state.SetLabel(slowest.join(u' ').toStdString());
}

// The time that the window's thread spends on each frame.
void flatOut(benchmark::State &state, const char *lesson, const char *page)
{
    WindowDriver driver;
    enlarge(driver);
    driver.goTo(lesson, page);
    Player &player = driver.window().page().experimentView()->player();
    player.setSpeed(Player::kFlatOut);
    std::vector<double> frames;
    for ([[maybe_unused]] auto turn : state) {
        while (frames.size() < 200) {
            if (!player.isPlaying())
                player.play();
            const SnapshotPtr before = driver.experiment().snapshot();
            const double time = millisecondsOf([] {});
            if (driver.experiment().snapshot() != before)
                frames.push_back(time);
            else
                QThread::usleep(200);
        }
    }
    state.counters["median_ms"] = quantile(frames, 0.5);
    state.counters["p99_ms"] = quantile(frames, 0.99);
}

void dragTimeline(benchmark::State &state, const char *lesson, const char *page)
{
    WindowDriver driver;
    enlarge(driver);
    driver.goTo(lesson, page);
    auto &timeline = driver.find<QSlider>("timeline");
    timeline.setValue(timeline.maximum());
    driver.waitUntilStill();
    timeline.setSliderDown(true);
    std::vector<double> frames;
    for ([[maybe_unused]] auto turn : state) {
        for (int step = 1; step <= 200; ++step) {
            const int notch = int(timeline.maximum() * std::abs(1 - step / 100.0));
            frames.push_back(millisecondsOf([&] { timeline.setSliderPosition(notch); }));
            driver.waitUntilStill();
        }
    }
    state.counters["median_ms"] = quantile(frames, 0.5);
    state.counters["p99_ms"] = quantile(frames, 0.99);
}

class FrameCounter : public QObject
{
public:
    int frames = 0;

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        frames += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

void runEventsFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

// The frames that the first panel paints in the middle of a step's motion. Qt animates at 62 a
// second at most, so the processor's share tells how much room is left.
void motion(benchmark::State &state, const QByteArray &page)
{
    constexpr int kSteps = 4;
    constexpr int kWatchedMs = 500;
    WindowDriver driver;
    enlarge(driver);
    driver.window().showFile(pageFrom(page), {});
    FrameCounter counter;
    const Panel first = driver.experiment().page().panels.front();
    driver.find<FigureView>({}, &driver.find(keyword(first))).installEventFilter(&counter);
    int frames = 0;
    std::clock_t busy = 0;
    for ([[maybe_unused]] auto turn : state) {
        for (int step = 0; step < kSteps; ++step) {
            // After a pause, the motion takes its full time.
            runEventsFor(2 * kWatchedMs);
            driver.click("step");
            runEventsFor(50);
            frames -= counter.frames;
            busy -= std::clock();
            runEventsFor(kWatchedMs);
            frames += counter.frames;
            busy += std::clock();
        }
    }
    state.counters["frames_per_second"] = 1000.0 * frames / (kSteps * kWatchedMs);
    state.counters["frame_ms"] = 1000.0 * double(busy) / CLOCKS_PER_SEC / frames;
}

// From these weights, every row is wrong and moves the line.
const QByteArray kMovingLine = R"(panels = ['input-plane', 'trace', 'network']
data = {inputs = [[-1, -1], [-1, 1], [1, -1], [1, 1]], targets = [[-1], [1], [1], [-1]]}
layer = [{activation = 'sign', weights = [[0.3, 0.1, 0.1]]}]
training = {rule = 'perceptron', rate = 0.5})";

const QByteArray kFlowingValues = R"(panels = ['network', 'input-plane']
pace = 'neuron'
data = {preset = 'circle'}
layer = [{activation = 'tanh', neurons = 4}, {activation = 'tanh', neurons = 4},
         {activation = 'sigmoid', neurons = 1}]
training = {rule = 'backprop', batch = 1})";

const QByteArray kManyPoints =
    "panels = ['input-plane']\ndata = {preset = 'spiral', points = 10000, noise = 50}\n"
    "layer = [{activation = 'sigmoid', neurons = 1}]";

void manyPoints(benchmark::State &state)
{
    WindowDriver driver;
    enlarge(driver);
    driver.window().showFile(pageFrom(kManyPoints), {});
    for ([[maybe_unused]] auto turn : state)
        state.counters["edit_ms"] = medianEdit(driver);
}

void manyPointsScatterSeries(benchmark::State &state)
{
    const Matrix inputs =
        pageFrom(kManyPoints).lesson.pages[0].variants[0].setup.data->training().inputs;
    QList<QPointF> points;
    for (int row = 0; row < inputs.rows(); ++row)
        points << QPointF(inputs(row, 0), inputs(row, 1));
    QChartView view;
    auto *series = new QScatterSeries;
    series->replace(points);
    view.chart()->addSeries(series);
    view.chart()->createDefaultAxes();
    view.resize(900, 900);
    view.show();
    for ([[maybe_unused]] auto turn : state) {
        points.front() *= -1;
        series->replace(points);
        view.grab();
    }
}

// A key in a comment, and going to the next student, in a class of so many.
void marking(benchmark::State &state)
{
    WindowDriver driver;
    enlarge(driver);
    const Program folder;
    const Workbook key = classHomework();
    saveWorkbook(key, folder.path("key.plab"));
    const QString zip = folder.write("all.zip", moodleClassZip(key.lesson, int(state.range())));
    driver.open(folder.path("key.plab"));
    driver.trigger("mark");
    WindowDriver::withDialogs([&] { driver.click("add-zip"); }, {WindowDriver::chooseFile(zip)});
    driver.find<QTabWidget>("marking-tabs").setCurrentIndex(1);
    const auto median = [](const std::function<void()> &action) {
        std::vector<double> times(15);
        std::ranges::generate(times, [&] { return millisecondsOf(action); });
        return quantile(times, 0.5);
    };
    const auto next = [&] { driver.click("next-student"); };
    for ([[maybe_unused]] auto turn : state) {
        state.counters["key_ms"] = median([&] { driver.find<QLineEdit>("comment").insert("a"); });
        state.counters["next_essay_ms"] = median(next);
        driver.find<QComboBox>("question").setCurrentIndex(GatePage);
        state.counters["next_network_ms"] = median(next);
    }
}

BENCHMARK(marking)->Arg(150)->Arg(3000)->Iterations(1);
BENCHMARK(everyPage)->Iterations(1);
BENCHMARK_CAPTURE(flatOut, xor, "sigmoid-xor", "learn")->Iterations(1);
BENCHMARK_CAPTURE(flatOut, spiral, "deeper", "spiral")->Iterations(1);
BENCHMARK_CAPTURE(flatOut, sandbox, "sandbox", "sandbox")->Iterations(1);
BENCHMARK_CAPTURE(dragTimeline, xor, "sigmoid-xor", "learn")->Iterations(1);
BENCHMARK_CAPTURE(dragTimeline, spiral, "deeper", "spiral")->Iterations(1);
BENCHMARK_CAPTURE(dragTimeline, bars, "perceptron", "overlap")->Iterations(1);
BENCHMARK_CAPTURE(motion, line, kMovingLine)->Iterations(1);
BENCHMARK_CAPTURE(motion, diagram, kFlowingValues)->Iterations(1);
BENCHMARK(manyPoints)->Iterations(1);
BENCHMARK(manyPointsScatterSeries)->Iterations(3);

} // namespace
