#include "lessons/files/plab/lessonfile.h"
#include "core/data/random.h"
#include "lessons/content/fingerprint.h"
#include "lessons/content/setupedits.h"
#include "lessons/explain/snapshot.h"
#include "lessons/files/course.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"

#include <csignal>
#include <sys/resource.h>

using namespace plab;
using namespace plab::testing;

namespace {

const QByteArray kData = "[page.data]\ninputs = [[0, 0], [1, 1]]\ntargets = [[0], [1]]\n";
const QByteArray kStep = "[[page.layer]]\nactivation = \"step\"\nweights = [[0, 0, 0]]\n";

Workbook reopened(const Workbook &workbook)
{
    return parseWorkbook(workbookText(workbook), "saved.plab");
}

} // namespace

class LessonFileTest : public QObject
{
    Q_OBJECT

private slots:
    // The expected messages group their digits, which the C locale of a newer Qt does not.
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void faultsNameTheirPlace_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QByteArray &keys, const QString &message) {
            QTest::newRow(name) << keys << message;
        };
        row("typo", "titel = 'x'", "test.plab, line 3, key page.titel: The key “titel” is unknown");
        row("not TOML", "title = oops", "line 3: “title = oops” is not valid TOML");
        row("wrong type", "title = 3",
            "line 3, key page.title: Expected text in quotes, but found “3”");
        row("keyword", kData + "[[page.layer]]\nactivation = 'sigmod'",
            "line 7, key page.layer.activation: Expected one of step");
        row("nan", "[page.data]\ninputs = [[nan]]",
            "line 4, key page.data.inputs: Expected a finite number, but found “nan”");
        row("ragged", "[page.data]\ninputs = [[0, 0],\n[1]]\ntargets = [[0], [1]]",
            "line 5, key page.data.inputs: Row 2 has 1 numbers");
        row("no bias", kData + "[[page.layer]]\nactivation = 'step'\nweights = [[1, 1]]",
            "line 8, key page.layer.weights: Row 1 has 2 numbers, but needs 3");
        row("limiter", kData + kStep + "[page.training]\nrule = 'backprop'",
            "a hard limiter has no slope");
        row("no rule", kData + kStep + "[page.training]\nrate = 1",
            "line 9, key page.training: The key “rule” is missing");
        row("negative rate", kData + kStep + "[page.training]\nrule = 'perceptron'\nrate = -1",
            "found “-1”");
        row("duplicate id", "id = 'a'\n[[page]]\nid = 'a'",
            "line 5, key page.id: An earlier page has the id “a” too");
        row("panel", "panels = ['hidden-plane']\n" + kData + kStep,
            "needs a hidden layer of two neurons");
        row("option", kData + "[page.panel.weights]\ndrag = true", "The key “drag” is unknown");
        row("quantity",
            kData + "[page.task]\nkind = 'number'\n[[page.task.blank]]\nquantity = 'los'",
            "no quantity “los”");
        row("options in a number task",
            "[page.task]\nkind = 'number'\nblank = [{answer = 1}]\noption = [{text = 'a'}]",
            "line 6, key page.task.option: This kind of task takes no “option”.");
        row("blanks in a choice",
            "[page.task]\nkind = 'choice'\noption = [{text = 'a', correct = true}, {text = 'b'}]\n"
            "[[page.task.blank]]\nanswer = 1",
            "line 6, key page.task.blank: This kind of task takes no “blank”.");
        row("key of no task", "[page.task]\nkind = 'written'\ntolerence = 1",
            "The key “tolerence” is unknown");
        row("neurons", kData + "[[page.layer]]\nactivation = 'tanh'\nneurons = 257",
            "the limit of 256");
        row("pages", QByteArray("[[page]]\n").repeated(500), "the limit is 500");
        row("brackets", "x = " + QByteArray(1'000'000, '['), "nested deeper than the limit");
        row("dotted keys", QByteArray("a.").repeated(100'000) + "a = 1",
            "nested deeper than the limit");
        row("numbers", "x = [" + QByteArray("1,").repeated(2'000'001) + "]",
            "limit of 2,000,000 numbers");
        row("drawn numbers",
            QByteArray("[page.data]\npreset = 'xor'\npoints = 200000\n[[page]]\n").repeated(9),
            "the limit is 2,000,000");
        row("encoding", "title = 'caf\xe9'", "not UTF-8");
        row("work", kData + kStep + "[[page.work.run]]\n", "The saved work does not fit");
    }

    void faultsNameTheirPlace()
    {
        QFETCH(QByteArray, keys);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { pageFrom(keys); }), message);
    }

    void aSettingOfAnotherKindOfTaskIsPassedOver_data()
    {
        QTest::addColumn<QByteArray>("setting");
        for (const char *setting : {"at_least = 2", "loss = 0.5", "on_test = true", "steps = 3"})
            QTest::newRow(setting) << QByteArray(setting);
    }

    void aSettingOfAnotherKindOfTaskIsPassedOver()
    {
        QFETCH(QByteArray, setting);
        const QByteArray task =
            "[page.task]\nkind = 'number'\ntolerance = 0.25\nblank = [{answer = 7}]\n";
        const Workbook workbook = pageFrom(task + setting);
        NumberTask expected;
        expected.tolerance = 0.25;
        expected.blanks = {{.answer = 7}};
        QVERIFY(workbook.lesson.pages[0].tasks.at(0) == Task{expected});
        QCOMPARE(workbookText(workbook), workbookText(pageFrom(task)));
    }

    void aNewerFormatIsNamedBeforeItsKeys()
    {
        VERIFY_CONTAINS(
            errorOf([] { parseWorkbook("abacus = 1\nformat = 3\n[[page]]", "new.plab"); }),
            "from a newer Perceptron Lab");
        VERIFY_CONTAINS(errorOf([] { parseWorkbook("format = 1e155\n[[page]]", "odd.plab"); }),
                        "key format: Expected no more than");
    }

    void aFileFromWindowsReadsTheSame()
    {
        const QByteArray clean = "format = 1\n[[page]]\ntext = '''\none\ntwo'''\n" + kData + kStep;
        QCOMPARE(workbookText(
                     parseWorkbook("\xef\xbb\xbf" + QByteArray(clean).replace("\n", "\r\n"), {})),
                 workbookText(parseWorkbook(clean, {})));
    }

    void anyTextAndNumberSurvive()
    {
        const QStringList pieces{"'", "'''", "\"", "\"\"\"", "\\", "\n",     "\r",       "\t",
                                 "#", "é",   "𝑥",  " ",      "[",  QChar(0), QChar(0x7f)};
        Workbook workbook = pageFrom(kData + kStep);
        Page &page = workbook.lesson.pages[0];
        for (int seed = 0; seed < 400; ++seed) {
            Random random(seed, Random::Stream::Exercise);
            page.text.clear();
            for (int count = random.below(9); count > 0; --count)
                page.text += pieces[random.below(int(pieces.size()))];
            const std::span<double> weights = page.variants[0].setup.network.weights();
            weights[0] = std::ldexp(random.uniform(-1, 1), random.below(2000) - 1000);
            weights[1] = std::round(std::ldexp(random.uniform(-1, 1), random.below(80)));
            const Page again = reopened(workbook).lesson.pages[0];
            QCOMPARE(again.text, page.text);
            QVERIFY(again.variants[0].setup == page.variants[0].setup);
        }
    }

    void longTextsAreKeptWhole()
    {
        Workbook workbook = pageFrom("[page.task]\nkind = 'written'");
        workbook.work[0].answers[0].entries = {QString("Because. ").repeated(5000)};
        workbook.lesson.pages[0].text = QString("- ").repeated(500'000);
        QVERIFY(reopened(workbook).work[0].answer(0) == workbook.work[0].answer(0));
        QVERIFY(reopened(workbook).lesson.pages[0].text == workbook.lesson.pages[0].text);
    }

    void everyBuiltInLessonSurvives()
    {
        for (const QString &id : course::lessonIds()) {
            const Workbook &original = course::lesson(id);
            const Workbook again = reopened(original);
            QCOMPARE(workbookText(again), workbookText(original));
            for (std::size_t page = 0; page < again.work.size(); ++page) {
                QVERIFY(std::ranges::equal(again.lesson.pages[page].variants,
                                           original.lesson.pages[page].variants, {},
                                           &Variant::setup, &Variant::setup));
            }
        }
    }

    void aRunGoesOnAfterReopeningAsIfNeverSaved()
    {
        Workbook workbook = pageFrom(
            "[page.data]\npreset = 'moons'\npoints = 30\n[[page.layer]]\nactivation = "
            "'tanh'\nneurons = 3\n"
            "[[page.layer]]\nactivation = 'sigmoid'\nneurons = 1\n"
            "[page.training]\nrule = 'backprop'\noptimizer = 'adam'\nbatch = 7\nshuffle = true");
        Run run = runOf(workbook.lesson.pages[0], {});
        run.seek({5});
        run.edit(withHiddenNeurons(run.setup(), 4));
        run.seek({20});
        run.seek({9, 14});
        workbook.work[0].setRun(run);
        const Workbook again = reopened(workbook);
        Run resumed = runOf(again.lesson.pages[0], again.work[0]);
        QVERIFY(resumed.curve() == run.curve());
        for (const Position position : {Position{9, 14}, {30}, {2, 7}, {6}}) {
            run.seek(position);
            resumed.seek(position);
            QVERIFY(resumed.state() == run.state());
        }
    }

    void aCycleIsFoundAcrossASave()
    {
        Workbook workbook{{.pages = {{.variants = {{{}, xorPerceptron()}}}}}, {{}}};
        Run run(xorPerceptron());
        run.seek({1, 2});
        workbook.work[0].setRun(run);
        const Workbook again = reopened(workbook);
        run = runOf(again.lesson.pages[0], again.work[0]);
        run.seek({2});
        QVERIFY(run.verdict() == (Verdict{Verdict::Kind::Cycle, {2}, 1}));
    }

    void aVeryLongRunIsShownWithoutReplayingIt()
    {
        const Workbook workbook =
            pageFrom(kData + kStep
                     + "[page.training]\nrule = 'perceptron'\n[[page.work.run]]\n"
                       "furthest = [1e12, 0]\nstate = [{}, {position = [1e12, 0]}]");
        const Snapshot snapshot(runOf(workbook.lesson.pages[0], workbook.work[0]), {}, Pace::Guess);
        QVERIFY(snapshot.run().position().epoch == 1'000'000'000'000 && snapshot.trail().empty());
    }

    // The penalty takes the weight from 0.05 past zero in the first epoch. The data then pulls it
    // up again, unless the run still knows that it was pruned.
    void aPrunedWeightStaysAtZeroAfterReopening()
    {
        Workbook workbook =
            pageFrom("data = {inputs = [[1]], targets = [[0.1]]}\n"
                     "layer = [{activation = 'linear', frozen = 'biases', weights = [[0, 0.05]]}]\n"
                     "training = {rule = 'backprop', rate = 0.1, l1 = 1, l1_prunes = true}");
        Run run = runOf(workbook.lesson.pages[0], {});
        run.seek({1});
        workbook.work[0].setRun(run);
        const Workbook again = reopened(workbook);
        run = runOf(again.lesson.pages[0], again.work[0]);
        run.seek({2});
        QCOMPARE(run.setup().network.rows(0), (Rows{{0, 0}}));
        VERIFY_CONTAINS(errorOf([&] {
                            parseWorkbook(
                                workbookText(workbook).replace("pruned = [1]", "pruned = [2]"), {});
                        }),
                        "does not fit");
    }

    void aWeightEditedBeforeTrainingIsSavedAsWork()
    {
        Workbook workbook = pageFrom(kData + kStep);
        Setup edited = workbook.lesson.pages[0].variants[0].setup;
        edited.network.setRows(0, {{3, 1, -1}});
        workbook.work[0].setRun(Run(edited));
        const QByteArray text = workbookText(workbook);
        VERIFY_CONTAINS(text, "id = \"page-1\"");
        const Workbook again = reopened(workbook);
        QVERIFY(again.lesson.pages[0].variants[0].setup
                == workbook.lesson.pages[0].variants[0].setup);
        QCOMPARE(runOf(again.lesson.pages[0], again.work[0]).start().network.rows(0),
                 (Rows{{3, 1, -1}}));
    }

    // A limit on file size fails a write just as a full disk does.
    void aFullDiskLeavesTheOldFile()
    {
        const Program folder;
        const QString path = folder.write("lesson.plab", "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{20, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const QString small = errorOf([&] { saveWorkbook(pageFrom(kData), path); });
        const QString large = errorOf([&] { saveWorkbook(course::lesson("real-data"), path); });
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(small, "lesson.plab cannot be written");
        VERIFY_CONTAINS(large, "lesson.plab cannot be written");
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(folder.path({})).entryList(QDir::Files), QStringList{"lesson.plab"});
    }

    void onlyTheSubstanceOfAPageChangesItsFingerprint()
    {
        Page page = frozenLesson("two-layer").lesson.pages[2];
        const QString before = fingerprint(page);
        page.text = page.tasks[0].prompt = page.tasks[0].options()[0].why = "Better prose";
        QCOMPARE(fingerprint(page), before);
        page.variants[0].setup.network.weights()[0] = 1;
        QVERIFY(fingerprint(page) != before);
    }
};

QTEST_GUILESS_MAIN(LessonFileTest)
#include "lessonfiletest.moc"
