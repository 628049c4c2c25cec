#include "core/data/random.h"
#include "lessons/content/keywords.h"
#include "lessons/files/course.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/widgets/figureview.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/windowdriver.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>
#include <QMimeData>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>

using namespace plab;
using namespace plab::testing;

namespace {

using Driver = WindowDriver;

const QString kLink = "https://playground.tensorflow.org/#";

void choose(const Driver &driver, const QString &name, const QString &text)
{
    auto &box = driver.find<QComboBox>(name);
    const int index = box.findText(text, Qt::MatchStartsWith);
    if (index < 0 || !box.isVisible())
        throw std::runtime_error("Cannot choose " + text.toStdString());
    box.setCurrentIndex(index);
    emit box.activated(index);
}

void enter(const Driver &driver, const QString &name, const QString &text)
{
    driver.typeInto(name, text);
    driver.press(Qt::Key_Return);
}

void playFlatOut(const Driver &driver)
{
    choose(driver, "speed", "Flat out");
    driver.click("play");
    driver.waitUntilStill();
}

// Waits for the dialog's reading, keeps its report, and imports if it can.
Driver::Reply acceptImport(const Driver &driver, QString &report)
{
    return [&](QDialog &dialog) {
        const auto &label = driver.find<QLabel>("report", &dialog);
        const bool hasRead = QTest::qWaitFor([&label] { return !label.text().isEmpty(); });
        report = label.text();
        auto &button = driver.find<QAbstractButton>("import", &dialog);
        hasRead &&button.isEnabled() ? button.click() : dialog.reject();
    };
}

void pasteText(const Driver &driver, const QString &text, const std::vector<Driver::Reply> &replies)
{
    QGuiApplication::clipboard()->setText(text);
    Driver::withDialogs(
        [&] {
            driver.trigger("paste-anything");
            QTest::qWait(10);
        },
        replies);
}

Setup linked(const QString &fragment)
{
    return course::open(kLink + fragment).lesson.pages[0].variants[0].setup;
}

} // namespace

class SandboxTest : public QObject
{
    Q_OBJECT

private slots:
    void fromAPastedTableToAnExportedPlot()
    {
        Driver driver;
        QString table = "Rings\n\nlength\twidth\tnote\tplace\n";
        for (int row = 0; row < 60; ++row) {
            const double radius = row % 2 == 0 ? 100 : 300;
            table += QString("%1\t%2\tok\t%3\n")
                         .arg(5000 + radius * std::cos(row))
                         .arg(radius * std::sin(row) / 100)
                         .arg(row % 2 == 0 ? "<b>in" : "out");
        }
        QString report;
        pasteText(driver, table.replace(u'.', u',') + "NA\t1\tok\tout\n",
                  {acceptImport(driver, report)});
        QCOMPARE(report, "Tell 2 kinds of place from 2 measurements, with 60 rows.");
        QVERIFY(driver.experiment().page().sandbox);
        QTRY_COMPARE(driver.text("separability"), "Not linearly separable.");
        driver.click("more-training");
        driver.click("stop-when-right");
        playFlatOut(driver);
        QCOMPARE(driver.snapshot().score().correct, 45);
        driver.click("epoch-back");
        QVERIFY(driver.snapshot().score().correct < 45);

        const auto save = [&](QDialog &dialog) {
            driver.find<QComboBox>("format", &dialog).setCurrentIndex(1);
            driver.find<QAbstractButton>("save", &dialog).click();
        };
        Driver::withDialogs([&] { driver.trigger("export-main"); },
                            {save, Driver::chooseFile(driver.path("rings.svg"))});
        VERIFY_CONTAINS(contentsOf(driver.path("rings.svg")), ">&lt;b&gt;in<");

        const State state = driver.snapshot().run().state();
        pasteText(driver, "a,t\n1,0\n2,1\nthree,0", {acceptImport(driver, report)});
        VERIFY_CONTAINS(report, "“three” is not a number");
        QVERIFY(driver.snapshot().run().state() == state);
        driver.restart();
        QVERIFY(driver.snapshot().run().state() == state);
    }

