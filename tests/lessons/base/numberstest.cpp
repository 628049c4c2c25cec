#include "lessons/base/numberformat.h"
#include "lessons/base/numberinput.h"
#include "tests/support/checks.h"
#include "tests/support/errorof.h"

using namespace plab;
using namespace plab::testing;

class NumbersTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void numbersReadAlikeInEveryLocale()
    {
        const std::map<QString, double> cases{
            {"0.5", 0.5},   {"0,5", 0.5},   {"1/3", 1.0 / 3}, {"−2", -2},        {"1e-3", 0.001},
            {"1,500", 1.5}, {"1.500", 1.5}, {" +.5 ", 0.5},   {"-1 / 4", -0.25}, {"1E308", 1e308}};
        for (const char *locale : {"en_US", "de_DE", "fr_FR"}) {
            QLocale::setDefault(QLocale(locale));
            for (const auto &[text, value] : cases)
                QVERIFY2(parseNumber(text) == value, qUtf8Printable(text));
        }
    }

    void otherTextIsRefusedWithTheReason()
    {
        const std::map<QString, QString> cases{{"", "missing"},
                                               {"abc", "“abc” is not a number"},
                                               {"nan", "not a finite"},
                                               {"inf", "not a finite"},
                                               {"1e999", "too large"},
                                               {"1/0", "divides by zero"},
                                               {"1,234.5", "not a number"},
                                               {"1e308/1e-9", "not a finite"},
                                               {"0x10", "not a number"}};
        for (const auto &entry : cases)
            VERIFY_CONTAINS(errorOf([&entry] { parseNumber(entry.first); }), entry.second);
    }

    void blocks_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Rows>("rows");
        const Rows row{{3, 1, -1}};
        const Rows square{{1.5, 2}, {3, 4}};
        QTest::newRow("MATLAB column") << "[3, 1, -1]'" << row;
        QTest::newRow("MATLAB statement") << "w3 = [3; 1; −1];" << row;
        QTest::newRow("NumPy call") << "np.array([ 3.,  1., -1.])" << row;
        QTest::newRow("bare list") << "3, 1, -1" << row;
        QTest::newRow("tight list") << "3,1,-1" << row;
        QTest::newRow("spreadsheet") << "1,5\t2\r\n3\t4\r\n" << square;
        QTest::newRow("MATLAB matrix") << "[1.5 2; 3 4]" << square;
        QTest::newRow("MATLAB transpose") << "[1.5 3; 2 4]'" << square;
        QTest::newRow("NumPy print") << "[[1.5 2. ]\n [3.  4. ]]" << square;
        QTest::newRow("NumPy transpose") << "np.array([[1.5, 3], [2, 4]]).T" << square;
        QTest::newRow("CSV") << "1.5,2\n3,4" << square;
        QTest::newRow("CSV with semicolons") << "1,5;2\n3;4" << square;
        QTest::newRow("a sign after the comma") << "3,-1" << Rows{{3, -1}};
        QTest::newRow("uneven spaces") << "3,1, -1.0," << row;
    }

    void blocks()
    {
        QFETCH(QString, text);
        for (const char *locale : {"en_US", "de_DE"}) {
            QLocale::setDefault(QLocale(locale));
            QTEST(parseBlock(text).rows, "rows");
        }
    }

    void aLoneCommaIsReadByTheLocaleOrQueried()
    {
        QLocale::setDefault(QLocale("en_US"));
        QCOMPARE(parseBlock("0,1\r\n1,1\r\n").rows, (Rows{{0, 1}, {1, 1}}));
        for (const char *text : {"0,5", "0,5\n1", "0,05\n0,25", "1,500\n2,250", "0,5 1,5"})
            VERIFY_CONTAINS(errorOf([text] { parseBlock(text); }), "could be decimal signs");
        VERIFY_CONTAINS(errorOf([] { parseBlock("1,,2"); }), "missing");
        QLocale::setDefault(QLocale("de_DE"));
        QCOMPARE(parseBlock("0,5").rows, (Rows{{0.5}}));
        QCOMPARE(parseBlock("0,5\n1").rows, (Rows{{0.5}, {1}}));
        QCOMPARE(parseBlock("0,5, 1,5").rows, (Rows{{0.5, 1.5}}));
    }

    void aRaggedBlockIsRefused()
    {
        VERIFY_CONTAINS(errorOf([] { parseBlock("[1 2; 3]"); }), "not equally long");
    }

    void aRowWithDecimalCommasIsReadOrQueried()
    {
        QCOMPARE(parseBlock("[−0,5; 1; −1]").rows, (Rows{{-0.5, 1, -1}}));
        QCOMPARE(parseBlock("[1,5; 2,5]").rows, (Rows{{1, 5}, {2, 5}}));
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale::German);
        VERIFY_CONTAINS(errorOf([] { parseBlock("[1,5; 2,5]"); }), "could be decimal signs");
        QCOMPARE(parseBlock("[1, 5; 2, 5]").rows, (Rows{{1, 5}, {2, 5}}));
    }

    void anAbsurdBlockIsRefused()
    {
        const QString nested = QString(1'000'000, u'[') + u'1' + QString(1'000'000, u']');
        VERIFY_CONTAINS(errorOf([&] { parseBlock(nested); }), "the limit of 16 levels");
        VERIFY_CONTAINS(errorOf([] { parseBlock(QString("1, ").repeated(2'000'001)); }),
                        "more than the limit");
    }

    void formatting()
    {
        const NumberFormat format{3, QLocale::c()};
        const std::map<double, QString> cases{{0, "0"},
                                              {-0.5, "−0.5"},
                                              {100, "100"},
                                              {0.35891648, "0.359"},
                                              {0.99999, "1.000"},
                                              {0.1 + 0.2, "0.3"},
                                              {0.00004, "4×10⁻⁵"},
                                              {-1e308, "−1×10³⁰⁸"},
                                              {INFINITY, "too large"}};
        for (const auto &[value, text] : cases)
            QCOMPARE(format(value), text);
        QCOMPARE(format.percent(0.9999), "99.9%");
        const NumberFormat german{2, QLocale("de_DE")};
        QCOMPARE(german.tuple(std::array{0.5, -1.0}), "(0,5; −1)");
        QCOMPARE(german.exact(0.35891648), "0,35891648");
    }
};

QTEST_GUILESS_MAIN(NumbersTest)
#include "numberstest.moc"
