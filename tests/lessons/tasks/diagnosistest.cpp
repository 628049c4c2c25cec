#include "lessons/tasks/diagnosis.h"
#include "core/learning/backprop.h"
#include "core/network/forward.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

#include <random>

using namespace plab;
using namespace plab::testing;

namespace {

// With x = 2, the hidden sum is −1 + 0.5·2 = 0, so h = 0.5. The linear outputs are 1.5 and −1, for
// targets of 1 and 0, so their δ are 0.5 and −1. The hidden δ is (0.5·3 + (−1)(−2))·0.25 = 0.875.
const QByteArray kFork = R"(
data = {inputs = [[2]], targets = [[1, 0]]}
layer = [{activation = "sigmoid", weights = [[-1, 0.5]]}, {activation = "linear", weights = [[0, 3], [0, -2]]}]
training = {rule = "backprop", rate = 0.1})";

// The first sum is a tie, which counts as low, and is right. The second is −0.5, and is wrong.
const QByteArray kTie = R"(
data = {inputs = [[1, 1], [2, 1]], targets = [[-1], [1]]}
layer = [{activation = "sign", at_zero = "low", weights = [[0.2, -0.5, 0.3]]}]
training = {rule = "perceptron", rate = 0.25})";

// Han and Kamber, Data Mining, work this example with δ in the sign of t − y.
const QByteArray kHanKamber = R"(
data = {inputs = [[1, 0, 1]], targets = [[1]]}
layer = [{activation = "sigmoid", weights = [[-0.4, 0.2, 0.4, -0.5], [0.2, -0.3, 0.1, 0.2]]}, {activation = "sigmoid", weights = [[0.1, -0.3, -0.2]]}]
training = {rule = "backprop", rate = 0.9})";
const Notation kTargetFirst{.error = ErrorSign::TargetMinusOutput};

Setup setupFrom(const QByteArray &keys)
{
    return pageFrom(keys).lesson.pages[0].variants[0].setup;
}

// Takes NAME=VALUE pairs, and gives for each its slip, or else its verdict.
QString judged(const QByteArray &page, const QString &pairs, const Notation &notation = {},
               int updates = 1)
{
    const HandCalculation calculation(setupFrom(page), notation, updates);
    std::vector<std::optional<TypedNumber>> given(calculation.steps().size());
    for (const QString &pair : pairs.split(u' '))
        given.at(calculation.find(pair.section(u'=', 0, 0)).value_or(-1)) =
            parseArithmetic(pair.section(u'=', 1));
    QStringList words;
    for (const Diagnosis &found : diagnose(calculation, given)) {
        if (found.verdict)
            words << (found.slip         ? keyword(*found.slip)
                      : found.isTooRough ? "rough"
                                         : keyword(*found.verdict));
    }
    return words.join(u' ');
}

QByteArray randomPage(std::mt19937 &random)
{
    const auto oneOf = [&random](const QByteArrayList &choices) {
        return choices[qsizetype(random() % choices.size())];
    };
    const QByteArray seed = QByteArray::number(qulonglong(random() % 1000));
    const QByteArray bias = oneOf({"true", "true", "false"});
    if (random() % 3 == 0) {
        return "data = {preset = 'blobs', classes = 2, points = 4}\nlayer = [{neurons = 1, bias = "
               + bias + ", activation = " + oneOf({"'sign'", "'step'"})
               + "}]\ntraining = {rate = 0.3, seed = " + seed + ", shuffle = true, "
               + oneOf({"rule = 'perceptron'", "rule = 'hebb'",
                        "rule = 'perceptron', update = 'target'",
                        "rule = 'perceptron', update = 'target', margin = 0.5"})
               + "}";
    }
    const QByteArrayList smooth{"'sigmoid'",         "'tanh'",      "'relu'", "'linear'",
                                "'bipolar-sigmoid'", "'leaky-relu'"};
    const bool isEntropy = random() % 3 == 0;
    QByteArray layers;
    for (auto hidden = random() % 3; hidden > 0; --hidden)
        layers += "{neurons = " + oneOf({"1", "2", "3"}) + ", bias = " + bias
                  + ", frozen = " + oneOf({"'none'", "'none'", "'biases'", "'all'"})
                  + ", activation = " + oneOf(smooth) + "}, ";
    return "data = {inputs = [[0.5, -1], [2, 0.3], [-1, 1]], targets = [[1, 0], [0, 1], [1, "
           "0]]}\nlayer = ["
           + layers + "{neurons = 2, activation = "
           + oneOf(isEntropy ? QByteArrayList{"'sigmoid'", "'softmax'"}
                             : smooth + QByteArrayList{"'softmax'"})
           + "}]\ntraining = {rule = 'backprop', rate = 0.3, seed = " + seed
           + ", batch = " + oneOf({"1", "2", "3"})
           + (isEntropy ? ", loss = 'cross-entropy'" : oneOf({"", ", half = false"}))
           + oneOf({"", ", reduce = 'sum'"})
           + oneOf({"", "", "", ", optimizer = 'adam'", ", optimizer = 'momentum', l2 = 0.1"})
           + "}";
}

} // namespace

