#include "lessons/files/csvexport.h"
#include "lessons/files/tables/tablesetup.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringEncoder>

using namespace plab;
using namespace plab::testing;

namespace {

const QByteArray kClean = "size,mass,kind\n1.5,-2,cat\n0.25,1000,dog\n3,4.125,cat\n";

const QJsonObject kReferences =
    QJsonDocument::fromJson(contentsOf(PLAB_SOURCE_DIR "/tests/tables/expected.json")).object();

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
        row("comments",
            "# in March, \"early\n% by hand\n" + with("dog\n", "dog\n#9,9,cow\n  % later\n"));
        row("header as NumPy writes it", "# " + kClean);
        row("header as NumPy writes it, with spaces", "# " + with(",", " "));
        row("the same above tabs", with(",", "\t").replace("size\tmass\t", "# size mass "));
        row("units", with("kind\n", "kind\ncm,kg/m3,\n"));
        row("one unit", with("kind\n", "kind\n[cm],-,\n"));
        row("Markdown", "# Pets\n\n| size | mass | kind |\n|---:|:-:|---|\n| 1.5 | -2 | cat |\n"
                        "| 0.25 | 1000 | dog |\n| 3 | 4.125 | cat |\n");
        row("Markdown with no outer bars",
            with(",", " | ").replace("kind\n", "kind\n--- | --- | ---\n"));
        row("a flag for training",
            "size,mass,kind,train\n1.5,-2,cat,T\n0.25,1000,dog,F\n3,4.125,cat,T\n");
        row("a split",
            "size,mass,kind,part\n1.5,-2,cat,train\n0.25,1000,dog,Test\n3,4.125,cat,train\n");
        row("header for row numbers",
            "#,size,mass,kind\n1,1.5,-2,cat\n2,0.25,1000,dog\n3,3,4.125,cat\n");
        row("colours",
            "id,size,mass,kind\n#f00,1.5,-2,cat\n#0f0,0.25,1000,dog\n#00f,3,4.125,cat\n");
        row("money",
            "size\tmass\tkind\n1,50 €\t(€2)\tcat\n€ 0,25\t1.000,- €\tdog\n3 EUR\t4,125 €\tcat\n");
        row("dollars and percent",
            "size,mass,kind\n1.5%,-$2,cat\n0.25 %,\"$1,000\",dog\n3%,US$4.125,cat\n");
        row("totals and a source", kClean + "Total,1002.125,\nMean:,334,\n\nSource: our street\n");
        row("two totals", kClean + "Total,1002.125,\nTotal,1002.125,\n");
        row("a total in another language", kClean + "4.75,1002.125,Yhteensä\n");
        row("a total with no label", kClean + "4.75,1002.125,\n");
        row("a constant last", with("\n", ",checked\n"));
        row("a note at the side",
            "size,mass,kind,,\n1.5,-2,cat,,checked\n0.25,1000,dog,,\n3,4.125,cat,,\n");
        row("an identifier last",
            "size,mass,kind,petId\n1.5,-2,cat,7\n0.25,1000,dog,3\n3,4.125,cat,5\n");
        row("ticket codes",
            "ticket,size,mass,kind\n1138,1.5,-2,cat\nPC 175,0.25,1000,dog\n3734,3,4.125,cat\n");
        row("lists with tabs", with(",", ",\t"));
        row("ARFF", "% pets\n@RELATION pets\n@attribute 'size' REAL\n@attribute "
                    "mass\tnumeric\n@attribute kind{cat,dog}\n"
                    "@data\n1.5,-2,'cat' % a note\n%\n0.25, 1000, \"dog\"\n3,4.125,cat,{2}\n");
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

    void referenceTables_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : kReferences.keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    // Without its options, a table gives the same reading or asks.
    void referenceTables()
    {
        QFETCH(QString, name);
        const QJsonObject reference = kReferences[name].toObject();
        const QStringList call{"data", PLAB_SOURCE_DIR "/tests/tables/" + name};
        const QStringList options = reference["options"].toVariant().toStringList();
        const ProgramResult told = Program().run(call + options);
        QVERIFY2(agrees(told.json().object(), reference["reading"]),
                 told.output + told.errors.toUtf8());
        if (const ProgramResult untold = Program().run(call); !options.contains("--inputs"))
            QVERIFY(untold.output == told.output
                    || untold.errors.contains(options.value(0) + u' '));
    }

