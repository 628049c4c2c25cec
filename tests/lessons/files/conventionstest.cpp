// Checks that words, arithmetic, answer keys and exports follow a page's conventions.
#include "lessons/base/markup.h"
#include "lessons/explain/calculation.h"
#include "lessons/explain/formula.h"
#include "lessons/explain/narration.h"
#include "lessons/explain/quantities.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/files/textexport.h"
#include "lessons/tasks/taskcheck.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

using namespace plab;
using namespace plab::testing;

namespace {

const Notation kThreshold{.threshold = true};
const Notation kAdding{.error = ErrorSign::TargetMinusOutput};

Setup textbookCase(const QString &name)
{
    return runOf(loadWorkbook(PLAB_SOURCE_DIR "/tests/cases/" + name + ".plab").lesson.pages[0], {})
        .setup();
}

// The sum is 0.3, which is below the threshold of 0.5, so the first row is a mistake.
Setup smallPerceptron()
{
    return makeSetup({{1, 1}, {0, 0}}, {{1}, {0}}, Activation::Step, {{{-0.5, 0.2, 0.1}}},
                     {.rule = Rule::Perceptron, .rate = 0.1});
}

QJsonArray toJson(const Matrix &matrix)
{
    QJsonArray rows;
    for (const std::vector<double> &row : matrix.toRows())
        rows.append(QJsonArray::fromVariantList({row.begin(), row.end()}));
    return rows;
}

QString plain(const QString &text)
{
    return markup::toPlain(text).replace(u'\u202f', u' ');
}

Snapshot afterSteps(const Setup &setup, int steps, const View &view = {})
{
    Run run(setup);
    run.seek(run.ahead(steps));
    return {run, view, Pace::Update};
}

QString narration(const Setup &setup, int steps, const Notation &notation = {})
{
    const Snapshot snapshot = afterSteps(setup, steps);
    return plain(narrate({snapshot, {3, QLocale::c()}, {}, notation}).text());
}

QStringList formulas(const Setup &setup, const Notation &notation = {})
{
    return plain(formulasOf(setup, notation).join(u'\n')).split(u'\n');
}

// Each line that has numbers, as a Python test of whether they give its result.
QStringList pythonChecks(const Snapshot &snapshot, const Notation &notation)
{
    QStringList checks;
    for (const CalculationStep &step :
         calculationSteps({snapshot, {12, QLocale::c()}, {}, notation}, {})) {
        if (step.written.numbers.isEmpty()
            || step.written.numbers.contains(QRegularExpression("[a-zσ…]")))
            continue;
        QString line = QString("assert abs(%1 - (%2)) < 1e-8")
                           .arg(step.written.numbers, step.written.result.mid(2));
        checks << line.replace(u'−', u'-')
                      .replace(u'·', u'*')
                      .replace("½(", "0.5*(")
                      .replace("½", "0.5")
                      .replace("²", "**2");
    }
    return checks;
}

} // namespace

class ConventionsTest : public QObject
{
    Q_OBJECT

    Program m_program;

    ProgramResult python(const QString &code) const
    {
        return m_program.run({m_program.write("script.py", code.toUtf8())}, PLAB_PYTHON);
    }

private slots:
    void theSumIsComparedWithTheThreshold()
    {
        QCOMPARE(narration(smallPerceptron(), 1, kThreshold),
                 "Epoch 1, row 1: wrong. Guess: ∑ w·x = 0.2 × 1 + 0.1 × 1 = 0.3, which is below θ "
                 "= 0.5, so y = 0. The target is 1. Update: (0.5, 0.2, 0.1) + 0.1 × 1 × (−1, 1, 1) "
                 "= (0.4, 0.3, 0.2)");
    }

    void aRowWithinTheMarginIsAMistake()
    {
        VERIFY_CONTAINS(narration(textbookCase("li-hang"), 1),
                        "But the sum does not clear the margin, which counts as a mistake. (0, 0, "
                        "0) + 1 × 1 × (1, 3, 3) = (1, 3, 3)");
    }

