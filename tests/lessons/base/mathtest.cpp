#include "lessons/base/markup.h"
#include "lessons/base/math/parser.h"
#include "lessons/base/math/typesetter.h"
#include "tests/support/checks.h"

#include <QFontInfo>
#include <QRandomGenerator>
#include <QTest>

using namespace plab;

namespace {

math::Box typeset(const QString &tex, bool isDisplayed = false)
{
    QFont font("Lato");
    font.setPixelSize(20);
    return math::Typesetter().set(math::parse(tex).root, font, isDisplayed);
}

math::Box::Run runOf(const math::Box &box, const QString &text)
{
    const auto found = std::ranges::find(box.runs, text, &math::Box::Run::text);
    if (found == box.runs.end())
        throw std::runtime_error("No run " + text.toStdString());
    return *found;
}

QStringList formulasIn(const QString &markdown)
{
    QStringList found;
    for (const markup::Piece &piece : markup::split(markdown, true)) {
        if (piece.isFormula())
            found << piece.text;
    }
    return found;
}

} // namespace

class MathTest : public QObject
{
    Q_OBJECT

private slots:
    void dollarsFollowPandocsRule_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("formulas");
        QTest::newRow("prices") << "from $5 to $7" << QStringList();
        QTest::newRow("a range of prices") << "$5-$7" << QStringList();
        QTest::newRow("spaces inside") << "$ x$ and $y $" << QStringList();
        QTest::newRow("escaped") << R"(\$x\$ and $\$y$)" << QStringList{R"(\$y)"};
        QTest::newRow("a price, then a formula") << "$5 for $x_1$" << QStringList{"x_1"};
        QTest::newRow("displayed") << "$$ a\n+ b $$" << QStringList{" a\n+ b "};
        QTest::newRow("side by side") << "$a$$b$" << QStringList{"a", "b"};
        QTest::newRow("across paragraphs") << "$a\n\nb$" << QStringList();
        QTest::newRow("code") << "`$x$` and [a](https://a.org/$y$) $z$" << QStringList{"z"};
    }

    void dollarsFollowPandocsRule()
    {
        QFETCH(QString, text);
        QTEST(formulasIn(text), "formulas");
    }

    void formulasInPlainAndSpokenWords_data()
    {
        QTest::addColumn<QString>("tex");
        QTest::addColumn<QString>("plain");
        QTest::addColumn<QString>("spoken");
        QTest::newRow("scripts") << "x_1^2 - y"
                                 << "x₁² − y"
                                 << "x 1 squared minus y";
        QTest::newRow("typed small digits") << "x₁²"
                                            << "x₁²"
                                            << "x 1 squared";
        QTest::newRow("a sign") << "(-1)"
                                << "(−1)"
                                << "open bracket minus 1 close bracket";
        QTest::newRow("slope") << R"(\frac{\partial L}{\partial w_{21}})"
                               << "∂L/∂w₂₁"
                               << "partial L over partial w 21";
        QTest::newRow("fraction") << R"(\frac1{1+a})"
                                  << "1/(1 + a)"
                                  << "the fraction 1 over 1 plus a, end of fraction,";
        QTest::newRow("sum") << R"(\sum_{i=1}^n x_i)"
                             << "∑ᵢ₌₁ⁿ xᵢ"
                             << "the sum from i equals 1 to n of x i";
        QTest::newRow("root") << R"(\sqrt{a+b})"
                              << "√(a + b)"
                              << "the square root of a plus b,";
        QTest::newRow("accent") << R"(\hat y \ge \text{a b})"
                                << "y\u0302 ≥ a b"
                                << "y hat is at least a b";
        QTest::newRow("matrix") << R"(\begin{pmatrix} 1 & 2 \\ 3 & 4 \\ \end{pmatrix})"
                                << "(1, 2; 3, 4)"
                                << "the matrix with the rows 1, 2; 3, 4, end of matrix,";
    }

    void formulasInPlainAndSpokenWords()
    {
        QFETCH(QString, tex);
        QCOMPARE(math::parse(tex).problem, QString());
        QTEST(markup::toPlain(u'$' + tex + u'$'), "plain");
        QTEST(markup::toSpoken(u'$' + tex + u'$').simplified(), "spoken");
    }

    void aFaultIsNamedAndItsSourceShown()
    {
        QCOMPARE(math::parse(uR"(1 + \foo{x})").problem, R"(The command “\foo” is unknown.)");
        QVERIFY(runOf(typeset(R"(1 + \foo{x})"), R"(\foo{x})").isFault);
        QCOMPARE(math::parse(uR"(\frac{1}{2)").problem, "“}” is missing.");
        QCOMPARE(math::parse(u"a}").problem, "“}” is out of place.");
        QCOMPARE(math::parse(u"x^").problem, "“^” needs something after it.");
        QCOMPARE(math::parse(uR"(\left( x)").problem, R"(“\right” is missing.)");
    }

    void theLimitsAreExact()
    {
        QVERIFY(!math::parse(QString(2000, u'x')).isPastLimit);
        VERIFY_CONTAINS(math::parse(QString(2001, u'x')).problem, "characters");
        const auto nested = [](int levels) {
            return QString(levels, u'{') + u'x' + QString(levels, u'}');
        };
        QCOMPARE(math::parse(nested(16)).problem, QString());
        VERIFY_CONTAINS(math::parse(nested(17)).problem, "16 levels");
    }

    void aUsersNameStaysTextInAFormula()
    {
        for (const char *name :
             {"a_b^c", R"(\frac{1}{2})", "$x$", "100% {pure}", "size %1 cm", "a-b*c", "高度"})
            QCOMPARE(markup::toPlain(markup::formula("%1 = 2", {markup::literal(name)})),
                     name + QString(" = 2"));
    }

    void onlyBracesThatAreNoArgumentHoldALiveNumber()
    {
        const QString tex =
            R"({loss} + x_{rate} + \frac{{epoch}}{rows} + \text{loss} + \frac{sum.1.1}{2})";
        QStringList names;
        for (const QStringView name : math::parse(tex).placeholders)
            names << name.toString();
        QCOMPARE(names, (QStringList{"{loss}", "{epoch}", "{sum.1.1}"}));
    }

    void aTupleIsNeverBroken()
    {
        QCOMPARE(math::breakablePieces("(1, -1) + a_{i+1} = -2"),
                 (QStringList{"(1, -1)", "{}+ a_{i+1}", "{}= -2"}));
    }

    void partsStandWhereTeXPutsThem()
    {
        const math::Box scripts = typeset("x_1^2");
        QCOMPARE(QFontInfo(runOf(scripts, "x").font).family(), "STIXGeneral");
        QVERIFY(runOf(scripts, "x").font.italic() && !runOf(scripts, "1").font.italic());
        QVERIFY(runOf(scripts, "1").origin.y() > 0 && runOf(scripts, "2").origin.y() < 0);
        QCOMPARE(runOf(scripts, "1").term, "x₁");
        QCOMPARE(runOf(scripts, "2").term, QString());

        const math::Box fraction = typeset(R"(\frac{1}{234})", true);
        const auto middleOf = [&fraction](const QString &text) {
            return runOf(fraction, text).origin.x() + runOf(fraction, text).width / 2;
        };
        VERIFY_NEAR(middleOf("1"), middleOf("234"), 0.01);
        const QRectF bar = fraction.shapes.boundingRect();
        QVERIFY(runOf(fraction, "1").origin.y() < bar.top() && bar.bottom() < 0);

        // The brackets grow with what they hold.
        QVERIFY(typeset(R"(\left( \frac{1}{2} \right))", true).shapes.boundingRect().height()
                >= fraction.height());
        QVERIFY(typeset(R"(\left( x \right))").shapes.isEmpty());

        const math::Box lines = typeset(R"(\begin{aligned} a &= 1 \\ bbb &< 22 \end{aligned})");
        VERIFY_NEAR(runOf(lines, "=").origin.x(), runOf(lines, "<").origin.x(), 0.01);
    }

    void anyJumbleOfTokensIsTypeset()
    {
        const QStringList tokens =
            QString(
                R"({ } ^ _ & \\ \left \right ( ] . \frac \sqrt [ \begin{cases} \end{cases} \begin \end \text \hat \mathbb x 1 , ' \ \! $ ₁ 𝒜 \sum)")
                .split(u' ');
        QRandomGenerator random(1);
        for (int round = 0; round < 3000; ++round) {
            QString tex;
            for (int count = random.bounded(14); count > 0; --count)
                tex += tokens[random.bounded(int(tokens.size()))];
            const math::Box box = typeset(tex);
            QVERIFY2(std::isfinite(box.height()) && box.width >= 0, qUtf8Printable(tex));
            QCOMPARE(markup::toPlain(markup::literal(tex)), tex);
            markup::toSpoken(u'$' + tex + u'$');
        }
    }
};

QTEST_MAIN(MathTest)
#include "mathtest.moc"
