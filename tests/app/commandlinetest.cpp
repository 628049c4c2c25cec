#include "core/kernels/kernels.h"
#include "lessons/files/course.h"
#include "lessons/files/plab/lessonfile.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonObject>

using namespace plab;
using namespace plab::testing;

namespace {

const QDir kCases(PLAB_SOURCE_DIR "/tests/cases");

} // namespace

class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void referenceCases_data()
    {
        QTest::addColumn<QString>("name");
        for (const QFileInfo &file : kCases.entryInfoList({"*.plab"}))
            QTest::newRow(qPrintable(file.baseName())) << kCases.filePath(file.baseName());
    }

    void referenceCases()
    {
        QFETCH(QString, name);
        const QJsonObject expected = QJsonDocument::fromJson(contentsOf(name + ".json")).object();
        const int epochs = expected["epochs"].toInt();
        const ProgramResult result = m_program.run(
            {"train", name + ".plab", "--epochs", QString::number(epochs), "--trace"});
        QVERIFY2(agrees(result.json().object(), expected),
                 result.output.left(2000) + result.errors.toUtf8());

        kernels::forEachInstructionSet([&](std::string_view) {
            Run run = runOf(loadWorkbook(name + ".plab").lesson.pages[0], {});
            run.seek({epochs});
            const Network &network = run.setup().network;
            for (const WeightId id : network.weightIds())
                VERIFY_NEAR(network[id],
                            expected["weights"][id.neuron.layer][id.neuron.index]
                                    [id.input - network.layer(id.neuron.layer).firstInput()]
                                        .toDouble(),
                            1e-9);
        });
    }

    void lessonsAreListed()
    {
        const QJsonArray lessons = m_program.run({"--language", "en", "lessons"}).json().array();
        QCOMPARE(lessons.size(), 13);
        QVERIFY(agrees(
            lessons[2],
            QJsonObject{{"id", "xor-fails"}, {"title", "The perceptron meets XOR"}, {"pages", 8}}));
    }

    void trainingGoesOnFromASavedFile()
    {
        const QString source = kCases.filePath("sandbox-adam.plab");
        QCOMPARE(m_program.run({"train", source, "--epochs", "7", "-o", "saved.plab"}).exitCode, 0);
        QCOMPARE(m_program.run({"train", "saved.plab", "--epochs", "13"}).output,
                 m_program.run({"train", source, "--epochs", "20"}).output);
    }

    void qtsOwnOptionsAreAccepted()
    {
        QCOMPARE(
            m_program.run({"-platform", "offscreen", "train", "neuron", "-style=fusion"}).output,
            m_program.run({"train", "neuron"}).output);
        VERIFY_CONTAINS(m_program.run({"-platform", "offscreen", "-reverse", "--help"}).output,
                        "Commands");
    }

    void fixedWeightsIgnoreEpochs()
    {
        QVERIFY(agrees(m_program.run({"train", "two-layer", "--epochs", "5"}).json().object(),
                       QJsonObject{{"epochs", 0}, {"correct", 4}}));
    }

    void divergenceIsAResult()
    {
        m_program.write(
            "wild.plab",
            "format = 1\n[[page]]\n[page.data]\ninputs = [[1]]\ntargets = [[2]]\n[[page.layer]]\n"
            "activation = 'linear'\nweights = [[0, 1]]\n[page.training]\nrule = 'backprop'\nrate = "
            "1000");
        const ProgramResult result =
            m_program.run({"train", "wild.plab", "--epochs", "500", "-o", "wild.plab"});
        QCOMPARE(result.exitCode, 0);
        QVERIFY(agrees(
            result.json().object(),
            QJsonObject{{"epochs", 46}, {"verdict", "diverged"}, {"correct", QJsonValue()}}));
        QVERIFY(result.json()["loss"].isDouble());
        VERIFY_CONTAINS(result.json()["cause"].toString(), "learning rate, 1000");
        QCOMPARE(m_program.run({"train", "wild.plab"}).output, result.output);
    }

    void exportNeedsNoDisplayAndWritesNoSettings()
    {
        const ProgramResult result = m_program.run({"export", "xor-fails", "--page", "3", "--steps",
                                                    "2", "--width", "777", "-o", "plot.png"});
        QCOMPARE(result.errors, "");
        QCOMPARE(QImage(m_program.path("plot.png")).width(), 777);
        m_program.run({"export", "xor-fails", "--page", "3", "--steps", "2", "--panel", "weights",
                       "-o", "table.svg"});
        VERIFY_CONTAINS(contentsOf(m_program.path("table.svg")), "0 → −1");
        m_program.run(
            {"export", "two-layer", "--steps", "3", "--panel", "arithmetic", "-o", "row.svg"});
        VERIFY_CONTAINS(contentsOf(m_program.path("row.svg")), "Row 3: ");
        QVERIFY(!QFile::exists(m_program.path(".config"))
                && !QFile::exists(m_program.path(".local")));
    }

    void failures_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("message");
        QTest::newRow("no source") << "train" << 2 << "needs SOURCE";
        QTest::newRow("unknown option") << "train neuron --epoch 3" << 2 << "epoch";
        QTest::newRow("bad number") << "train neuron --epochs -3" << 2 << "“-3”";
        QTest::newRow("bad ending") << "export neuron -o kept.bmp" << 2 << "“kept.bmp”";
        QTest::newRow("bad panel") << "export neuron --panel plane -o kept.png" << 2 << "“plane”";
        QTest::newRow("no file") << "train nothing.plab" << 1 << "nothing.plab cannot be read";
        QTest::newRow("window, no file") << "nothing.plab" << 1 << "nothing.plab cannot be read";
        QTest::newRow("no page") << "train neuron --page 99" << 1 << "has no page 99";
        QTest::newRow("malformed")
            << "export bad.plab -o kept.png" << 1 << "bad.plab, line 3, key page.tilte";
        QTest::newRow("unfit panel")
            << "export neuron --panel hidden-plane -o kept.png" << 1 << "needs a hidden layer";
        QTest::newRow("no folder")
            << "train neuron -o kept.png/saved.plab" << 1 << "cannot be written";
    }

    void failures()
    {
        QFETCH(QString, call);
        QFETCH(QString, message);
        m_program.write("bad.plab", "format = 1\n[[page]]\ntilte = 'x'");
        const QString kept = m_program.write("kept.png", "old");
        const ProgramResult result = m_program.run(call.split(u' '));
        QTEST(result.exitCode, "code");
        VERIFY_CONTAINS(result.errors, message);
        QCOMPARE(result.errors.count(u'\n'), 1);
        QCOMPARE(result.output, "");
        QCOMPARE(contentsOf(kept), "old");
    }

private:
    Program m_program;
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "commandlinetest.moc"