class DiagnosisTest : public QObject
{
    Q_OBJECT

private slots:
    void theStepsComeInTheOrderOfWorking()
    {
        const HandCalculation calculation(setupFrom(kTie), {.threshold = true}, 2);
        QStringList lines;
        for (int step = 0; step < std::ssize(calculation.steps()); ++step)
            lines << calculation.nameOf(step) + u'='
                         + QString::number(calculation.rightValues()[step]);
        QCOMPARE(lines.join(u' '),
                 "sum.1.1.1=0 output.1.1.1=-1 error.1.1=0 new-weight.1.1.0.1=-0.2 "
                 "new-weight.1.1.1.1=-0.5 new-weight.1.1.2.1=0.3 "
                 "sum.1.1.2=-0.5 output.1.1.2=-1 error.1.2=2 new-weight.1.1.0.2=-0.7 "
                 "new-weight.1.1.1.2=0.5 new-weight.1.1.2.2=0.8");
        QCOMPARE(calculation.uses(6), (std::vector{3, 4, 5}));
    }

    void theStepsAgreeWithTheCore()
    {
        std::mt19937 random(7);
        for (int draw = 0; draw < 400; ++draw) {
            const QByteArray page = randomPage(random);
            const Setup setup = setupFrom(page);
            const int updates = setup.training.isPlainDescent() ? 1 + draw % 5 : 1;
            const HandCalculation calculation(setup, {}, updates);
            Run run(setup);
            int done = 0;
            for (int index = 0; index < std::ssize(calculation.steps()); ++index) {
                const HandStep &step = calculation.steps()[index];
                const auto [row, update] = calculation.turnOf(index);
                for (; done < update + int(step.kind == StepKind::NewWeight); ++done)
                    run.seek(run.ahead(1));
                const Network &network = run.setup().network;
                const auto [layer, neuron] = step.id.neuron;
                const LayerValues values = forward(network, setup.data->training().inputs)[layer];
                const double own = calculation.rightValues()[index];
                const double cores =
                    step.kind == StepKind::Sum      ? values.sums(row, neuron)
                    : step.kind == StepKind::Output ? values.outputs(row, neuron)
                    : step.kind == StepKind::Delta
                        ? backward(network, setup.training.objective(), setup.data->training(), row)
                              .deltas[layer][neuron]
                    : step.kind == StepKind::NewWeight ? network[step.id]
                                                       : own;
                QVERIFY2(std::abs(own - cores) <= 1e-9 * (1 + std::abs(cores)),
                         page + '\n' + calculation.nameOf(index).toUtf8());
            }
        }
    }

    void eachSlipIsNamed_data()
    {
        QTest::addColumn<QByteArray>("page");
        QTest::addColumn<QString>("found");
        QTest::newRow("sum.1.1=1") << kFork << "no-bias";
        QTest::newRow("output.1.1=0") << kFork << "no-activation";
        QTest::newRow("delta.2.1=-0.5") << kFork << "sign";
        QTest::newRow("delta.1.1=3.5") << kFork << "no-slope";
        QTest::newRow("delta.1.1=0") << kFork << "slope-of-sum";
        QTest::newRow("delta.1.1=0.375") << kFork << "missed-path";
        QTest::newRow("delta.1.1=0.5") << kFork << "missed-path";
        // The new weights are 2.975 and −1.95, which give (1.4875 + 1.95)·0.25.
        QTest::newRow("delta.1.1=0.859") << kFork << "updated-weight";
        QTest::newRow("new-weight.1.1.1=-1.25") << kFork << "no-rate";
        QTest::newRow("new-weight.1.1.1=0.675") << kFork << "sign";
        QTest::newRow("delta.1.1=0.7") << kFork << "wrong";
        QTest::newRow("output.1.1=1") << kTie << "tie";
        QTest::newRow("new-weight.1.1.1=-0.75") << kTie << "needless-update";
        QTest::newRow("new-weight.1.1.1=-1") << kTie << "needless-update";
        // A sum of 1 gives h = 0.7311, and an output's sum of 2.193.
        QTest::newRow("sum.1.1=1 output.1.1=0.731 sum.2.1=2.193 sum.2.2=-1")
            << kFork << "no-bias follows follows right";
        QTest::newRow("sum.1.1=1 delta.2.1=1.193") << kFork << "no-bias follows";
        // A sum of −9 gives h = 0.0001, which is 0.000 to three decimals.
        QTest::newRow("sum.1.1=-9 output.1.1=0") << kFork << "wrong follows";
        QTest::newRow("sum.1.1=1 output.1.1=1") << kFork << "no-bias no-activation";
        QTest::newRow("output.1.1=1 error.1=-2 new-weight.1.1.0=-0.3")
            << kTie << "tie follows follows";
    }