    void aMissingBiasIsNeverMentioned()
    {
        const QString text = narration(textbookCase("through-the-origin"), 1);
        VERIFY_CONTAINS(text, "z = 0 × (−1) + 0 × (−1) = 0");
        VERIFY_CONTAINS(text, "(0, 0) + 1 × 1 × (−1, −1) = (−1, −1)");
        const Snapshot start = afterSteps(textbookCase("through-the-origin"), 0);
        QCOMPARE(quantity("parameters", start), 2.0);
        QCOMPARE(quantity("weight.1.1.0", start), std::nullopt);
        // The longest row is (−1, 10), with no 1 in front.
        VERIFY_NEAR(quantity("radius", start).value_or(0), std::sqrt(101.0), 1e-12);
    }

    void aFrozenBiasGetsNoInputInTheUpdate()
    {
        Setup setup = smallPerceptron();
        setup.network = Network(2, {{1, Activation::Step, AtZero::High, Frozen::Biases}});
        setup.network.setRows(0, {{-0.5, 0.2, 0.1}});
        VERIFY_CONTAINS(narration(setup, 1), "0.1 × 1 × (0, 1, 1) = (−0.5, 0.3, 0.2)");
    }

    void theHebbRuleLearnsFromARightRowToo()
    {
        VERIFY_CONTAINS(narration(textbookCase("hebb"), 4),
                        "(−3, 1, 1) + 1 × 1 × (1, 1, 1) = (−2, 2, 2)");
    }

    void deltasHaveTheSignThatHanAndKamberPrint()
    {
        const Snapshot start = afterSteps(textbookCase("han-kamber"), 0);
        const Readout readout{start, {4, QLocale::c()}, {}, kAdding};
        QCOMPARE(withPlaceholdersFilled("{delta.1.1} {delta.1.2} {delta.2.1}", readout),
                 "−0.0087 −0.0065 0.1312");
        // A slope is the same in every book.
        QCOMPARE(withPlaceholdersFilled("{slope.2.1.0}", readout), "−0.1312");
    }

    void theRuleIsShownAsAFormula()
    {
        QCOMPARE(formulas(smallPerceptron(), kThreshold),
                 (QStringList{"z = ∑ w·x − θ", "y = 1 if ∑ w·x ≥ θ, otherwise 0",
                              "w ← w + rate·(t − y)·x", "θ ← θ − rate·(t − y)"}));
        QCOMPARE(formulas(textbookCase("through-the-origin")),
                 (QStringList{"z = ∑ w·x", "y = 1 if z ≥ 0, otherwise −1",
                              "If t·z ≤ 0:", "w ← w + rate·t·x"}));
        QCOMPARE(formulas(textbookCase("hagan"), kAdding),
                 (QStringList{"z = b + ∑ w·x", "y = z", "L = (t − y)², mean over the rows",
                              "δ = 2·(t − y)", "w ← w + rate·δ·x", "b ← b + rate·δ"}));
    }

    // Python works out each line's numbers, and must arrive at the line's result.
    void everyLineOfArithmeticAddsUp()
    {
        QStringList checks;
        for (const QString name :
             {"bipolar", "hagan", "han-kamber", "hebb", "li-hang", "summed-xor",
              "through-the-origin", "undecided-band", "perceptron-and", "sandbox-adam"}) {
            Setup setup = textbookCase(name);
            setup.training.optimizer = Optimizer::Sgd;
            for (const Notation &notation :
                 {Notation(), kThreshold, kAdding, {.threshold = true, .error = kAdding.error}}) {
                for (const int steps : {1, 2, 3})
                    checks << pythonChecks(afterSteps(setup, steps), notation);
                for (const WeightId id : setup.network.weightIds())
                    checks << pythonChecks(afterSteps(setup, 0, {.weight = id}), notation);
            }
        }
        QVERIFY(checks.size() > 1000);
        const ProgramResult result = python(checks.join(u'\n'));
        QVERIFY2(result.exitCode == 0, qUtf8Printable(result.errors));
    }

