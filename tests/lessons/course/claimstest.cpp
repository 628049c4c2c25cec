#include "core/geometry/separability.h"
#include "core/kernels/kernels.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/setupedits.h"
#include "lessons/explain/quantities.h"
#include "lessons/explain/starts.h"
#include "lessons/files/course.h"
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

void neuronClaims()
{
    QCOMPARE(value(after(setupOf("neuron", "add-and-decide")), "sum.1.1.3"), -0.5);
    QCOMPARE(value(after(setupOf("neuron", "nand")), "correct"), 0);
    QVERIFY(isSeparable(setupOf("neuron", "separability").data->training()));
}

void perceptronClaims()
{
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
    const Snapshot one = after(setupOf("perceptron", "rate", 1), 8);
    for (const int variant : {0, 2}) {
        const Snapshot other = after(setupOf("perceptron", "rate", variant), 8);
        QVERIFY(std::ranges::equal(other.run().curve(), one.run().curve(), {},
                                   &CurvePoint::mistakes, &CurvePoint::mistakes));
        QCOMPARE(value(other, "weight.1.1.0"), value(other, "rate") * value(one, "weight.1.1.0"));
    }
    QVERIFY(!isSeparable(setupOf("perceptron", "overlap").data->training()));
}

void xorClaims()
{
    const Snapshot cycling = after(setupOf("xor-fails", "epoch-by-epoch"), 10);
    QVERIFY(endsIn(cycling, Verdict::Kind::Cycle));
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
}

void hiddenSpaceClaims()
{
    QVERIFY(
        endsIn(after(setupOf("hidden-space", "train-the-output"), 3), Verdict::Kind::Converged));
}

void activationClaims()
{
    QVERIFY(std::abs(worstError(after(setupOf("activations", "one-sigmoid"), 300)) - 0.5) < 0.01);
    QCOMPARE(value(after(setupOf("activations", "forward-pass")), "sum.1.2"), -2);
    const Snapshot pass = after(setupOf("activations", "your-pass"));
    QCOMPARE(pass.valuesAt(0)[0].sums.row(0), (std::vector{-1.0, 1.5}));
    QCOMPARE(value(pass, "output.2.1"), 1.5);
    QCOMPARE(value(after(setupOf("activations", "recap")), "correct"), 4);
}

void backpropClaims()
{
    QVERIFY(value(after(setupOf("backprop", "descent", 0), 30), "loss") > 1);
    QVERIFY(value(after(setupOf("backprop", "descent", 1), 30), "loss") < 0.03);
    QVERIFY(std::ranges::is_sorted(after(setupOf("backprop", "descent", 2), 30).run().curve(), {},
                                   &CurvePoint::loss));
    QCOMPARE(value(after(setupOf("backprop", "chain-rule")), "slope.1.1.1"), -0.25);
    const Setup step = setupOf("backprop", "one-step");
    QVERIFY(std::ranges::equal(after(step, 1).network().weights(), step.network.weights(),
                               std::not_equal_to()));
    QCOMPARE(value(after(setupOf("backprop", "nudge")), "slope.1.2.2"), 0.0625);
}

void sigmoidClaims()
{
    const Setup start = setupOf("sigmoid-xor", "learn");
    QVERIFY(worstError(after(start, 200)) > 0.1 && worstError(after(start, 230)) < 0.1);
    const Setup learned = setupOf("sigmoid-xor", "compare");
    QVERIFY(std::ranges::equal(after(start, 1000).network().weights(), learned.network.weights(),
                               [](double a, double b) { return std::abs(a - b) <= 0.05; }));
    Setup cut = setupOf("sigmoid-xor", "disturb");
    cut.network[{{1, 0}, 1}] = 0;
    QVERIFY(value(after(cut), "correct") < 4 && value(after(cut, 200), "weight.2.1.1") > 5
            && worstError(after(cut, 200)) < 0.1);
    const Snapshot twins = after(setupOf("sigmoid-xor", "twins"), 5000);
    QVERIFY(twins.network().rows(0)[0] == twins.network().rows(0)[1]
            && value(twins, "correct") < 4);
    QCOMPARE(value(after(setupOf("sigmoid-xor", "recap"), 1000), "correct"), 3);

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
    for (int variant = 0; variant < 3; ++variant) {
        const Setup perceptron = setupOf("three-lines", "perceptron", variant);
        QVERIFY(sameData(perceptron, setupOf("three-lines", "three-clouds", variant)));
        QCOMPARE(endsIn(after(perceptron, 30), Verdict::Kind::Converged), variant == 0);
    }
}

