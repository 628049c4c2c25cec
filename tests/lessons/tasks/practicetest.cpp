#include "lessons/content/fingerprint.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/tasks/assignment.h"
#include "lessons/tasks/diagnosis.h"
#include "lessons/tasks/marking/marking.h"
#include "lessons/tasks/practice/freshnumbers.h"
#include "lessons/tasks/practice/problem.h"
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
        QTest::newRow("perceptron")
            << "needless-update no-activation no-bias no-rate old-weight sign tie";
        QTest::newRow("forward") << "no-activation no-bias sign";
        QTest::newRow("backprop")
            << "extra-slope missed-path no-activation no-bias no-rate no-slope sign "
               "slope-of-sum updated-weight";
    }

    void everySlipIsToldFromTheRightAnswer()
    {
        const Topic topic = fromKeyword<Topic>(QTest::currentDataTag()).value_or(Topic());
        std::set<QString> met;
        for (int seed = 0; seed < 1000; ++seed) {
            const Page page = drawProblem({topic, 1 + seed % int(rowOf(topic).forms.size())}, seed);
            const HandCalculation calculation(page.variants[0].setup, {},
                                              page.tasks[0].as<CalculationTask>()->updates);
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

    void everySlipWithALineIsNamed()
    {
        for (int seed = 0; seed < 1000; ++seed) {
            const Page page = drawProblem({Topic::Line}, seed);
            const std::vector<double> w = page.variants[0].setup.network.rows(0)[0];
            const auto judged = [&page](int task, const std::vector<double> &marks) {
                return checkTask({page, task},
                                 {.answers = {{task, {.marks = marks, .submitted = true}}}});
            };
            const double across = -w[0] / w[1];
            const double up = -w[0] / w[2];
            QVERIFY(judged(0, {across, 0, 0, up}).status == Outcome::Status::Solved);
            QVERIFY(judged(0, {across + 1, 0, 0, up}).status == Outcome::Status::Wrong);
            VERIFY_CONTAINS(judged(0, {-across, 0, 0, -up}).feedback, "wrong side of the origin");
            VERIFY_CONTAINS(judged(0, {0, 0, -across, up}).feedback, "bias is missing");
            VERIFY_CONTAINS(judged(0, {up, 0, 0, across}).feedback, "changed places");
            QCOMPARE(judged(1, {0, 0}).status == Outcome::Status::Solved, w[0] > 0);
        }
    }

    void anUpdateIsRarelyNeedlessAndNeverInAnAssignment()
    {
        Page page = pageFrom("data = {inputs = [[1, 2]], targets = [[1]]}\n"
                             "layer = [{activation = 'step', weights = [[-1, -0.5, 0.5]]}]\n"
                             "training = {rule = 'perceptron', rate = 0.5}\n"
                             "task = {kind = 'predict-step', fresh = true, personal = true}")
                        .lesson.pages[0];
        const auto rests = [](const Setup &setup) {
            const std::vector<double> w = setup.network.rows(0)[0];
            const std::vector<double> x = setup.data->training().inputs.row(0);
            return w[0] + w[1] * x[0] + w[2] * x[1] >= 0;
        };
        Work work;
        int resting = 0;
        for (int draw = 0; draw < 300; ++draw) {
            work = withFreshExercise(page, work);
            resting += int(rests(questionOf(page, work, 0)));
            QVERIFY(!rests(personalised(page, QString::number(draw)).variants[0].setup));
        }
        QVERIFY2(resting > 15 && resting < 60, QByteArray::number(resting));
    }

    void aTopicsPageGivesEachStudentAProblemOfTheirOwn()
    {
        for (const Topic topic : allOf<Topic>()) {
            Lesson key{.pages = {drawProblem({topic, 2}, 1)}};
            key.pages[0].tasks[0].personal = true;
            const Workbook copy = parseWorkbook(workbookText(forStudents(key)), "copy");
            Workbook ada = withStudent(copy, "Ada");
            Workbook bob = withStudent(copy, "Bob");
            QVERIFY(!ada.lesson.pages[0].tasks[0].solution);
            bob.work[0] = ada.work[0] = withSolutions(personalised(key.pages[0], "Ada"), {});
            QCOMPARE(markHandIn(key, ada).score, 1.0);
            QCOMPARE(markHandIn(key, ada).notes, QStringList());
            QVERIFY2(markHandIn(key, bob).score < 0.6, rowOf(topic).keyword);
        }
    }

    // Marking draws a student's numbers again, so other draws would fail every earlier hand-in.
    void drawsStay()
    {
        const Page own = pageFrom("data = {inputs = [[1, 2]], targets = [[1]]}\n"
                                  "layer = [{activation = 'sigmoid', weights = [[-1, 1, 2]]}]\n"
                                  "training = {rule = 'backprop'}\n"
                                  "task = {kind = 'calculation', personal = true}")
                             .lesson.pages[0];
        Page all = personalised(own, "Ada");
        for (const Topic topic : allOf<Topic>()) {
            for (int form = 1; form <= rowOf(topic).forms.size(); ++form)
                all.variants.push_back(
                    personalised({.tasks = own.tasks, .problem = {{topic, form}}}, "Ada")
                        .variants.at(0));
        }
        QCOMPARE(fingerprint(all), "8d38dfa54be1");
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
                QVERIFY(checkTask({page}, {}).status != Outcome::Status::Solved);
                QVERIFY(checkTask({page}, withSolution({page}, {})).status
                        == Outcome::Status::Solved);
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