    void theColumnsThatWereMeant_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QByteArray &text, const QString &expected) {
            QTest::newRow(name) << text << expected;
        };
        const QByteArray counted = "1,0.5,a\n2,0.7,a\n3,0.1,b\n4,0.2,b\n5,0.9,a\n";
        row("days count", "day,rain,kind\n" + counted, "day rain → kind: a b");
        row("a sample's number", "Sample,rain,kind\n" + counted, "rain → kind: a b");
        row("No.", "No.,rain,kind\n" + counted, "rain → kind: a b");
        row("a humid day", "humid,rain,kind\n" + QByteArray(counted).replace("3,", "80,"),
            "humid rain → kind: a b");
        row("unnamed row numbers", counted, "column 2 → column 3: a b");
        row("only a count", "1,52\n2,55\n3,61\n4,64\n5,70", "column 1 → column 2:");
        row("serial numbers", "842302,1,a\n842517,2,a\n8670,1,b\n8430903,2,b\n911157,1,a",
            "column 2 → column 3: a b");
        row("incomes", "152000,1,a\n118500,2,a\n177000,1,b\n121000,2,b\n190250,1,a",
            "column 1 column 2 → column 3: a b");
        row("one-hot", "x,flag,A,B,C\n1,0,0,1,0\n2,0,1,0,0\n3,1,0,0,1", "x flag → A,B,C: B A C");
        row("NOT", "x,a,not\n1,0,1\n2,1,0", "x a → not: 1 0");
        row("a full adder's sum", "a,b,c,s\n0,0,1,1\n0,1,0,1\n0,1,1,0\n1,0,0,1", "a b c → s: 1 0");
        row("only words",
            "day,sky,wind,play\nD1,sun,weak,No\nD2,rain,strong,yes\nD3,fog,weak,no\nD4,sun,weak,"
            "Yes",
            "sky=sun sky=rain sky=fog wind=weak → play: No yes");
        row("words with no header", "Yes,None,a\nNo,Full,b\nYes,Full,a\nNo,None,a",
            "column 1 column 2=None → column 3: a b");
        row("yes and no beside numbers", "x,wet,sex,t\n1,ja,M,a\n2,nein,F,b", "x wet → t: a b");
        row("a tab on every line", "size\tmass\tt\n1\t12 kg\ta\n2\t14 kg\tb", "size → t: a b");
        row("spaces, then a tab", "1.5 8 307\t\"a b\"\n2.5 6 350\t\"c d\"",
            "column 1 column 2 column 3 → column 4: a b c d");
        row("marks out of ten", "h,t\n1,3\n2,4\n3,5\n4,5\n5,7\n6,8\n7,8\n8,10", "h → t:");
        row("digits", "a,digit\n1,4\n2,7\n5,9", "a → digit: 4 7 9");
        row("three codes", "a,t\n1,1\n2,2\n5,3", "a → t: 1 2 3");
        row("declared classes",
            "@relation r\n@attribute a real\n@attribute t {10,55,70}\n@data\n1,10\n2,55\n3,70",
            "a → t: 10 55 70");
        row("years", "rank,2020,2021\n1,1.5,2.5\n2,0.5,3.5\n3,1,1.5", "rank 2020 → 2021:");
        row("a class called average", "level,x,t\naverage,1,a\ngood,2,a\naverage,3,b",
            "x → t: a b");
        row("a label first", "label,p,q\n0,9,0\n1,3,255\n1,7,0\n0,2,0", "p q → label: 0 1");
        row("a label for each row", "label,p,t\n17,9,a\n12,3,b\n40,7,a", "label p → t: a b");
        row("y first", "y,x1,x2\n0.5,9,0\n1.5,3,1", "x1 x2 → y:");
        row("y as a coordinate", "x,y,t\n1,9,0\n2,3,1", "x y → t: 0 1");
        row("a school class", "class,hours,passed\n1,9,0\n2,3,1", "class hours → passed: 0 1");
        row("a train to ride", "km,bus,car,train\n1,1,0,0\n9,0,1,0\n80,0,0,1",
            "km → bus,car,train: bus car train");
        row("a remark above spaces", "# made by hand\n1 2 a\n3 4 b",
            "column 1 column 2 → column 3: a b");
        row("a name with a percent sign", "% fat,mass,t\n1,2,a\n3,4,b", "% fat mass → t: a b");
    }

    void theColumnsThatWereMeant()
    {
        QFETCH(QByteArray, text);
        const Reading reading = readTable(text);
        QTEST(QString("%1 → %2: %3")
                  .arg(reading.inputs.join(u' '), reading.target, reading.classes.join(u' '))
                  .trimmed(),
              "expected");
    }

    void aLikelierTargetIsOffered_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("offer");
        const auto row = [](const QByteArray &header, const QByteArray &rows,
                            const QString &offer) {
            QTest::newRow(header + rows.left(3)) << header + '\n' + rows.repeated(3) << offer;
        };
        row("fare,Survived,port", "7.5,0,C\n9.5,1,Q\n", "Survived");
        row("species,mass,sex", "gull,1.5,M\ntern,0.5,F\n", "species");
        row("price,area,rooms", "900.5,80,3\n450.5,40,2\n", "price");
        row("", "A,2,8\nB,5,1\nC,4,3\n", "column 1");
        row("type,mass,class", "a,1.5,x\nb,0.5,y\n", "");
        row("sex,mass,smokes", "M,1.5,yes\nF,0.5,no\n", "");
        row("", "0,0,1\n0,1,1\n1,0,0\n1,1,1\n", "");
    }

    void aLikelierTargetIsOffered()
    {
        QFETCH(QByteArray, text);
        QTEST(readTable(text).suggestedTarget.join(u','), "offer");
    }

    void namesInTheLastColumnAreAnIdentifier()
    {
        // In the longer table, a quarter of the names come twice.
        for (const int rows : {12, 80}) {
            QString text;
            for (int row = 0; row < rows; ++row)
                text += QString("%1.5,%2,%3,car %4\n")
                            .arg(row)
                            .arg(row * row)
                            .arg(row % 3)
                            .arg(row % 64);
            const Reading reading = readTable(text.toUtf8());
            QCOMPARE(reading.target, "column 3");
            QCOMPARE(reading.suggestedTarget, QStringList{"column 1"});
            VERIFY_CONTAINS(reading.omittedColumns.at(0).why, "identifier");
        }
    }

    void aUnitsRowIsListed()
    {
        const Reading reading = readTable("time,rate\ns,mol/s\n1,0.5\n2,0.7");
        QVERIFY(reading.skipped == 0 && reading.omittedRows.size() == 1);
        QVERIFY(reading.omittedRows[0].line == 2 && reading.omittedRows[0].why.contains("Units"));
    }

    // The soil gives the class away, and "twin" says almost the same as "a".
    void theAxesAreTwoTellingNumbers()
    {
        QString text = "soil,noise,a,twin,b,t\n";
        for (int row = 0; row < 30; ++row) {
            const double a = 5 * (row % 3) + 0.1 * (row % 4);
            text += QString("s%1,%2,%3,%4,%5,%1\n")
                        .arg(row % 3)
                        .arg(row % 5)
                        .arg(a)
                        .arg(a + 0.3 * (row % 2))
                        .arg((row % 3 == 1 ? 3 : 0) + row % 2);
        }
        const Setup setup = setupFor(
            readTable(text.toUtf8(), {.inputs = QStringList{"soil", "noise", "a", "twin", "b"}}));
        QCOMPARE(tellingAxes(*setup.data), (std::vector{5, 7}));
    }

    void theCommandNamesTheEncodingOption()
    {
        const Program program;
        VERIFY_CONTAINS(
            program.run({"data", program.write("old.csv", kClean + "1,2,caf\xe9\n")}).errors,
            "--encoding");
    }

    void theUserCanOverrule()
    {
        const QByteArray pair = "x,cat,dog\n1,0,1\n2,1,0";
        QCOMPARE(readTable(pair).suggestedTarget, (QStringList{"cat", "dog"}));
        const Reading chosen = readTable(pair, {.targets = {"cat", "dog"}});
        QVERIFY(chosen.inputs == QStringList{"x"} && chosen.classes == (QStringList{"dog", "cat"}));
        VERIFY_CONTAINS(errorOf([&] { readTable(pair + "\n3,1,1", {.targets = {"cat", "dog"}}); }),
                        "Row 4: of several target columns");

        QCOMPARE(readTable("h,t\n1,52\n2,55\n3,61.5", {.targetKind = TargetKind::Class}).classes,
                 (QStringList{"52", "55", "61.5"}));
        const Reading quantity = readTable("h,t\n1,0\n2,1", {.targetKind = TargetKind::Quantity});
        QVERIFY(quantity.classes.isEmpty() && !setupFor(quantity).coding());
        VERIFY_CONTAINS(errorOf([] { readTable(kClean, {.targetKind = TargetKind::Quantity}); }),
                        "“cat” is not a number");
    }

    void whatIsLeftOutHasItsReason()
    {
        const Reading reading =
            readTable("id;town;code;x;t\n1;A;7;#NV;1,5\n2;B;C85;-;2,5\n3;A;9;#DIV/"
                      "0!;1\n4;A;D1;3;0,5\n5;B;7;4;2\n6;B;7;0;0\nSumme;;;7;7,5");
        QStringList reasons;
        for (const Reading::OmittedColumn &column : reading.omittedColumns)
            reasons << column.name + ": " + column.why;
        QCOMPARE(reasons.size(), 3);
        VERIFY_CONTAINS(reasons[0], "id: It is an identifier");
        VERIFY_CONTAINS(reasons[1], "town: It holds text");
        VERIFY_CONTAINS(reasons[2], "code: It mixes words and numbers");
        QCOMPARE(reading.skipped, 3);
        QCOMPARE(reading.omittedRows.size(), 4);
        QVERIFY(reading.omittedRows[0].line == 2 && reading.omittedRows[0].why.contains("“x”"));
        QVERIFY(reading.omittedRows[3].line == 8 && reading.omittedRows[3].why.contains("Totals"));
    }

    void yesIsTheHighClass()
    {
        const Setup setup = setupFor(readTable("x,t\n1,yes\n2,no"));
        QCOMPARE(setup.data->training().targets.toRows(), (Rows{{1}, {0}}));
        QCOMPARE(setup.data->source().classNames, (std::vector<std::string>{"no", "yes"}));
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
        row("old workbook", "\xd0\xcf\x11\xe0", "paste them, or save it as CSV");
        row("points and semicolons", "a;t\n52.000;x\n950;y",
            "“52.000” could mark decimals or thousands");
        row("points and tabs", "a\tt\n52.000\tx\n31.500\ty",
            "“52.000” could mark decimals or thousands");
        row("one year", "land,2020,kind\nA,1.5,x\nB,2.5,y", "could be a header or data");
        row("doses", "drug,10,20,40\nA,1.5,2.5,0.5\nB,2.5,0.1,0.2", "could be a header or data");
        row("words twice", "sun,a,b,c,d\nsun,e,f,g,h\nrain,e,i,j,k", "could be a header or data");
        row("percentages and fractions", "a,t\n95%,x\n0.4,y",
            "“0.4” is in a column that mixes percentages");
        row("two typos", kClean + "1O,1,cat\n2..5,1,dog", "“1O” is not a number");
        row("sparse ARFF", "@relation r\n@attribute a real\n@attribute b real\n@data\n{1 2}",
            "Row 5 is in sparse ARFF");
        row("LIBSVM", "+1 1:0.5 3:-2e-3\n-1 2:1\n", "LIBSVM format");
        row("a typo in the only numbers", "a,t\nbig,x\n2,y\n3,x", "Row 2, column 1 (a): “big”");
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
        QCOMPARE(readTable("age,2020,t\n1,2,0\n3,4,1", {.header = Header::Present}).inputs,
                 (QStringList{"age", "2020"}));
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
        const Setup setup = setupFor(readTable("=1+1,\"a,\"\"b\",t\n-1,2,@x\n3,4,y\n"));
        QCOMPARE(dataCsv(setup, DecimalMark::Point),
                 "\xef\xbb\xbf'=1+1,\"a,\"\"b\",t\r\n-1,2,'@x\r\n3,4,y\r\n");
        VERIFY_CONTAINS(weightsCsv(setup, {}, DecimalMark::Point), "\r\n1,1,1,'=1+1,");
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
