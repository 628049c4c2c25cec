#include "lessons/base/arithmeticinput.h"
#include "tests/support/checks.h"
#include "tests/support/errorof.h"

#include <QTest>

using namespace plab;
using namespace plab::testing;

class ArithmeticInputTest : public QObject
{
    Q_OBJECT

private slots:
    void arithmeticIsWorkedOut_data()
    {
        QTest::addColumn<double>("value");
        for (const auto &[text, value] : std::initializer_list<std::pair<const char *, double>>{
                 {"0.5*(1-0.5)", 0.25},
                 {"0,5 × (1 − 0,5)", 0.25},
                 {"0.5(1-0.5)", 0.25},
                 {"1/(1+e^-2)", 0.8807970779778823},
                 {"1/(1+exp(-2))", 0.8807970779778823},
                 {"-2^2", -4},
                 {"(-2)²", 4},
                 {"2^3^2", 512},
                 {"2**-1", 0.5},
                 {"1-2-3", -4},
                 {"8/4/2", 1},
                 {"2+3*4", 14},
                 {"1 - -1", 2},
                 {"2e-3", 0.002},
                 {"2e^0", 2},
                 {"-.5", -0.5},
                 {"½*3", 1.5},
                 {"ln(e)+sqrt(9)+tanh(0)", 4},
                 {"（１＋２）＊２", 6}})
            QTest::newRow(text) << value;
    }

    void arithmeticIsWorkedOut()
    {
        QFETCH(double, value);
        VERIFY_NEAR(parseArithmetic(QTest::currentDataTag()).value, value, 1e-15);
    }

    void whatCannotBeReadIsRefused()
    {
        const auto refusalOf = [](const QString &text) {
            return errorOf([&text] { parseArithmetic(text); });
        };
        for (const char *text : {"1 2", "1+", "(1", "1)", "x", "2x", "exp 2", "1.2.3", "."})
            VERIFY_CONTAINS(refusalOf(text), "is not a number");
        VERIFY_CONTAINS(refusalOf("1/(2-2)"), "divides by zero");
        VERIFY_CONTAINS(refusalOf("ln(0)"), "not a finite number");
        VERIFY_CONTAINS(refusalOf(QString(100'000, u'(')), "is not a number");
    }

    void onlyAPlainNumberHasDecimals()
    {
        QCOMPARE(parseArithmetic(" −0,250 ").decimals, 3);
        QCOMPARE(parseArithmetic("2").decimals, 0);
        QVERIFY(!parseArithmetic("1/4").decimals && !parseArithmetic("2.5e-1").decimals);
    }
};

QTEST_GUILESS_MAIN(ArithmeticInputTest)
#include "arithmeticinputtest.moc"
