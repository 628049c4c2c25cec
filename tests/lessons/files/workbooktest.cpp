// Workbooks as openpyxl and LibreOffice write them, and ones that no program should have written.

#include "lessons/files/tables/table.h"
#include "lessons/files/tables/xlsx.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"

using namespace plab;
using namespace plab::testing;

namespace {

const QString kFolder = PLAB_SOURCE_DIR "/tests/tables/";

Reading readBook(const QByteArray &bytes, const TableOptions &options = {})
{
    return Table(bytes, options).read(options);
}

// The workbook from openpyxl with other rows in its first sheet, given as a Python expression.
QByteArray withRows(const QString &rows, const QString &prolog = "''")
{
    const Program python;
    const QString script = R"(
import sys, zipfile
with zipfile.ZipFile(sys.argv[1]) as old, zipfile.ZipFile('new.xlsx', 'w', zipfile.ZIP_DEFLATED, compresslevel=1) as new:
    for name in old.namelist():
        isSheet = name.endswith('sheet1.xml')
        new.writestr(name, %1 + '<worksheet><sheetData>' + %2 + '</sheetData></worksheet>' if isSheet else old.read(name))
)";
    python.run({"-c", script.arg(prolog, rows), kFolder + "openpyxl.xlsx"}, PLAB_PYTHON);
    return contentsOf(python.path("new.xlsx"));
}

} // namespace

class WorkbookTest : public QObject
{
    Q_OBJECT

private slots:
    void aSheetReadsAsItShows_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"openpyxl.xlsx", "libreoffice.xlsx"})
            QTest::newRow(name) << name;
    }

    // The table begins at C4, under a title. tests/tables/README.md lists its cells.
    void aSheetReadsAsItShows()
    {
        QFETCH(QString, name);
        const QByteArray bytes = contentsOf(kFolder + name);
        QCOMPARE(sheetNames(bytes), (QStringList{"Plants", "Größen"}));
        const Reading reading = readBook(bytes, {.decimalMark = DecimalMark::Comma});
        QCOMPARE(reading.inputs, (QStringList{"height", "light", "watered"}));
        QCOMPARE(reading.values.toRows(), (Rows{{1.234, 95, 1}, {-0.5, 7, 0}, {1e-5, 40.5, 1}}));
        QCOMPARE(reading.classes, (QStringList{"fern & moss", "rosé"}));
        QCOMPARE(reading.omittedColumns.at(0).name, "sown");
        QCOMPARE(Table(bytes, {}).text(0, 2), "2024-03-01");
        QCOMPARE(reading.skipped, 2);
        QCOMPARE(reading.omittedRows.at(0).line, 7);
        VERIFY_CONTAINS(errorOf([&] { readBook(bytes, {.sheet = "Other"}); }),
                        "The sheets are: Plants, Größen");
    }

    void aFormulaGivesItsStoredValue()
    {
        QCOMPARE(readBook(contentsOf(kFolder + "libreoffice.xlsx"), {.sheet = "größen"}).labels,
                 (std::vector{1.5, 4.5, 7.5}));
        VERIFY_CONTAINS(
            errorOf([] { readBook(contentsOf(kFolder + "openpyxl.xlsx"), {.sheet = "Größen"}); }),
            "Row 2, column 2 (y): This formula has no stored value");
    }

    void inlineStringsAndCellsWithNoAddress()
    {
        const Reading reading = readBook(withRows(
            R"('<row><c r="B1"><v>1</v></c><c t="inlineStr"><is><r><rPr><b/></rPr><t>a</t></r><r><t>_x0062_</t></r><rPh><t>z</t></rPh></is></c></row>')"
            R"('<row><c/><c><v>2</v></c><c t="str"><f>F</f><v>c</v></c></row>')"));
        QCOMPARE(reading.inputs, QStringList{"column 1"});
        QCOMPARE(reading.classes, (QStringList{"ab", "c"}));
    }

    void aSheetOfNotesIsPassedOver()
    {
        const QByteArray bytes = withRows(R"('<row><c t="str"><v>A note</v></c></row>' * 3)");
        QCOMPARE(usualSheet(bytes), "Größen");
        QCOMPARE(Table(bytes, {}).columns().back().name, "y");
    }

    void whatNoTableNeedsIsRefused_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("message");
        QTest::newRow("too large") << "' ' * (65 << 20)"
                                   << "larger than the limit of 64 MB";
        QTest::newRow("too long") << "'<row><c><v>1</v></c></row>' * 201000"
                                  << "more than the limit of 200";
        QTest::newRow("far to the right") << R"('<row><c r="XFD1"><v>1</v></c></row>' * 5000)"
                                          << "larger than the limit of 64 MB";
        QTest::newRow("past the last column") << R"('<row><c r="ZZZ1"><v>1</v></c></row>')"
                                              << "damaged";
        QTest::newRow("cut off") << "'<row><c>'"
                                 << "damaged";
        QTest::newRow("empty") << "''"
                               << "holds no table";
    }

    void whatNoTableNeedsIsRefused()
    {
        QFETCH(QString, rows);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { readBook(withRows(rows), {.sheet = "Plants"}); }), message);
    }

    void entitiesAreNotExpanded()
    {
        const QString rows = "'<row><c><v>1</v></c><c><v>&x;</v></c></row>'";
        VERIFY_CONTAINS(
            errorOf([&] { readBook(withRows(rows, R"('<!DOCTYPE w [<!ENTITY x "1">]>')")); }),
            "damaged");
    }

    void otherKindsKeepTheirRefusal()
    {
        const Program python;
        python.run(
            {"-c", "import zipfile; zipfile.ZipFile('a.ods', 'w').writestr('content.xml', '')"},
            PLAB_PYTHON);
        VERIFY_CONTAINS(python.run({"data", "a.ods"}).errors, "paste them, or save it as CSV");
    }
};

QTEST_GUILESS_MAIN(WorkbookTest)
#include "workbooktest.moc"