void deeperClaims()
{
    QVERIFY(value(after(setupOf("deeper", "circle"), 5000), "accuracy") < 0.95);
    QVERIFY(value(after(setupOf("deeper", "spiral"), 600), "correct") >= 196);
    QCOMPARE(value(after(setupOf("deeper", "untwist")), "correct"), 199);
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
    QVERIFY(isSeparable(setupOf("real-data", "setosa").data->training()));
    const Setup two = setupOf("real-data", "the-other-two");
    QCOMPARE(separability(two.data->training()).answer, Separability::Answer::Inseparable);
    const Snapshot hundred = after(two, 100);
    QVERIFY(value(hundred, "mistakes") < hundred.run().curve()[1].mistakes / 2.0);
    const Snapshot trained = after(setupOf("real-data", "confusion"));
    const Score test = trained.testScore().value_or(Score());
    QVERIFY(test.correct < 45 && test.right.size() == 45);
    const Matrix outputs = predict(trained.network(), trained.data().test().inputs);
    for (int row = 0; row < 45; ++row)
        QCOMPARE(classOf(outputs, row, Coding::ZeroOne) == 0,
                 trained.data().test().targets(row, 0) == 1);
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
            const Outcome outcome = checkTask({page}, withSolution({page}, {}));
            QVERIFY2(outcome.status == Outcome::Status::Solved, qUtf8Printable(outcome.feedback));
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
        const std::vector<BlankKey> keys = blankKeys({pageOf(lesson, id)}, {});
        const std::vector<double> values = kCourseAnswers.value(lesson + u'/' + id);
        QVERIFY2(values.size() == keys.size(),
                 "Each blank needs its value in tests/support/courseanswers.h.");
        for (std::size_t index = 0; index < keys.size(); ++index)
            VERIFY_NEAR(keys[index].value, values[index], 1e-12);
    }

    void theCourseHasTwelveLessons() { QCOMPARE(course::lessonIds().size(), 12); }

    void everyLessonHasGoalsTasksAndARecap_data() { addRowForEachLesson(); }

    void everyLessonHasGoalsTasksAndARecap()
    {
        QFETCH(QString, lesson);
        const std::vector<Page> &pages = course::lesson(lesson).lesson.pages;
        QVERIFY(pages.size() >= 4 && pages.size() <= 8);
        QVERIFY(pages.front().text.startsWith("**In this lesson**"));
        QVERIFY(pages.back().id == "recap" && pages.back().tasks[0].needsAnswer());
        for (const Page &page : pages) {
            QVERIFY2(page.text.count(QRegularExpression(R"((^|\s)[*\[(“]*\p{L}{2})")) <= 120,
                     qUtf8Printable(page.id));
            QVERIFY(
                std::ranges::none_of(page.tasks[0].options(), &QString::isEmpty, &TaskOption::why));
            const Snapshot start = after(page.variants.front().setup);
            withPlaceholdersFilled(page.text, [&start](const QString &name) {
                if (!quantity(name, start))
                    QTest::qFail(qPrintable("No quantity " + name), __FILE__, __LINE__);
                return std::nullopt;
            });
            QCOMPARE(formulaProblemIn(page).message, QString());
        }
    }

    void everyTermIsLinkedAndEveryLinkDefined()
    {
        QSet<QString> linked;
        for (const QString &id : course::lessonIds()) {
            for (const Page &page : course::lesson(id).lesson.pages) {
                for (const QRegularExpressionMatch &match :
                     QRegularExpression(R"(\(term:([^)]*)\))").globalMatch(page.text))
                    linked << match.captured(1);
            }
        }
        QSet<QString> defined;
        for (const Page &term : course::glossary().pages)
            defined << term.id;
        QCOMPARE(linked, defined);
    }
};

QTEST_GUILESS_MAIN(ClaimsTest)
#include "claimstest.moc"
