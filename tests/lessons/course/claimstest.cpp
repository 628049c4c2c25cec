#include "core/geometry/separability.h"
#include "core/kernels/kernels.h"
#include "lessons/base/markup.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/setupedits.h"
#include "lessons/explain/calculation.h"
#include "lessons/explain/quantities.h"
#include "lessons/explain/starts.h"
#include "lessons/files/course.h"
#include "lessons/tasks/calculationsheet.h"
#include "lessons/tasks/taskcheck.h"
#include "tests/support/checks.h"
#include "tests/support/courseanswers.h"

using namespace plab;
using namespace plab::testing;

namespace {

const Page &pageOf(const QString &lesson, const QString &id)
{
    const std::vector<Page> &pages = course::lesson(lesson).lesson.pages;
    return pages.at(std::ranges::find(pages, id, &Page::id) - pages.begin());
}

Setup setupOf(const QString &lesson, const QString &id, int variant = 0)
{
    return pageOf(lesson, id).variants.at(variant).setup;
}

Snapshot after(const Setup &setup, std::int64_t epochs = 0)
{
    Run run(setup);
    run.seek({epochs});
    return {run, {}, Pace::Update};
}

double value(const Snapshot &snapshot, const QString &name)
{
    return quantity(name, snapshot).value_or(NAN);
}

bool endsIn(const Snapshot &snapshot, Verdict::Kind kind)
{
    const std::optional<Verdict> verdict = snapshot.run().verdict();
    return verdict && verdict->kind == kind;
}

bool isSeparable(const Samples &samples)
{
    return separability(samples).answer == Separability::Answer::Separable;
}

Samples lastHidden(const Setup &setup)
{
    const Samples &samples = setup.data->training();
    return {predict(setup.network.slice(0, setup.network.depth() - 1), samples.inputs),
            samples.targets};
}

double worstError(const Snapshot &snapshot)
{
    double worst = 0;
    for (int row = 0; row < snapshot.data().rows(); ++row)
        worst = std::max(worst, std::abs(snapshot.output().outputs(row, 0)
                                         - snapshot.data().training().targets(row, 0)));
    return worst;
}

// The two constant functions count too.
int separableFunctions(int inputs)
{
    const int rows = 1 << inputs;
    int count = 2;
    for (int function = 1; function + 1 < 1 << rows; ++function) {
        Samples table{Matrix(rows, inputs), Matrix(rows, 1)};
        for (int row = 0; row < rows; ++row) {
            table.targets(row, 0) = function >> row & 1;
            for (int input = 0; input < inputs; ++input)
                table.inputs(row, input) = row >> input & 1;
        }
        count += int(isSeparable(table));
    }
    return count;
}

// Whether the loss leaps far above its start.
bool isWild(const Setup &setup)
{
    const Snapshot end = after(setup, 500);
    return std::ranges::max(end.run().curve(), {}, &CurvePoint::loss).loss
               > 4 * value(after(setup), "loss")
           && worstError(end) > 0.5;
}

void neuronClaims()
{
    QCOMPARE(value(after(setupOf("neuron", "add-and-decide")), "sum.1.1.3"), -0.5);
    QCOMPARE(value(after(setupOf("neuron", "nand")), "correct"), 0);
    QCOMPARE(after(setupOf("neuron", "or")).score().right, (std::vector{true, false, false, true}));
    QVERIFY(isSeparable(setupOf("neuron", "separability").data->training()));
}

void perceptronClaims()
{
    QCOMPARE(value(after(setupOf("perceptron", "the-rule"), 1), "sum.1.1"), 1.25);
    const Snapshot spoilt = after(setupOf("perceptron", "epoch"), 1);
    QVERIFY(value(spoilt, "weight.1.1.0") == 0 && !spoilt.score().right[0]);
    QCOMPARE(after(setupOf("perceptron", "and"), 8).network().rows(0), (Rows{{-0.3, 0.2, 0.1}}));
    QCOMPARE(
        after(setupOf("perceptron", "and"), 8).run().verdict().value_or(Verdict()).position.epoch,
        6);
    for (int start = 0; start < 20; ++start)
        QVERIFY(endsIn(after(startNumber(setupOf("perceptron", "clouds"), start), 500),
                       Verdict::Kind::Converged));
    const Snapshot wide = after(setupOf("perceptron", "bound", 0), 15);
    const Snapshot narrow = after(setupOf("perceptron", "bound", 1), 15);
    QVERIFY(endsIn(narrow, Verdict::Kind::Converged)
            && value(narrow, "total-mistakes") <= value(narrow, "bound"));
    QVERIFY(value(wide, "total-mistakes") < value(narrow, "total-mistakes")
            && value(wide, "total-mistakes") <= value(wide, "bound"));
    const Snapshot one = after(setupOf("perceptron", "rate", 0), 8);
    const Snapshot ten = after(setupOf("perceptron", "rate", 1), 8);
    QVERIFY(std::ranges::equal(ten.run().curve(), one.run().curve(), {}, &CurvePoint::mistakes,
                               &CurvePoint::mistakes));
    QVERIFY(std::ranges::equal(ten.network().weights(), one.network().weights(),
                               [](double large, double small) { return large == 10 * small; }));
    QVERIFY(!isSeparable(setupOf("perceptron", "overlap").data->training()));
}

void xorClaims()
{
    const Snapshot cycling = after(setupOf("xor-fails", "epoch-by-epoch"), 10);
    QVERIFY(endsIn(cycling, Verdict::Kind::Cycle));
    QCOMPARE(cycling.network().rows(0), (Rows{{1, -1, -1}}));
    QCOMPARE(value(after(setupOf("xor-fails", "draw-it")), "correct"), 2);
    QVERIFY(separableFunctions(2) == 14 && separableFunctions(3) == 104);
    QCOMPARE(value(cycling, "correct"), 3);
    QCOMPARE(value(cycling, "total-mistakes"), 3 + 9 * 4);
    for (int start = 0; start < 20; ++start) {
        Setup setup = startNumber(cycling.run().start(), start);
        setup.training.rate = 0.05 * (start + 1);
        QVERIFY(endsIn(after(setup, 200), Verdict::Kind::Cycle));
    }
}

void twoLayerClaims()
{
    Setup setup = setupOf("two-layer", "four-rows");
    QCOMPARE(lastHidden(setup).inputs.toRows(), (Rows{{-1, 1}, {-1, -1}, {1, 1}, {-1, 1}}));
    for (const auto &[bias, correct] :
         std::map<double, int>{{-0.01, 2}, {0, 4}, {0.5, 4}, {1.99, 4}, {2, 2}}) {
        setup.network[{{1, 0}, 0}] = bias;
        QCOMPARE(value(after(setup), "correct"), correct);
    }
    QCOMPARE(after(setupOf("two-layer", "mend-it")).score().right,
             (std::vector{false, true, true, false}));
    QCOMPARE(lastHidden(setupOf("two-layer", "gates")).inputs.toRows(),
             (Rows{{0, 1}, {1, 1}, {1, 1}, {1, 0}}));
    QVERIFY(!isSeparable(setupOf("two-layer", "design").data->training()));
}

void hiddenSpaceClaims()
{
    const Setup setup = setupOf("hidden-space", "new-coordinates");
    QCOMPARE(lastHidden(setup).inputs.toRows(), (Rows{{-1, 1}, {1, 1}, {1, 1}, {1, -1}}));
    // Halfway through the morph, no cross comes near a dot.
    const Samples from = setupOf("hidden-space", "collapse").data->training();
    const Matrix to = lastHidden(setupOf("hidden-space", "collapse")).inputs;
    for (const auto &[cross, dot] : {std::pair(1, 0), {1, 3}, {2, 0}, {2, 3}}) {
        const auto gap = [&](int axis) {
            return (from.inputs(cross, axis) + to(cross, axis) - from.inputs(dot, axis)
                    - to(dot, axis))
                   / 2;
        };
        QVERIFY(std::hypot(gap(0), gap(1)) > 1);
    }
    QCOMPARE(value(after(setup), "correct"), 4);
    QVERIFY(
        endsIn(after(setupOf("hidden-space", "train-the-output"), 5), Verdict::Kind::Converged));
}

void activationClaims()
{
    QVERIFY(std::abs(worstError(after(setupOf("activations", "one-sigmoid"), 300)) - 0.5) < 0.01);
    QCOMPARE(value(after(setupOf("activations", "forward-pass")), "sum.1.2"), -2);
    QVERIFY(value(after(setupOf("activations", "loss")), "slope.1.1.1") < 0);
    const Snapshot pass = after(setupOf("activations", "your-pass"));
    QCOMPARE(pass.valuesAt(0)[0].sums.row(0), (std::vector{-1.0, 1.5}));
    QCOMPARE(value(pass, "output.2.1"), 1.5);
}

void backpropClaims()
{
    QCOMPARE(value(after(setupOf("backprop", "measure")), "slope.1.1.1"), -4);
    const Snapshot top = after(setupOf("backprop", "descent"));
    QVERIFY(value(top, "slope.1.1.0") == -3.5 && value(top, "slope.1.1.1") == -4.75);
    QVERIFY(value(after(setupOf("backprop", "descent", 0), 30), "loss") < 0.03);
    QVERIFY(value(after(setupOf("backprop", "descent", 1), 30), "loss") > 1);
    QVERIFY(std::ranges::is_sorted(after(setupOf("backprop", "descent", 2), 30).run().curve(), {},
                                   &CurvePoint::loss));
    // The text gives these to three decimals.
    for (const auto &[page, name, shown] : {std::tuple("chain-rule", "output.1.1", 0.731),
                                            {"chain-rule", "slope.1.1.1", 0.287},
                                            {"blame", "output.1.1", 0.731},
                                            {"blame", "delta.2.1", -0.119},
                                            {"blame", "slope.1.1.1", -0.070},
                                            {"two-paths", "delta.2.1", 0.462},
                                            {"two-paths", "delta.2.2", -0.193},
                                            {"two-paths", "delta.1.1", 0.296},
                                            {"two-losses", "output.1.1", 0.018}})
        VERIFY_NEAR(value(after(setupOf("backprop", page)), name), shown, 0.00051);
    const Setup step = setupOf("backprop", "one-step");
    QVERIFY(value(after(step, 1), "loss") < value(after(step), "loss"));
    const Snapshot faded = after(setupOf("backprop", "faded"));
    QVERIFY(value(faded, "delta.1.1") * value(faded, "delta.1.2") < 0);
    QVERIFY(value(after(setupOf("backprop", "other-bends")), "sum.1.1") > 0);
}

void failingRunClaims()
{
    const auto run = [](int tab) { return setupOf("sigmoid-xor", "why-it-failed", tab); };
    const auto end = [&run](int tab) { return after(run(tab), 1000); };
    QVERIFY(std::ranges::equal(end(0).network().weights(), run(0).network.weights(),
                               [](double a, double b) { return std::abs(a - b) < 0.3; }));
    QVERIFY(end(1).network().rows(0)[0] == end(1).network().rows(0)[1]);
    QVERIFY(value(end(2), "correct") == 3 && largestMagnitude(end(2).network().weights()) > 6);
    QVERIFY(isWild(run(3)));
    VERIFY_NEAR(worstError(end(4)), 0.5, 0.001);
    VERIFY_NEAR(value(end(1), "loss"), value(end(2), "loss"), 0.01);
    VERIFY_NEAR(value(end(0), "loss"), value(end(4), "loss"), 0.01);
}

void sigmoidClaims()
{
    const Setup start = setupOf("sigmoid-xor", "learn");
    QVERIFY(worstError(after(start, 200)) > 0.1 && worstError(after(start, 230)) < 0.1);
    QVERIFY(value(after(start, 50), "loss") > 0.68 && value(after(start, 200), "loss") < 0.1);
    QVERIFY(setupOf("sigmoid-xor", "sketch") == start);
    const Setup learned = setupOf("sigmoid-xor", "compare");
    QVERIFY(std::ranges::equal(after(start, 1000).network().weights(), learned.network.weights(),
                               [](double a, double b) { return std::abs(a - b) <= 0.05; }));
    Setup cut = setupOf("sigmoid-xor", "disturb");
    cut.network[{{1, 0}, 1}] = 0;
    VERIFY_NEAR(value(after(cut), "output.2.1.3"), 0.0025, 0.00005);
    VERIFY_NEAR(value(after(cut), "output.1.1.3"), 0.957, 0.0005);
    VERIFY_NEAR(value(after(cut), "output.1.1.1"), 0.029, 0.0005);
    VERIFY_NEAR(value(after(cut), "output.1.2.1"), 0.961, 0.0005);
    QVERIFY(value(after(cut), "correct") < 4 && value(after(cut, 200), "weight.2.1.1") > 5
            && worstError(after(cut, 200)) < 0.1);
    const Snapshot twins = after(setupOf("sigmoid-xor", "twins"), 5000);
    QVERIFY(twins.network().rows(0)[0] == twins.network().rows(0)[1]
            && value(twins, "correct") < 4);
    VERIFY_NEAR(value(after(setupOf("sigmoid-xor", "recap"), 1000), "loss"), 0.482, 0.004);
    failingRunClaims();

    const auto solved = [&start](int neurons) {
        return std::ranges::count(trainStarts(withHiddenNeurons(start, neurons), 0, 100, 5000),
                                  true, &StartResult::isSolved);
    };
    const auto withTwo = solved(2);
    QVERIFY2(withTwo >= 68 && withTwo <= 82, qPrintable(QString::number(withTwo)));
    QVERIFY(solved(4) >= 97);
}

void threeLinesClaims()
{
    QCOMPARE(value(after(setupOf("three-lines", "thirteen")), "parameters"), 13);
    QVERIFY(value(after(setupOf("three-lines", "three-clouds", 0)), "accuracy") < 0.5);
    QCOMPARE(value(after(setupOf("three-lines", "three-clouds", 0), 20), "accuracy"), 1);
    QCOMPARE(value(after(setupOf("three-lines", "three-clouds", 2), 500), "accuracy"), 1);
    const Snapshot overlap = after(setupOf("three-lines", "three-clouds", 1), 500);
    QVERIFY(value(overlap, "accuracy") < 0.97
            && value(overlap, "loss") > 0.85 * overlap.run().curve()[250].loss);
    QCOMPARE(value(after(setupOf("three-lines", "perceptron"), 300), "correct"), 80);
    for (const char *page : {"perceptron", "noise"})
        QVERIFY(!isSeparable(setupOf("three-lines", page, 1).data->training()));
    for (const int neuron : {1, 2, 3}) {
        Setup without = setupOf("three-lines", "spotlight");
        without.network[{{1, 0}, neuron}] = 0;
        const double correct = value(after(without), "correct");
        QVERIFY(neuron == 2 ? correct == 80 : correct <= 55);
    }
}

void deeperClaims()
{
    QVERIFY(value(after(setupOf("deeper", "circle"), 5000), "accuracy") < 0.95);
    QVERIFY(value(after(setupOf("deeper", "spiral"), 600), "correct") >= 196);
    QCOMPARE(value(after(setupOf("deeper", "untwist")), "correct"), 199);
    const auto racer = [](int tab, int epochs) {
        return after(setupOf("deeper", "race", tab), epochs);
    };
    QCOMPARE(value(racer(1, 0), "parameters"), value(racer(0, 0), "parameters"));
    QVERIFY(value(racer(0, 300), "correct") > value(racer(1, 300), "correct") + 30
            && value(racer(1, 1000), "correct") >= 196);
    QVERIFY(value(after(setupOf("deeper", "overfitting")), "accuracy") < 0.5);
    const Snapshot overfit = after(setupOf("deeper", "overfitting"), 2000);
    const double best = std::ranges::min(overfit.run().curve(), {}, &CurvePoint::testLoss).testLoss;
    QVERIFY(best < 0.7 * overfit.run().curve().front().testLoss);
    QVERIFY(value(overfit, "loss") < 0.01 && value(overfit, "test-loss") > 3 * best);
    Setup penalised = setupOf("deeper", "regularisation");
    QCOMPARE(value(after(penalised), "accuracy"), 1);
    QVERIFY(value(after(penalised, 1000), "test-loss") > 1);
    penalised.training.l2 = 0.01;
    const Snapshot smooth = after(penalised, 1000);
    QVERIFY(value(smooth, "accuracy") < 1
            && value(smooth, "test-accuracy") > value(after(penalised), "test-accuracy"));
    penalised.training.l2 = 1;
    QVERIFY(value(after(penalised, 1000), "test-loss") > 0.65);
    Setup chosen = setupOf("deeper", "test-once");
    QCOMPARE(value(after(chosen), "test-accuracy"), 0.88);
    chosen.data = penalised.data;
    QCOMPARE(value(after(chosen), "test-accuracy"), 70 / 78.0);
}

void approximationClaims()
{
    QVERIFY(value(after(withHiddenNeurons(setupOf("approximation", "wave"), 2), 2000), "loss")
            > 0.01);
    const Setup fitted = setupOf("approximation", "theorem");
    QVERIFY(value(after(fitted), "loss") < 0.001);
    QVERIFY(std::abs(predict(fitted.network, Matrix::fromRows({{5.5}}))(0, 0) - 0.8 * std::sin(11))
            > 0.5);
}

void irisClaims()
{
    const Samples flowers = setupOf("real-data", "iris").data->training();
    for (int row = 0; row < flowers.rows(); ++row)
        QVERIFY(flowers.targets(row, 2) == 1 ? flowers.inputs(row, 2) <= 1.9
                                             : flowers.inputs(row, 2) >= 3);
    const InputMap scaling = setupOf("real-data", "confusion").data->inputMap();
    VERIFY_NEAR(scaling.means[2], 3.73, 0.005);
    VERIFY_NEAR(scaling.scales[2], 1.71, 0.005);
    const Setup own = setupOf("real-data", "own-flower");
    const Matrix guesses = predict(own.network, own.data->inputMap().apply(Matrix::fromRows(
                                                    {{6, 2.9, 4.5, 1.5}, {6, 2.9, 50, 1.5}})));
    QVERIFY(guesses(0, 0) > 0.9 && guesses(1, 1) > 0.9);
    QVERIFY(isWild(setupOf("real-data", "quiz")));
    QVERIFY(!isSeparable(setupOf("real-data", "exam-design").data->training()));
    const Setup two = setupOf("real-data", "the-other-two");
    QCOMPARE(separability(two.data->training()).answer, Separability::Answer::Inseparable);
    const Snapshot hundred = after(two, 100);
    QVERIFY(value(hundred, "mistakes") < hundred.run().curve()[1].mistakes / 2.0);
    const Snapshot trained = after(setupOf("real-data", "confusion"));
    const Score test = trained.testScore().value_or(Score());
    QVERIFY(test.correct == 43 && test.right.size() == 45);
    const Matrix outputs = predict(trained.network(), trained.data().test().inputs);
    for (int row = 0; row < 45; ++row)
        QCOMPARE(classOf(outputs, row, Coding::ZeroOne) == 2,
                 trained.data().test().targets(row, 2) == 1);
}

const QMap<QString, void (*)()> kClaims{{"neuron", neuronClaims},
                                        {"perceptron", perceptronClaims},
                                        {"xor-fails", xorClaims},
                                        {"two-layer", twoLayerClaims},
                                        {"hidden-space", hiddenSpaceClaims},
                                        {"activations", activationClaims},
                                        {"backprop", backpropClaims},
                                        {"sigmoid-xor", sigmoidClaims},
                                        {"three-lines", threeLinesClaims},
                                        {"deeper", deeperClaims},
                                        {"approximation", approximationClaims},
                                        {"real-data", irisClaims}};

// Instruction sets round differently, and a long run can turn that into another outcome.
void onEveryInstructionSet(const std::function<void()> &check)
{
    kernels::forEachInstructionSet([&check](std::string_view name) {
        if (QTest::currentTestFailed())
            return;
        check();
        if (QTest::currentTestFailed())
            qInfo("That was with %s.", std::string(name).c_str());
    });
}

// Those of the page's calculation, and of its arithmetic panel for each weight.
std::vector<WrittenLine> linesOn(const Page &page)
{
    std::vector<WrittenLine> lines;
    for (const PageTask task : tasksOf(page)) {
        if (!task->as<CalculationTask>())
            continue;
        const CalculationSheet sheet(task, {}, {});
        for (int step = 0; step < sheet.size(); ++step)
            lines.push_back(sheet.wording().line(step));
    }
    if (!contains(page.panels, Panel::Arithmetic))
        return lines;
    const Run run = runOf(page, {});
    for (const WeightId id : run.setup().network.weightIds()) {
        const Snapshot snapshot(run, {.weight = id}, Pace::Update);
        for (const CalculationStep &step : calculationSteps({snapshot}, {}))
            lines.push_back(step.written);
    }
    return lines;
}

void addRowForEachLesson()
{
    QTest::addColumn<QString>("lesson");
    for (const QString &lesson : course::lessonIds())
        QTest::newRow(qPrintable(lesson)) << lesson;
}

void addRowForEachPage(const QStringList &lessons,
                       const std::function<bool(const Page &)> &isWanted)
{
    QTest::addColumn<QString>("lesson");
    QTest::addColumn<QString>("id");
    for (const QString &lesson : lessons) {
        for (const Page &page : course::lesson(lesson).lesson.pages) {
            if (isWanted(page))
                QTest::newRow(qPrintable(lesson + u'/' + page.id)) << lesson << page.id;
        }
    }
}

} // namespace