    void aDroppedTableIsImported()
    {
        const Driver driver;
        const Program folder;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(
            folder.write("three.csv", "a,b,c,t\n1,2,3,x\n4,5,7,y\n7,9,9,z\n"))});
        QString report;
        Driver::withDialogs(
            [&] {
                QDragEnterEvent over({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
                QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
                QCoreApplication::sendEvent(&driver.window(), &over);
                QCoreApplication::sendEvent(&driver.window(), &drop);
                QTest::qWait(10);
            },
            {acceptImport(driver, report)});
        QCOMPARE(driver.snapshot().network().outputLayer(), (Layer{3, Activation::Softmax}));
        choose(driver, "axis-1", "c");
        QCOMPARE(driver.snapshot().view().axes, (std::vector{3, 2}));
    }

    void settingsChangeMidRunAndARunCanBePinned()
    {
        Driver driver;
        driver.goTo("sandbox", "sandbox");
        QCOMPARE(driver.find<QScrollArea>("reading").verticalScrollBar()->maximum(), 0);
        const Network start = driver.snapshot().network();
        driver.click("more-training");
        enter(driver, "stop-epoch", "20");
        playFlatOut(driver);
        const Network trained = driver.snapshot().network();
        enter(driver, "learning-rate", "0,1");
        enter(driver, "penalty-size", "1e-3");
        QVERIFY(driver.snapshot().run().position() == Position{20}
                && driver.snapshot().network() == trained);
        QCOMPARE(driver.experiment().setup().training.l2, 0.001);
        driver.click("pin");
        QVERIFY(driver.snapshot().run().position() == Position{}
                && driver.snapshot().network() == start);
        QCOMPARE(driver.snapshot().view().pinnedCurve.size(), 2U * 21);
        QCOMPARE(driver.experiment().setup().training.rate, 0.1);
        driver.press(Qt::Key_Z, Qt::ControlModifier);

        driver.find<QSpinBox>("neurons-1").stepUp();
        driver.click("reset");
        QCOMPARE(driver.snapshot().network().layer(0).neurons, 5);
        for (const WeightId id : start.weightIds())
            QCOMPARE(driver.snapshot().network()[id], start[id]);
    }

    void pointsAreEditedInThePlane()
    {
        Driver driver;
        driver.goTo("xor-fails", "row-by-row");
        driver.trigger("open-in-sandbox");
        QVERIFY(driver.experiment().setup() == xorPerceptron());
        auto &plane = driver.find<FigureView>({}, &driver.find("input-plane"));
        const auto clickWith = [&](const QString &tool) {
            choose(driver, "tool", tool);
            plane.repaint();
            QTest::mouseClick(&plane, Qt::LeftButton, {},
                              {plane.width() * 11 / 20, plane.height() / 5});
        };
        clickWith("Add");
        const auto fifth = [&] { return driver.snapshot().data().training().targets(4, 0); };
        QCOMPARE(fifth(), 1.0);
        QVERIFY(driver.snapshot().data().training().inputs(4, 1) > 0.5);
        choose(driver, "label", "t = −1");
        clickWith("Relabel");
        QCOMPARE(fifth(), -1.0);
        clickWith("Erase");
        QVERIFY(driver.experiment().setup() == xorPerceptron());
        driver.enterCell("truth-table", 3, 4, "1");
        QTRY_COMPARE(driver.text("separability"), "Linearly separable.");
    }

    // Whatever is chosen, in whatever order, must leave something that runs, paints and reopens.
    void anyChoicesLeaveARunnableExperiment()
    {
        Driver driver;
        driver.goTo("sandbox", "sandbox");
        driver.click("more-data");
        driver.click("more-training");
        Random random(1, Random::Stream::Exercise);
        const QList<QWidget *> widgets = driver.find("reading").findChildren<QWidget *>(
            QRegularExpression("^(?!qt_|more-|open-|paste-)."));
        for (int action = 0; action < 600; ++action) {
            QWidget *widget = widgets[random.below(int(widgets.size()))];
            if (!widget->isVisible() || !widget->isEnabled())
                continue;
            if (auto *box = qobject_cast<QComboBox *>(widget))
                emit box->activated(random.below(box->count()));
            else if (auto *spin = qobject_cast<QSpinBox *>(widget))
                spin->stepBy(random.below(3) - 1);
            else if (auto *button = qobject_cast<QAbstractButton *>(widget))
                button->click();
            driver.press(random.below(5) == 0 ? Qt::Key_F7 : Qt::Key_F6);
            driver.waitUntilStill();
            driver.window().grab();
            QVERIFY(!findFlaw(driver.experiment().setup()));
            const Workbook again =
                parseWorkbook(workbookText(driver.window().document().workbook()), "sandbox.plab");
            QVERIFY(runOf(again.lesson.pages[0], again.work[0]).state()
                    == driver.snapshot().run().state());
        }
    }

    void aLinkGivesTheSameExperiment()
    {
        const Setup usual = linked("dataset=&activation=swish&unknown=1");
        QCOMPARE(usual.network.layers(),
                 (std::vector<Layer>{
                     {4, Activation::Tanh}, {2, Activation::Tanh}, {1, Activation::Tanh}}));
        QVERIFY(usual.data->rows() == 250 && usual.training.rate == 0.03
                && usual.training.batch == 10);
        QVERIFY(usual.network.weights()[0] == 0.1
                && largestMagnitude(usual.network.weights()) <= 0.5);

        const Setup other = linked("problem=regression&regDataset=reg-gauss&noise=81&percTrainData="
                                   "33&networkShape=&learningRate=1&learningRate=0.1"
                                   "&regularization=L1&regularizationRate=0.003&x=false&y_hide="
                                   "true&sinX=yes&xTimesY=true&initZero=true");
        QCOMPARE(other.data->rows(), 396);
        QCOMPARE(other.data->source().recipe.value_or(Recipe()).noise, 50.0);
        QCOMPARE(other.data->source().features, (std::vector{Feature::Product, Feature::SinX1}));
        QVERIFY(other.network == Network(2, {{1, Activation::Linear}}));
        QVERIFY(other.training.rate == 0.1 && other.training.l1 == 0.003 && other.training.l2 == 0);
        QCOMPARE(linked("networkShape=3%2C2").network.hiddenNeurons(), 5);
        VERIFY_CONTAINS(errorOf([] { linked("networkShape=4,300"); }), "limit of 256");
        VERIFY_CONTAINS(
            errorOf([] { course::open("https://playground.tensorflow.org.example/#"); }),
            "not a link");
    }

    void aLinksHiddenControlsAreHidden()
    {
        const Driver driver;
        pasteText(driver,
                  kLink
                      + "dataset=spiral&noise_hide=true&learningRate_hide=true&playButton_hide="
                        "true&numHiddenLayers_hide=true&sinX_hide=true",
                  {});
        driver.click("more-data");
        for (const char *name : {"noise", "learning-rate", "play", "depth"})
            QVERIFY2(!driver.find(name).isVisible(), name);
        QVERIFY(!driver.window().findChild<QWidget *>("feature-6")
                && driver.find("feature-7").isVisible());
        QCOMPARE(driver.text("data-set-name"), "Spiral");
    }

    void theNumpyFunctionReproducesTrain_data()
    {
        QTest::addColumn<QString>("source");
        const auto row = [](const char *name, const QString &source) {
            QTest::newRow(name) << source;
        };
        row("features",
            kLink + "activation=relu&xSquared=true&ySquared=true&xTimesY=true&sinX=true&sinY=true");
        row("ties", PLAB_SOURCE_DIR "/tests/cases/perceptron-and.plab");
        row("low at zero", PLAB_SOURCE_DIR "/tests/cases/perceptron-xor.plab");
        row("a scaled target",
            m_program.write("scaled.plab",
                            "format = 2\n[[page]]\ndata = {inputs = [[1, 2], [3, 5]], targets = "
                            "[[1000], [3000]], standardise_targets = true}\n"
                            "layer = [{activation = 'linear', neurons = 1}]\ntraining = {rule = "
                            "'backprop', rate = 0.01}"));
        row("names",
            m_program.write(
                "names.plab",
                "format = 1\n[[page]]\n[page.data]\npreset = 'blobs'\nstandardise = "
                "true\ninput_names = [\"\\\"]; raise SystemExit(9) #\\n\", "
                "'é\\']\n[[page.layer]]\nactivation = 'sigmoid'\nneurons = "
                "3\n[[page.layer]]\nactivation = 'linear'\nneurons = 2\n[[page.layer]]\nactivation "
                "= 'softmax'\nneurons = 3\n[page.training]\nrule = 'backprop'\n"));
    }

    void theNumpyFunctionReproducesTrain()
    {
        QFETCH(QString, source);
        const Rows inputs = course::open(source)
                                .lesson.pages[0]
                                .variants[0]
                                .setup.data->source()
                                .training.inputs.toRows();
        QJsonArray rows;
        for (const std::vector<double> &row : inputs)
            rows << QJsonValue(QJsonArray{row[0], row[1]});
        m_program.write("rows.json", QJsonDocument(rows).toJson());
        QCOMPARE(m_program.run({"export", source, "--epochs", "8", "-o", "network.py"}).errors, "");
        const ProgramResult python = m_program.run(
            {"-B", "-c",
             "import json, network; print(network.predict(json.load(open('rows.json'))).tolist())"},
            PLAB_PYTHON);
        const QJsonArray expected =
            m_program.run({"train", source, "--epochs", "8"}).json()["outputs"].toArray();
        const QJsonArray actual = python.json().array();
        QVERIFY2(actual.size() == rows.size(), qUtf8Printable(python.errors));
        for (qsizetype row = 0; row < expected.size(); ++row) {
            for (qsizetype output = 0; output < expected[row].toArray().size(); ++output)
                VERIFY_NEAR(actual[row][output].toDouble(NAN), expected[row][output].toDouble(),
                            1e-9);
        }
    }

    void theDataCommandPrintsItsReading()
    {
        m_program.write("or.csv", "a,\"b,c\",t,note\n0,0,no,x\n0,1,yes,x\n1,?,yes,x\n1,1,yes,x\n");
        const QJsonObject expected =
            QJsonDocument::fromJson(R"({"classes": ["no", "yes"], "inputs": ["b,c", "a"],
            "labels": ["no", "yes", "yes"], "separable": true, "skipped": 1, "target": "t",
            "values": [[0, 0], [1, 0], [1, 1]], "left_out": [{"column": "note"}], "left_out_rows": [{"row": 4}]})")
                .object();
        QVERIFY(agrees(m_program.run({"data", "or.csv", "--target", "t", "--inputs", "\"b,c\",a"})
                           .json()
                           .object(),
                       expected));
        QCOMPARE(m_program.run({"data", "or.csv", "--target", "b,c", "--as", "quantity"})
                     .json()["labels"]
                     .toArray(),
                 (QJsonArray{0, 1, 1}));
        VERIFY_CONTAINS(m_program.run({"data", "or.csv", "--target", "z"}).errors,
                        "or.csv: There is no column “z”");
    }

private:
    Program m_program;
};

QTEST_MAIN(SandboxTest)
#include "sandboxtest.moc"
