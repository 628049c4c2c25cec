// Files that a released version saved. If a test here fails, mend the program and not the file.
#include "lessons/base/markup.h"
#include "lessons/content/fingerprint.h"
#include "lessons/document/progress.h"
#include "lessons/files/marks/marksheet.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/tasks/assignment.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

#include <filesystem>

using namespace plab;
using namespace plab::testing;

namespace {

const QString kFolder = PLAB_SOURCE_DIR "/tests/fixtures/format-1/";

const QString kSecond = kFolder + "0.2.0/";

Run runOn(const Workbook &workbook, int page)
{
    return runOf(workbook.lesson.pages.at(page), workbook.work.at(page));
}

// The lesson is the built-in one as it was then, so that the course is free to change.
Workbook withOldProgress(const QString &id, const QString &from = kFolder,
                         const QString &student = "Zoë Ng")
{
    // A copy, because Progress renames what it cannot read.
    const QTemporaryDir folder;
    std::filesystem::copy((from + "progress").toStdString(), folder.path().toStdString(),
                          std::filesystem::copy_options::recursive);
    Workbook workbook = loadWorkbook(from + "course/" + id + ".plab");
    workbook.lesson.id = id;
    return Progress(folder.path(), student).restored(workbook);
}

} // namespace

class OldFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void aLessonOpens()
    {
        const Lesson lesson = loadWorkbook(kFolder + "lesson.plab").lesson;
        QCOMPARE(lesson.title, "Week 3: Zoë’s “gates”");
        QVERIFY(lesson.notation.input == "u" && lesson.notation.offset);
        QCOMPARE(lesson.pages.size(), 5);

        const Page &gate = lesson.pages[0];
        QCOMPARE(gate.text, "You have {correct} of 4.\n\n> *z* = *w*₀ + *u*₁ + *u*₂\n");
        QVERIFY(gate.variants.at(0).setup.network.layer(0).atZero == AtZero::High);
        QCOMPARE(gate.variants.at(0).setup.network.rows(0), (Rows{{0.5, 1, 1}}));
        QCOMPARE(gate.variants.at(0).setup.data->training().targets.toRows(),
                 (Rows{{0}, {0}, {0}, {1}}));
        QVERIFY(gate.lockData && gate.lockWeights == (std::vector<WeightId>{{{0, 0}, 1}}));
        QVERIFY(gate.optionsOf(Panel::InputPlane).as<PlaneOptions>().drag);
        QCOMPARE(gate.tasks.at(0).solution.value().weights.at(0), (Rows{{-1.5, 1, 1}}));

        const Setup &tab = lesson.pages[4].variants.at(1).setup;
        QVERIFY(tab.data->rows() == 15 && tab.data->test().rows() == 5);
        QVERIFY(tab.training
                == (Training{.rule = Rule::Backprop,
                             .rate = 0.1,
                             .batch = 5,
                             .shuffle = true,
                             .optimizer = Optimizer::Momentum,
                             .momentum = 0.8,
                             .l1 = 0.001,
                             .seed = 3}));
    }

    // Only with Adam's state intact does the run end where PyTorch's unbroken one does.
    void aRunGoesOn()
    {
        Run run = runOn(loadWorkbook(kFolder + "mid-run.plab"), 0);
        QVERIFY(run.position() == Position{8});
        run.seek({20});
        const QJsonDocument expected =
            QJsonDocument::fromJson(contentsOf(PLAB_SOURCE_DIR "/tests/cases/sandbox-adam.json"));
        for (const WeightId id : run.setup().network.weightIds()) {
            VERIFY_NEAR(run.setup().network[id],
                        expected["weights"][id.neuron.layer][id.neuron.index][id.input].toDouble(),
                        1e-12);
        }
    }

    // The third task's numbers are drawn from the name, so marking must still draw them alike.
    void aHandInGetsItsMarks()
    {
        const Workbook handIn = loadWorkbook(kFolder + "hand-in.plab");
        QCOMPARE(runOn(handIn, 0).setup().network.rows(0), (Rows{{-1.25, 1, 1}}));
        const MarkedHandIn marked =
            markHandIn(loadWorkbook(kFolder + "lesson.plab").lesson, handIn);
        QCOMPARE(marked.student, "Zoë Ng");
        QCOMPARE(marked.notes, QStringList());
        std::vector<std::optional<double>> points(marked.marks.size());
        std::ranges::transform(marked.marks, points.begin(), &Mark::points);
        QVERIFY(points == (std::vector<std::optional<double>>{2, 0, 1, std::nullopt, 0}));
        QCOMPARE(marked.marks[3].text, "One line cannot split a diagonal.");
    }

    void progressIsFound()
    {
        QCOMPARE(Progress::students(kFolder + "progress"), QStringList{"Zoë Ng"});
        QCOMPARE(withOldProgress("deeper").work[0].answer(0).hints, 1);
        const Workbook workbook = withOldProgress("xor-fails");
        QVERIFY(workbook.work[0].answer(0).solved);
        QCOMPARE(workbook.work[0].answer(0).choices, std::vector{2});
        // Six rows of XOR, by hand. The cycle shows only if the weights seen are still recognised.
        Run run = runOn(workbook, 3);
        QVERIFY(run.position() == (Position{1, 2}));
        QCOMPARE(run.setup().network.rows(0), (Rows{{1, -1, 1}}));
        run.seek({2});
        QVERIFY(run.verdict() == (Verdict{Verdict::Kind::Cycle, {2}, 1}));
    }

    void progressOfTheSecondVersionIsFound()
    {
        const Workbook mended = withOldProgress("two-layer", kSecond, "Ada");
        QVERIFY(mended.work[4].answer(0).solved);
        QCOMPARE(runOn(mended, 4).setup().network.rows(1), (Rows{{1, 1, -1}}));
        const Workbook drawn = withOldProgress("backprop", kSecond, "Ada");
        const Page &page = drawn.lesson.pages[3];
        QVERIFY(drawn.work[3].answer(0).solved);
        QCOMPARE(runOn(drawn, 3).setup().network.rows(0), (Rows{{0.5, 1}}));
        QVERIFY(questionOf(page, drawn.work[3], 0) == runOn(drawn, 3).setup());
    }

    // Also once key and hand-ins have been saved again, in today's format.
    void marksOfTheSecondVersionStay()
    {
        const Program program;
        QVERIFY(QDir(program.path({})).mkdir("hand-ins"));
        for (const bool isSavedAgain : {false, true}) {
            for (const char *name :
                 {"key.plab", "hand-ins/ada.plab", "hand-ins/bob.plab", "hand-ins/cy.plab"})
                program.write(name, isSavedAgain ? workbookText(loadWorkbook(kSecond + name))
                                                 : contentsOf(kSecond + name));
            QByteArray expected = contentsOf(kSecond + "marks.csv");
            expected.replace("Ada,7,7,,", "Ada,7,7,\"page-3: the run took more than 3 epochs; this "
                                          "key gives the points all the same.\",");
            expected.replace("Bob,0,7,,", "Bob,0,7,page-2: an answer is not a number.,");
            QCOMPARE(program.run({"grade", "key.plab", "hand-ins"}).output, expected);
        }
    }

    void anOldHandInKeepsOnlyTheTicksThatCount()
    {
        const Workbook ada = loadWorkbook(kSecond + "hand-ins/ada.plab");
        QVERIFY(ada.work[0].answer(0).solved && ada.work[1].answer(0).solved);
        QCOMPARE(runOn(ada, 1).setup().network.rows(0), (Rows{{0.75, 2, 1}}));
        QCOMPARE(markup::toPlain(ada.lesson.pages[0].text),
                 "A gate costs $5, or $7 with a bias. So far {correct} rows are right.");
        const Workbook bob = loadWorkbook(kSecond + "hand-ins/bob.plab");
        QVERIFY(!bob.work[0].answer(0).solved && !bob.work[1].answer(0).solved);
        QCOMPARE(bob.work[1].answer(0).entries.at(1), "1/(1+e^-3.5)");
    }

    void anOldStudentsCopyIsMarkedWithNoNote()
    {
        Workbook handIn = withStudent(loadWorkbook(kSecond + "students.plab"), "Di");
        handIn.work[1].answers[0].entries = {"3.5", "0.97"};
        const MarkedHandIn marked = markHandIn(loadWorkbook(kSecond + "key.plab").lesson, handIn);
        QCOMPARE(marked.notes, QStringList());
        QCOMPARE(marked.score, 1.0);
    }

    // It has an L1 penalty, which must go on as it did and not set weights to zero.
    void anOldSandboxTrainsOnAlike()
    {
        Run run = runOn(loadWorkbook(kSecond + "sandbox.plab"), 0);
        run.seek({25});
        const QJsonDocument expected =
            QJsonDocument::fromJson(contentsOf(kSecond + "sandbox-after-20-more.json"));
        for (const WeightId id : run.setup().network.weightIds())
            VERIFY_NEAR(run.setup().network[id],
                        expected["weights"][id.neuron.layer][id.neuron.index][id.input].toDouble(),
                        1e-12);
    }

    // Another fingerprint for an unchanged page would lose every student's progress on it.
    void fingerprintsStay()
    {
        QStringList fingerprints;
        const Workbook workbook = loadWorkbook(kFolder + "lesson.plab");
        for (const Page &page : workbook.lesson.pages)
            fingerprints << fingerprint(page);
        QCOMPARE(fingerprints.join(u' '),
                 "d0046a08a86c 4ceb6c73cb45 2e4f559e8864 7172137e8d63 5ddd82d1ff52");
    }
};

QTEST_GUILESS_MAIN(OldFilesTest)
#include "oldfilestest.moc"