// What the lessons' prose says will happen, on each page's own data and start.
class ClaimsTest : public QObject
{
    Q_OBJECT

private slots:
    void claimsHoldOnEveryInstructionSet_data() { addRowForEachLesson(); }

    void claimsHoldOnEveryInstructionSet()
    {
        QFETCH(QString, lesson);
        QVERIFY2(kClaims.contains(lesson), "Each lesson needs its claims in kClaims.");
        onEveryInstructionSet(kClaims[lesson]);
    }

    void everySolutionSolves_data()
    {
        addRowForEachPage(course::lessonIds(), [](const Page &) { return true; });
    }

    void everySolutionSolves()
    {
        QFETCH(QString, lesson);
        QFETCH(QString, id);
        onEveryInstructionSet([&page = pageOf(lesson, id)] {
            for (const PageTask task : tasksOf(page)) {
                const Outcome outcome = checkTask(task, withSolution(task, {}));
                QVERIFY2(outcome.status == Outcome::Status::Solved,
                         qUtf8Printable(outcome.feedback));
            }
        });
    }

    void everyKeyIsRight_data()
    {
        addRowForEachPage(course::lessonIds() + course::extraIds(),
                          [](const Page &page) { return page.hasTask<NumbersTask>(); });
    }

    // Typing the values, as the course test does, would miss a key that is off by less than the
    // task's tolerance.
    void everyKeyIsRight()
    {
        QFETCH(QString, lesson);
        QFETCH(QString, id);
        for (const PageTask task : tasksOf(pageOf(lesson, id))) {
            const std::vector<BlankKey> keys =
                task->as<CalculationTask>() ? std::vector<BlankKey>() : blankKeys(task, {});
            const std::vector<double> values = kCourseAnswers.value(lesson + u'/' + task.name());
            QVERIFY2(values.size() == keys.size(),
                     "Each blank needs its value in tests/support/courseanswers.h.");
            for (std::size_t index = 0; index < keys.size(); ++index)
                VERIFY_NEAR(keys[index].value, values[index], 1e-6);
        }
    }

