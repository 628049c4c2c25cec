#include "checks.h"
#include "fixtures.h"
#include "sandbox/building.h"
#include "table/csvexport.h"

#include <QStringEncoder>

using namespace plab;
using namespace plab::testing;

namespace {

const QByteArray kClean = "size,mass,kind\n1.5,-2,cat\n0.25,1000,dog\n3,4.125,cat\n";

Reading readTable(const QByteArray &text, const TableOptions &options = {})
{
    return Table(text, options).read(options);
}

} // namespace

class TableTest : public QObject
{
    Q_OBJECT

private slots:
    // The expected messages group their digits, which the C locale of a newer Qt does not.
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void quirksReadLikeACleanFile_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char *name, const QByteArray &text) {
            QTest::newRow(name) << text;
        };
        const auto with = [](const char *before, const char *after) {
            return QByteArray(kClean).replace(before, after);
        };
        row("clean", kClean);
        row("tabs", with(",", "\t"));
        row("decimal commas", with(",", ";").replace('.', ','));
        row("decimal commas and tabs", with(",", "\t").replace('.', ','));
        row("decimal commas and spaces", with(",", "  ").replace('.', ','));
        row("aligned", "size   mass  kind\n 1.5     -2  cat\n0.25   1000  dog \n   3  4.125  cat");
        row("quotes", "\"size\",\"mass\",\"kind\"\n\"1,5\",\"-2\",\"cat\"\n\"0,25\",\"1.000\","
                      "\"dog\"\n\"3\",\"4,125\",\"cat\"\n");
        row("thousands", with("1000", "\"1,000\""));
        row("UTF-8 mark", "\xef\xbb\xbf" + kClean);
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE,
                                     QStringEncoder::Flag::WriteBom)(QString(kClean)));
        row("CRLF", with("\n", "\r\n"));
        row("CR", with("\n", "\r"));
        row("sep line", "sep=|\r\n" + with(",", "|"));
        row("title", "Pets of the street\n\n" + kClean);
        row("title of three words", "Our street pets\n\n" + with(",", " "));
        row("title with a comma", "Pets, 2024\n" + kClean);
        row("title from a spreadsheet", "Pets,,\n,,\n" + kClean);
        row("empty rows", with("dog\n", "dog\n\n,,\n  \n") + "\n\n");
        row("empty columns", with("\n", ",,\n"));
        row("stray spaces", with(",", " , "));
        row("true minus", with("-", "−"));
        row("pandas index", ",size,mass,kind\n0,1.5,-2,cat\n1,0.25,1000,dog\n2,3,4.125,cat\n");
        row("R index", "\"size\" \"mass\" \"kind\"\n\"1\" 1.5 -2 \"cat\"\n\"2\" 0.25 1000 "
                       "\"dog\"\n\"3\" 3 4.125 \"cat\"\n");
    }

    void quirksReadLikeACleanFile()
    {
        QFETCH(QByteArray, text);
        const Reading reading = readTable(text);
        QCOMPARE(reading.inputs, (QStringList{"size", "mass"}));
        QCOMPARE(reading.target, "kind");
        QCOMPARE(reading.values.toRows(), (Rows{{1.5, -2}, {0.25, 1000}, {3, 4.125}}));
        QCOMPARE(reading.classes, (QStringList{"cat", "dog"}));
        QCOMPARE(reading.labels, (std::vector<double>{0, 1, 0}));
        QCOMPARE(reading.skipped, 0);
    }

    void withNoHeaderColumnsAreNumbered()
    {
        const Reading reading = readTable("Rex 1.5 4\nTom ? 2\nBob 2.5 2.0\nAnn NA 4\nSue 3.5 4\n");
        QCOMPARE(reading.inputs, QStringList{"column 2"});
        QCOMPARE(reading.classes, (QStringList{"4", "2"}));
        QCOMPARE(reading.skipped, 2);
        QCOMPARE(readTable("0,0,0\n0,1,1\n1,0,1\n1,1,0").values.rows(), 4);
    }

    void onlyUsedColumnsCanBeMissing()
    {
        const QByteArray text = "a,b,t\n1,,0.5\n2,3,NaN\n4,5,1.5\n";
        const Reading reading = readTable(text, {.inputs = QStringList{"a"}});
        QCOMPARE(reading.skipped, 1);
        QVERIFY(reading.classes.isEmpty());
        QCOMPARE(reading.labels, (std::vector{0.5, 1.5}));
    }

    void faultsNameTheirCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QByteArray &text, const QString &message) {
            QTest::newRow(name) << text << message;
        };
        row("stray word", kClean + "\n2,heavy,dog",
            "Row 6, column 2 (mass): “heavy” is not a number");
        row("stray word on top", "a,b,t\nbig,1,0\n2,2,1\n3,3,0", "Row 2, column 1 (a): “big”");
        row("word or header", "big,1,0\n2,2,1\n3,3,0", "Row 1, column 1: “big”");
        row("infinity", kClean + "inf,1,dog", "“inf” is not a number");
        row("comma", "a\tt\n1,250\tx\n7\ty", "“1,250” could mark decimals or thousands");
        row("numbered header", "0,1,2\n0.5,1.5,0\n2.5,3.5,1", "could be a header or data");
        row("short row", kClean + "7,dog", "Row 5, which begins with “7”, has 2 cells");
        row("open quote", kClean + "1,2,\"cat\n3,4,dog", "Row 5 opens a quotation mark");
        row("encoding", kClean + "1,2,caf\xe9\n",
            "Row 5 is not valid UTF-8 text. Name the file’s encoding");
        row("workbook", "PK\3\4", "paste them, or save it as CSV");
        row("empty", "", "at least two columns");
        row("rows", QByteArray("1,2\n").repeated(200'001), "the limit is 200,000");
    }

    void faultsNameTheirCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { readTable(text); }), message);
    }

    void choicesSettleWhatIsAmbiguous()
    {
        QCOMPARE(
            readTable("a\tt\n1,250\tx\n7\ty", {.decimalMark = DecimalMark::Point}).values(0, 0),
            1250.0);
        QCOMPARE(
            readTable("a\tt\n1,250\tx\n7\ty", {.decimalMark = DecimalMark::Comma}).values(0, 0),
            1.25);
        QCOMPARE(readTable("id,2020,t\n1,2,0\n3,4,1", {.header = Header::Present}).inputs,
                 (QStringList{"id", "2020"}));
        QCOMPARE(readTable(kClean + "1,2,caf\xe9\n", {"windows-1252"}).classes.last(), "café");
    }

    void accentsAreComposedUnlessPiledUp()
    {
        QCOMPARE(readTable(kClean + "1,2,cafe\u0301\n").classes.last(), "café");
        const QByteArray pile = "e" + QByteArray("\u0301\u0316").repeated(500'000);
        QVERIFY(readTable(kClean + "1,2," + pile).classes.last().toUtf8() == pile);
    }

    void exportedNamesAreNoFormulas()
    {
        const Setup setup =
            withTable(xorPerceptron(), readTable("=1+1,\"a,\"\"b\",t\n-1,2,@x\n3,4,y\n"), false, 0);
        QCOMPARE(dataCsv(setup, DecimalMark::Point),
                 "\xef\xbb\xbf'=1+1,\"a,\"\"b\",target\r\n-1,2,'@x\r\n3,4,y\r\n");
        VERIFY_CONTAINS(weightsCsv(setup, DecimalMark::Point), "\r\n1,1,1,'=1+1,");
    }

    void theHistoryListsEachEpoch()
    {
        Run run(xorPerceptron());
        run.seek({2});
        QCOMPARE(historyCsv(run, DecimalMark::Point),
                 "\xef\xbb\xbf"
                 "epoch,loss,mistakes\r\n0,1,0\r\n1,0.5,3\r\n2,0.5,4\r\n");
    }
};

QTEST_GUILESS_MAIN(TableTest)
#include "tabletest.moc"
