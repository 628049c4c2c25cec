#include "lessons/files/plab/lessonfile.h"
#include "lessons/tasks/diagnosis.h"
#include "lessons/tasks/practice/topic.h"
#include "lessons/tasks/taskcheck.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"

#include <QTest>

#include <set>

using namespace plab;
using namespace plab::testing;

namespace {

// As a student would write it.
TypedNumber toThreeDecimals(double value)
{
    return {std::round(1000 * value) / 1000, 3};
}

} // namespace

class PracticeTest : public QObject
{
    Q_OBJECT

private slots:
    void everySlipIsToldFromTheRightAnswer_data()
    {
        QTest::addColumn<QString>("slips");
        QTest::newRow("neuron") << "no-activation no-bias sign tie";
        QTest::newRow("perceptron") << "needless-update no-activation no-bias no-rate sign tie";
        QTest::newRow("forward") << "no-activation no-bias sign";
        QTest::newRow("backprop") << "missed-path no-activation no-bias no-rate no-slope sign "
                                     "slope-of-sum updated-weight";
    }

    void everySlipIsToldFromTheRightAnswer()
    {
        const Topic topic = fromKeyword<Topic>(QTest::currentDataTag()).value_or(Topic());
        std::set<QString> met;
        for (int seed = 0; seed < 1000; ++seed) {
            const Page page = drawProblem(topic, seed % rowOf(topic).levels, seed);
            const HandCalculation calculation(page.variants[0].setup, {},
                                              page.task->as<CalculationTask>()->updates);
            std::vector<std::optional<TypedNumber>> given;
            for (int step = 0; step < std::ssize(calculation.steps()); ++step) {
                const QByteArray place =
                    QString("seed %1, %2").arg(seed).arg(calculation.nameOf(step)).toUtf8();
                given.emplace_back();
                for (const auto &[slip, value] :
                     calculation.slips(step, calculation.rightValues())) {
                    given.back() = toThreeDecimals(value);
                    QVERIFY2(diagnose(calculation, given).back().slip == slip,
                             place + ' ' + rowOf(slip).keyword);
                    met.insert(keyword(slip));
                }
                given.back() = toThreeDecimals(calculation.rightValues()[step]);
                QVERIFY2(diagnose(calculation, given).back().verdict == StepVerdict::Right, place);
                given.back().reset();
            }
        }
        QTEST(QStringList(met.begin(), met.end()).join(u' '), "slips");
    }

    void aLinesAnswersLieOnIt()
    {
        for (int seed = 0; seed < 1000; ++seed) {
            const Page page = drawProblem(Topic::Line, seed % 2, seed);
            const std::vector<double> w = page.variants[0].setup.network.rows(0)[0];
            const std::vector<BlankKey> keys = blankKeys(page, {});
            if (seed % 2 == 0)
                QVERIFY(w[0] + w[1] * keys[0].value == 0 && w[0] + w[2] * keys[1].value == 0);
            else
                QVERIFY(keys[0].value == w[0] && keys[1].value == w[2]);
            QVERIFY(keys[0].value != 0 && keys[1].value != 0);
        }
    }

    void theCommandWritesSetsThatCanBeSolved()
    {
        const Program program;
        for (const QString &topic : keywordsOf<Topic>()) {
            QCOMPARE(program.run({"practice", topic, "--count", "10", "-o", "set.plab"}).exitCode,
                     0);
            const Lesson lesson = loadWorkbook(program.path("set.plab")).lesson;
            QCOMPARE(lesson.pages.size(), 10);
            for (const Page &page : lesson.pages) {
                QVERIFY(checkTask(page, {}).status != Outcome::Status::Solved);
                QVERIFY(checkTask(page, withSolution(page, {})).status == Outcome::Status::Solved);
            }
            program.run({"practice", topic, "--count", "10", "--seed", "1", "-o", "same.plab"});
            program.run({"practice", topic, "--count", "10", "--seed", "2", "-o", "other.plab"});
            QCOMPARE(contentsOf(program.path("same.plab")), contentsOf(program.path("set.plab")));
            QVERIFY(contentsOf(program.path("other.plab")) != contentsOf(program.path("set.plab")));
        }
        VERIFY_CONTAINS(program.run({"practice", "xor", "-o", "set.plab"}).errors, "two-layer");
    }
};

QTEST_GUILESS_MAIN(PracticeTest)
#include "practicetest.moc"