    void theCourseHasTwelveLessons() { QCOMPARE(course::lessonIds().size(), 12); }

    void everyLessonHasGoalsTasksAndARecap_data() { addRowForEachLesson(); }

    void everyLessonHasGoalsTasksAndARecap()
    {
        QFETCH(QString, lesson);
        const std::vector<Page> &pages = course::lesson(lesson).lesson.pages;
        QVERIFY(pages.size() >= 4);
        QVERIFY(pages.front().text.startsWith("**In this lesson**"));
        QVERIFY(pages.back().id == "recap" && pages.back().tasks[0].needsAnswer());
        for (const Page &page : pages) {
            QVERIFY2(page.text.count(QRegularExpression(R"((^|\s)[*\[(“]*\p{L}{2})")) <= 120,
                     qUtf8Printable(page.id));
            for (const Task &task : page.tasks)
                QVERIFY(std::ranges::none_of(task.options(), &QString::isEmpty, &TaskOption::why));
            const Snapshot start = after(page.variants.front().setup);
            withPlaceholdersFilled(page.text, [&start](const QString &name) {
                if (!quantity(name, start))
                    QTest::qFail(qPrintable("No quantity " + name), __FILE__, __LINE__);
                return std::nullopt;
            });
            QCOMPARE(formulaProblemIn(page).message, QString());
        }
    }

