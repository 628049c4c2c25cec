// From a user's table to a network that has learned it, in the real window.

#include "lessons/files/tables/tablesetup.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/viewport.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/windowdriver.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QImage>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPainter>
#include <QTableWidget>

using namespace plab;
using namespace plab::testing;

namespace {

using Driver = WindowDriver;

const QString kTables = PLAB_SOURCE_DIR "/tests/tables/";

// The import dialog, once it has read the table.
class Dialog
{
public:
    Dialog(const Driver &driver, QDialog &dialog) : m_driver(driver), m_dialog(dialog)
    {
        waitUntilRead();
    }

    template <typename Widget>
    Widget &find(const QString &name) const
    {
        return m_driver.find<Widget>(name, &m_dialog);
    }
    QString report() const { return find<QLabel>("report").text(); }
    QString shown(int row, int column) const
    {
        return find<QTableWidget>("preview").item(row, column)->text();
    }
    void press(const QString &name) const
    {
        find<QAbstractButton>(name).click();
        waitUntilRead();
    }
    void choose(const QString &name, int index) const
    {
        find<QComboBox>(name).setCurrentIndex(index);
        emit find<QComboBox>(name).activated(index);
        waitUntilRead();
    }
    void waitUntilRead() const
    {
        QVERIFY(QTest::qWaitFor([this] { return find<QWidget>("progress").isHidden(); }, 60'000));
    }

private:
    const Driver &m_driver;
    QDialog &m_dialog;
};

// Imports the table if it can be read once look has had its turn.
void importTable(const Driver &driver, const QString &path,
                 const std::function<void(const Dialog &)> &look = {})
{
    const auto reply = [&](QDialog &shown) {
        const Dialog dialog(driver, shown);
        if (look)
            look(dialog);
        dialog.find<QAbstractButton>("import").isEnabled() ? shown.accept() : shown.reject();
    };
    Driver::withDialogs([&] { driver.trigger("import-table"); }, {Driver::chooseFile(path), reply});
}

QString newRowAnswer(const Driver &driver)
{
    return driver.grid("new-row").cells().figure().caption(driver.experiment().readout());
}

void play(const Driver &driver, int epochs)
{
    View view = driver.snapshot().view();
    view.stopEpoch = epochs;
    driver.experiment().look(view);
    driver.window().page().experimentView()->player().setSpeed(Player::kFlatOut);
    driver.click("play");
    driver.waitUntilStill();
}

} // namespace

class ImportTest : public QObject
{
    Q_OBJECT

private slots:
    // NumPy's least-squares line through all the rows is typically off by 5133, and gives 322627
    // for an area of 120 with 3 rooms.
    void housePricesAreLearnedInTheirOwnUnits()
    {
        const Driver driver;
        driver.goTo("two-layer", "layers");
        driver.trigger("open-in-sandbox");
        importTable(driver, kTables + "houses.csv", [](const Dialog &dialog) {
            QCOMPARE(dialog.report(), "Predict price from 2 measurements, with 100 rows.");
            QVERIFY(dialog.find<QWidget>("offer-1").isHidden());
        });
        const Dataset &data = driver.snapshot().data();
        QCOMPARE(data.test().rows(), 25);
        play(driver, 1000);
        const double typicalError =
            std::sqrt(2 * driver.snapshot().testScore()->loss) * data.targetMap().scales.at(0);
        QVERIFY2(typicalError < 1.2 * 5133.0, qPrintable(QString::number(typicalError)));
        VERIFY_CONTAINS(driver.text("narration"), "on the scaled target, typically off by");

        driver.enterCell("new-row", 0, 1, "120");
        driver.enterCell("new-row", 1, 1, "3");
        const QString answer = newRowAnswer(driver);
        VERIFY_CONTAINS(answer, "The network answers: price ≈ ");
        VERIFY_NEAR(answer.section("≈ ", 1).toDouble(), 322627.0, 5133.0);
        QVERIFY2(answer.endsWith("000"), qPrintable(answer));
        driver.enterCell("new-row", 0, 1, "1.2");
        VERIFY_CONTAINS(newRowAnswer(driver), "area = 1.2 is far outside the data");
        QCOMPARE(data.rows(), 75);
    }

    void aTruthTableIsLearnedWhole()
    {
        const Driver driver;
        importTable(driver, kTables + "true-false.csv");
        play(driver, 1000);
        QCOMPARE(driver.snapshot().score().correct, 4);
        driver.enterCell("new-row", 0, 1, "1");
        VERIFY_CONTAINS(newRowAnswer(driver), "answers: TRUE, with a probability of 9");
    }

    void aQuestionIsAnsweredWithOnePress()
    {
        const Driver driver;
        importTable(driver, kTables + "thousands.csv", [](const Dialog &dialog) {
            VERIFY_CONTAINS(dialog.report(), "“52.000” could mark decimals or thousands");
            dialog.press("offer-2");
            QCOMPARE(dialog.shown(0, 1), "52000");
        });
        QCOMPARE(driver.snapshot().data().source().training.inputs(0, 0), 52000.0);
    }