    // With y = 0, the slopes (y − t)·x of the two rows are −1·1 and −3·2.
    void aBatchNamesItsRowsAndShowsTheirSlopes()
    {
        const Snapshot start =
            afterSteps(makeSetup({{1}, {2}, {5}}, {{1}, {3}, {0}}, Activation::Linear, {{{0, 0}}},
                                 {.rule = Rule::Backprop, .batch = 2}),
                       0);
        const Readout readout{start, {3, QLocale::c()}};
        const std::vector<WrittenLine> lines =
            RowArithmetic(readout, start.network(), 2).update({{0, 0}, 1}, {});
        QCOMPARE(lines.front().symbols, "mean over rows 1, 2");
        QCOMPARE(plain(lines.front().evaluation()), "= ((−1) + (−6))/2 = −3.5");
        QCOMPARE(plain(lines.back().evaluation()), "= 0 − 0.1 × (−3.5) = 0.35");
    }

    void theSlopeOfTanhKeepsItsSquare()
    {
        const Snapshot start =
            afterSteps(makeSetup({{1}}, {{1}}, Activation::Tanh, {{{0, 0.5}}}), 0);
        const Readout readout{start, {3, QLocale::c()}};
        const WrittenLine delta =
            RowArithmetic(readout, start.network(), 0).line({StepKind::Delta, 0, {{0, 0}}});
        QCOMPARE(plain(delta.symbols), "(y − t)·(1 − y²)");
        QCOMPARE(plain(delta.inNumbers()), "δ = (0.462 − 1) × (1 − 0.462²) ≈ −0.423");
    }

    void answerKeysAskForTheThreshold()
    {
        Page page = pageFrom("data = {inputs = [[1]], targets = [[1]]}\n"
                             "layer = [{activation = 'step', neurons = 1}]\n"
                             "training = {rule = 'perceptron'}\ntask = {kind = 'predict-step'}")
                        .lesson.pages[0];
        page.variants[0].setup = smallPerceptron();
        page.notation = kThreshold;
        const auto statusOf = [&page](const QString &first) {
            return checkTask(
                       {page},
                       {.answers = {{0, {.entries = {first, "0.3", "0.2"}, .submitted = true}}}})
                .status;
        };
        QCOMPARE(statusOf("0.4"), Outcome::Status::Solved);
        QCOMPARE(statusOf("-0.4"), Outcome::Status::Wrong);
    }

    void theWeightsCsvHoldsTheThreshold()
    {
        VERIFY_CONTAINS(exportedText(TextExport::Weights, Run(smallPerceptron()), kThreshold),
                        "1,1,0,threshold,0.5\r\n");
    }

    void theNumpyFunctionGivesTheSameOutputs_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"bipolar", "hagan", "li-hang", "through-the-origin"})
            QTest::newRow(name) << name;
    }

    void theNumpyFunctionGivesTheSameOutputs()
    {
        QFETCH(QString, name);
        const QJsonDocument expected =
            QJsonDocument::fromJson(contentsOf(PLAB_SOURCE_DIR "/tests/cases/" + name + ".json"));
        Run run(textbookCase(name));
        run.seek({expected["epochs"].toInt()});
        const Samples &samples = run.setup().data->training();
        const QByteArray rows =
            QJsonDocument(toJson(samples.inputs)).toJson(QJsonDocument::Compact);
        const ProgramResult result = python(exportedText(TextExport::Numpy, run, kThreshold)
                                            + "print(predict(" + rows + ").tolist())");
        // The perceptron's cases list no outputs. They end with every row right.
        const QJsonValue outputs =
            expected["outputs"].isArray() ? expected["outputs"] : toJson(samples.targets);
        QVERIFY2(agrees(result.json().array(), outputs), result.output + result.errors.toUtf8());
    }

    void aMarginNeedsTheFormByTheTarget()
    {
        VERIFY_CONTAINS(errorOf([] {
                            pageFrom("data = {inputs = [[1]], targets = [[1]]}\n"
                                     "layer = [{activation = 'step', neurons = 1}]\n"
                                     "training = {rule = 'perceptron', margin = 0.2}");
                        }),
                        "A margin needs update");
    }

    void noSubnormalNumberIsWritten()
    {
        Workbook workbook = pageFrom("data = {inputs = [[1]], targets = [[1]]}\n"
                                     "layer = [{activation = 'linear', neurons = 1}]");
        workbook.lesson.pages[0].variants[0].setup.network.setRows(0, {{2.5e-323, 3e-308}});
        VERIFY_CONTAINS(workbookText(workbook), "weights = [[0, 3e-308]]");
    }
};

QTEST_GUILESS_MAIN(ConventionsTest)
#include "conventionstest.moc"