    void eachSlipIsNamed()
    {
        QFETCH(QByteArray, page);
        QTEST(judged(page, QTest::currentDataTag()), "found");
    }

    void aTextbooksRoundedWorkingIsRight()
    {
        QCOMPARE(judged(kHanKamber,
                        "sum.1.1=-0.7 output.1.1=0.332 sum.1.2=0.1 output.1.2=0.525 sum.2.1=-0.105 "
                        "output.2.1=0.474 delta.2.1=0.1311 delta.1.1=-0.0087 delta.1.2=-0.0065 "
                        "new-weight.1.1.0=-0.408 new-weight.1.1.1=0.192 new-weight.1.2.1=-0.306 "
                        "new-weight.2.1.0=0.218 new-weight.2.1.1=-0.261",
                        kTargetFirst),
                 QStringList(14, "right").join(u' '));
        // At two decimals, y − t and the slope are a little off, and δ with them.
        QCOMPARE(judged(kHanKamber, "output.2.1=0.47 delta.2.1=0.47*0.53*0.53", kTargetFirst),
                 "right right");
    }

    void theToleranceIsRelative()
    {
        for (const auto &[pair, found] :
             {std::pair("delta.1.1=-0.005", "wrong"),
              {"delta.1.1=-0.009", "right"},
              {"delta.1.1=-0.01", "rough"},
              {"delta.1.1=0", "wrong"},
              {"delta.1.1=0.0087", "sign"},
              {"output.1.1=0.3", "rough"},
              {"output.1.1=0.33", "right"},
              {"output.1.1=0.34", "wrong"},
              {"new-weight.1.2.0=0.2", "wrong"},
              // Without the rate it would be −0.40872, and with it −0.40785.
              {"new-weight.1.1.0=-0.409", "no-rate"},
              {"new-weight.1.1.0=-0.41", "right"}})
            QCOMPARE(pair + (u' ' + judged(kHanKamber, pair, kTargetFirst)),
                     pair + (u' ' + QString(found)));
    }

    void aCalculationThatIsTooLongIsRefused()
    {
        VERIFY_CONTAINS(
            errorOf([] {
                HandCalculation(
                    setupFrom(
                        "data = {preset = 'circle'}\nlayer = [{neurons = 20, activation = 'tanh'}, "
                        "{neurons = 1, activation = 'tanh'}]\ntraining = {rule = 'backprop'}"),
                    {});
            }),
            "limit of 5");
    }

    void theCommandJudgesTheValuesGiven()
    {
        const Program program;
        const QString lesson = program.write("fork.plab", "format = 2\n[[page]]" + kFork);
        const QJsonArray steps =
            program.run({"check", lesson, "sum.1.1=1", "output.1.1=1/(1+e^-1)"})
                .json()["steps"]
                .toArray();
        QCOMPARE(steps.size(), 6 + 3 + 6 + 6);
        QVERIFY(agrees(steps[0], QJsonObject{{"name", "sum.1.1"},
                                             {"value", 0},
                                             {"verdict", "wrong"},
                                             {"slip", "no-bias"}}));
        QVERIFY(agrees(
            steps[1], QJsonObject{{"value", 0.5}, {"verdict", "follows"}, {"slip", QJsonValue()}}));
        QVERIFY(agrees(
            steps[8],
            QJsonObject{{"name", "delta.1.1"}, {"value", 0.875}, {"verdict", QJsonValue()}}));

        for (const char *pair : {"sum.9.1=1", "sum.1.1", "sum.1.1=x"})
            QCOMPARE(program.run({"check", lesson, pair}).exitCode, 2);
        program.run({"assign", lesson, "-o", "copy.plab"});
        const ProgramResult refused = program.run({"check", "copy.plab"});
        QVERIFY(refused.exitCode == 1 && refused.output.isEmpty());
        VERIFY_CONTAINS(refused.errors, "students’ copy");
    }
};

QTEST_GUILESS_MAIN(DiagnosisTest)
#include "diagnosistest.moc"