    void aLikelyClassIsOfferedAndTextCanBeTicked()
    {
        const Program folder;
        const Driver driver;
        const QString table = folder.write(
            "wine.csv", "grape,soil,acid\n1,clay,0.5\n2,sand,0.7\n1,loam,0.2\n2,clay,0.9");
        importTable(driver, table, [](const Dialog &dialog) {
            VERIFY_CONTAINS(dialog.find<QAbstractButton>("offer-1").text(),
                            "“grape” could be the target");
            dialog.press("offer-1");
            QCOMPARE(dialog.report(), "Tell 2 kinds of grape from 1 measurement, with 4 rows.");
            VERIFY_CONTAINS(dialog.find<QListWidget>("left-out").item(0)->text(),
                            "“soil” is left out. It holds text");
            dialog.find<QListWidget>("inputs").item(1)->setCheckState(Qt::Checked);
            dialog.waitUntilRead();
            dialog.choose("target-kind", 1);
            QCOMPARE(dialog.report(), "Predict grape from 2 measurements, with 4 rows.");
        });
        QCOMPARE(driver.snapshot().data().source().inputNames,
                 (std::vector<std::string>{"soil=clay", "soil=sand", "soil=loam", "acid"}));
        QCOMPARE(driver.snapshot().view().axes.at(1), 4);
        driver.enterCell("new-row", 2, 1, "1");
        QCOMPARE(driver.snapshot().view().newRow, (std::vector{0.0, 0.0, 1.0, 0.5}));
    }

    void fileOpenImportsATableButNotADamagedLesson()
    {
        const Program folder;
        const Driver driver;
        Driver::withDialogs([&] { driver.trigger("open"); },
                            {Driver::chooseFile(kTables + "houses.csv"),
                             [&](QDialog &shown) { Dialog(driver, shown).press("import"); }});
        QCOMPARE(driver.snapshot().data().rows(), 75);
        for (const QString &path : {folder.write("cut.plab", "a,b\n1,2"),
                                    folder.write("renamed.txt", "format = 1\n[[pa")}) {
            QString message;
            Driver::withDialogs(
                [&] { driver.trigger("open"); },
                {Driver::chooseFile(path), Driver::answer(QMessageBox::Ok, &message)});
            VERIFY_CONTAINS(message, "TOML");
        }
    }

    void aWesternEncodingIsOffered()
    {
        const Program folder;
        const Driver driver;
        importTable(
            driver, folder.write("old.csv", "x,t\n1,caf\xe9\n2,tea"), [](const Dialog &dialog) {
                VERIFY_CONTAINS(dialog.find<QAbstractButton>("offer-1").text(), "windows-1252");
                dialog.press("offer-1");
                QCOMPARE(dialog.find<QLabel>("classes").text(), "The classes: café, tea");
            });
    }

    void fifteenClassesFitTheConfusionMatrix()
    {
        QString table = "x,y,t\n";
        for (int row = 0; row < 39; ++row) // The first class has a count of two digits.
            table += QString("%1,%2,tree %3\n").arg(row % 5).arg(row).arg(row < 30 ? row % 15 : 0);
        const Program folder;
        const Driver driver;
        importTable(driver, folder.write("trees.csv", table.toUtf8()));
        VERIFY_CONTAINS(newRowAnswer(driver), "with a probability of");
        const CellGrid &grid = driver.grid("confusion");
        grid.parentWidget()->resize(300, 400);
        QVERIFY(grid.columnViewportPosition(15) + grid.columnWidth(15) <= 300);
    }

    void anotherSheetCanBeChosen()
    {
        const Driver driver;
        importTable(driver, kTables + "libreoffice.xlsx", [](const Dialog &dialog) {
            QCOMPARE(dialog.shown(0, 0), "fern & moss");
            dialog.choose("sheet", 1);
            QCOMPARE(dialog.shown(2, 0), "7.5");
        });
        QCOMPARE(driver.snapshot().data().rows(), 3);
    }

    void inputsWithDifferentUnitsFillThePlot()
    {
        const auto boxOf = [](const QByteArray &header) {
            QByteArray table = header + ",t\n";
            for (int row = 0; row <= 10; ++row)
                table += QString("%1,%2,%3\n").arg(4 * row).arg(15 * row).arg(row % 2).toLatin1();
            return inputPlane(*setupFor(Table(table, {}).read({})).data, {}).box;
        };
        const Box filled = boxOf("hours,points");
        QVERIFY(filled.x.low > -4 && filled.x.high < 44);
        const Box equal = boxOf("width_mm,length_mm");
        QCOMPARE(equal.x.length(), equal.y.length());
    }

    void twentyClassesHaveTheirOwnMarksAndLegendEntries()
    {
        // In black, so that the shapes alone must differ.
        std::vector<QImage> marks;
        QByteArray table = "x,y,class\n";
        for (int index = 0; index < 20; ++index) {
            QImage mark(30, 30, QImage::Format_RGB32);
            mark.fill(Qt::white);
            QPainter painter(&mark);
            drawClassShape(painter, {15, 15}, index, 9, QPen(Qt::black, 2));
            painter.end();
            QVERIFY(!contains(marks, mark));
            marks.push_back(mark);
            table += QString("%1,%2,class-%3\n")
                         .arg(index % 5)
                         .arg(index / 5)
                         .arg(QChar(u'a' + index))
                         .toLatin1();
        }
        const Program program;
        const Driver driver;
        importTable(driver, program.write("many.csv", table));
        driver.saveAs(program.path("many.plab"));
        program.run({"export", "many.plab", "-o", "many.svg"});
        for (const char *entry : {"class-a<", "class-k<", "class-t<"})
            VERIFY_CONTAINS(contentsOf(program.path("many.svg")), entry);
    }
};

QTEST_MAIN(ImportTest)
#include "importtest.moc"