    void choicesAreFewAndCannotBeGuessed()
    {
        int tasks = 0;
        int withOptions = 0;
        double byChance = 0;
        int longest = 0;
        std::map<std::ptrdiff_t, double> surplus; // of right options at each place, over chance
        for (const QString &id : course::lessonIds()) {
            for (const Page &page : course::lesson(id).lesson.pages) {
                for (const Task &task : page.tasks) {
                    ++tasks;
                    withOptions += int(task.hasOptions());
                    if (!task.as<ChoiceTask>())
                        continue;
                    const std::span<const TaskOption> options = task.options();
                    byChance += 1.0 / double(options.size());
                    longest += int(std::ranges::max(options, {}, [](const TaskOption &option) {
                                       return option.text.size();
                                   }).correct);
                    for (const TaskOption &option : options)
                        surplus[&option - options.data()] +=
                            int(option.correct) - 1.0 / double(options.size());
                }
            }
        }
        QVERIFY(3 * withOptions <= tasks);
        QVERIFY2(longest <= byChance, QByteArray::number(longest));
        for (const auto &[place, more] : surplus)
            QVERIFY2(more < 2.5, QByteArray::number(place));
    }

    // Each line is read back as a student would type it into a calculator.
    void everyWrittenLineSurvivesACalculator()
    {
        int checked = 0;
        for (const QString &id : course::lessonIds()) {
            for (const Page &page : course::lesson(id).lesson.pages) {
                for (const WrittenLine &line : linesOn(page)) {
                    const QString numbers = markup::toPlain(markup::asFormula(line.numbers));
                    if (numbers.isEmpty()
                        || numbers.contains(QRegularExpression("step|sign|ReLU|σ|…|softmax")))
                        continue;
                    const TypedNumber result =
                        parseArithmetic(markup::toPlain(line.result).sliced(2));
                    QVERIFY2(std::abs(parseArithmetic(numbers).value - result.value)
                                 <= 0.501 * std::pow(10, -std::max(3, result.decimals.value_or(3))),
                             qUtf8Printable(page.id + ": " + markup::toPlain(line.inFull())));
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 200);
    }

    void everyTermIsLinkedAndEveryLinkDefined()
    {
        QSet<QString> linked;
        for (const QString &id : course::lessonIds()) {
            Lesson lesson = course::lesson(id).lesson;
            forEachText(lesson, [&linked](const QString &text, const QString &) {
                for (const QRegularExpressionMatch &match :
                     QRegularExpression(R"(\(term:([^)]*)\))").globalMatch(text))
                    linked << match.captured(1);
            });
        }
        QSet<QString> defined;
        for (const Page &term : course::glossary().pages)
            defined << term.id;
        QCOMPARE(linked, defined);
    }
};

QTEST_GUILESS_MAIN(ClaimsTest)
#include "claimstest.moc"
