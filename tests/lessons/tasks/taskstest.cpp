#include "lessons/base/markup.h"
#include "lessons/content/setupedits.h"
#include "lessons/explain/arithmetic.h"
#include "lessons/files/course.h"
#include "lessons/tasks/practice/freshnumbers.h"
#include "lessons/tasks/taskcheck.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/homework.h"

using namespace plab;
using namespace plab::testing;

namespace {

const Page &pageOf(const char *lesson, int number)
{
    return course::lesson(lesson).lesson.pages.at(number - 1);
}

Outcome entering(const Page &page, const std::vector<QString> &entries, Work work = {})
{
    work.answers[0].entries = entries;
    work.answers[0].submitted = true;
    return checkTask({page}, work);
}

Outcome running(const Page &page, const Setup &setup, std::int64_t epochs = 0)
{
    Run run(setup);
    run.seek({epochs});
    Work work;
    work.setRun(run);
    return checkTask({page}, work);
}

QString written(const WrittenLine &written)
{
    return markup::toPlain(written.name + " = " + written.symbols + u' ' + written.evaluation())
        .remove(u'\u202f');
}

} // namespace

class TasksTest : public QObject
{
    Q_OBJECT

private slots:
    // The expected messages group their digits, which the C locale of a newer Qt does not.
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void slipsAreExplained()
    {
        VERIFY_CONTAINS(entering(pageOf("neuron", 1), {"2", "1"}).feedback, "The bias is missing");
        VERIFY_CONTAINS(entering(pageOf("neuron", 1), {"-1/2", "−0,5"}).feedback,
                        "That is the sum");
        VERIFY_CONTAINS(entering(pageOf("neuron", 1), {"half", "0"}).feedback,
                        "“half” is not a number");
        VERIFY_CONTAINS(entering(pageOf("xor-fails", 3), {"-1", "1", "-1"}).feedback,
                        "Check the signs");
        VERIFY_CONTAINS(entering(pageOf("xor-fails", 3), {"2", "-2", "2"}).feedback,
                        "the rate is missing");
        QCOMPARE(entering(pageOf("xor-fails", 3), {"1", "-1", "1"}).status,
                 Outcome::Status::Solved);
    }

    void anyRightWeightsPassButChangedDataDoesNot()
    {
        const Page page = frozenLesson("two-layer").lesson.pages[6];
        Setup setup = page.variants[0].setup;
        setup.network.setRows(0, {{-0.5, 1, -1}, {0.5, 1, -1}});
        setup.network.setRows(1, {{-0.5, -1, 1}});
        QCOMPARE(running(page, setup).status, Outcome::Status::Solved);
        setup = page.variants[0].setup;
        const Matrix &inputs = setup.data->training().inputs;
        VERIFY_CONTAINS(
            running(page, withRows(setup, {inputs, predict(setup.network, inputs)})).feedback,
            "data has been changed");
    }

    void budgetsAreKept()
    {
        const Page &page = pageOf("approximation", 3);
        const Setup &setup = page.variants[0].setup;
        QCOMPARE(running(page, withHiddenNeurons(setup, 4), 2000).status, Outcome::Status::Solved);
        VERIFY_CONTAINS(running(page, withHiddenNeurons(setup, 5), 2000).feedback,
                        "more than 4 hidden");
        VERIFY_CONTAINS(running(page, withHiddenNeurons(setup, 4), 2001).feedback,
                        "more than 2,000 epochs");
    }

    void aCurveThatIsToBeDrawnMustBeTheStudentsOwn()
    {
        const Page page =
            pageFrom("panel.fit.draw = true\ndata = {inputs = [[0], [1]], targets = [[0], [2]]}\n"
                     "layer = [{activation = 'linear', weights = [[0, 2]]}]\n"
                     "task = {kind = 'reach-loss', loss = 0.1, own_curve = true}")
                .lesson.pages[0];
        const auto fitting = [&page](double left, double right) {
            Setup setup = withRows(page.variants[0].setup, {Matrix::fromRows({{0}, {1}}),
                                                            Matrix::fromRows({{left}, {right}})});
            setup.network.setRows(0, {{left, right - left}});
            return running(page, setup).status == Outcome::Status::Solved;
        };
        QVERIFY(!fitting(0, 2) && !fitting(1, 1) && fitting(1, 0));
    }

    void freshNumbersHaveTheirOwnKey()
    {
        const Page page = pageFrom(homework::kPass).lesson.pages[0];
        Work work;
        QSet<double> outputs;
        for (int draw = 0; draw < 10; ++draw) {
            work = withFreshExercise(page, work);
            const Setup setup = runOf(page, work).setup();
            const std::span<const double> w = setup.network.weights();
            const std::vector<double> x = setup.data->training().inputs.row(0);
            const double z1 = w[0] + w[1] * x[0] + w[2] * x[1];
            const double z2 = w[3] + w[4] * x[0] + w[5] * x[1];
            const double y = w[6] + w[7] * std::max(0.0, z1) + w[8] * std::max(0.0, z2);
            std::vector<QString> entries;
            for (const double value : {z1, std::max(0.0, z1), z2, std::max(0.0, z2), y})
                entries.push_back(QString::number(value));
            QCOMPARE(entering(page, entries, work).status, Outcome::Status::Solved);
            outputs << y;
        }
        QVERIFY(outputs.size() > 5);
    }

    // Every sum of this network is 0, so every output is ½.
    void backpropagationIsWrittenOut()
    {
        const Snapshot snapshot(Run(frozenLesson("backprop").lesson.pages[5].variants[0].setup), {},
                                Pace::Update);
        const Readout readout{snapshot, {5, QLocale::c()}};
        const RowArithmetic row(readout, snapshot.network(), 0);
        const WeightId weight{{0, 1}, 2};
        QCOMPARE(written(row.line({StepKind::Sum, 0, {{0, 0}}})),
                 "z₁ = b₁ + w₁₁·x₁ + w₁₂·x₂ = 0 + 1 × 1 + (−0.5) × 2 = 0");
        QCOMPARE(written(row.line({StepKind::Output, 0, {{0, 0}}})), "h₁ = σ(z₁) = σ(0) = 0.5");
        QCOMPARE(written(row.line({StepKind::Delta, 0, {{1, 0}}})),
                 "δ = (y − t)·y·(1 − y) = (0.5 − 1) × 0.5 × (1 − 0.5) = −0.125");
        QCOMPARE(written(row.line({StepKind::Delta, 0, {{0, 1}}})),
                 "δ₂ = δ·v₂·h₂·(1 − h₂) = (−0.125) × (−1) × 0.5 × (1 − 0.5) = 0.03125");
        QCOMPARE(written(row.line({StepKind::Slope, 0, weight})),
                 "∂L/∂w₂₂ = δ₂·x₂ = 0.03125 × 2 = 0.0625");
        QCOMPARE(written(row.update(weight, {}).back()),
                 "new w₂₂ = w₂₂ − rate·∂L/∂w₂₂ = 0.25 − 1 × 0.0625 = 0.1875");
        QCOMPARE(row.nudge(weight).result, "≈ 0.06250");
    }
};

QTEST_GUILESS_MAIN(TasksTest)
#include "taskstest.moc"
