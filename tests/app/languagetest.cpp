#include "app/platform/language.h"
#include "lessons/plots/export/figureexport.h"
#include "lessons/widgets/figureview.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/layoutcheck.h"

#include <QAction>
#include <QJsonArray>
#include <QJsonObject>
#include <QMenuBar>
#include <QTranslator>

using namespace plab;
using namespace plab::testing;

namespace {

// Rewrites every string, as no real language would.
class Rewriter : public QTranslator
{
public:
    explicit Rewriter(QString pattern) : m_pattern(std::move(pattern))
    {
        QCoreApplication::installTranslator(this);
    }

    bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *source, const char *, int) const override
    {
        const QString text = QString::fromUtf8(source);
        const bool isOurs = QStringList{"Tr", "lessons"}.contains(context) && !text.isEmpty();
        return isOurs ? QString(m_pattern).replace(u'@', text) : QString();
    }

private:
    QString m_pattern;
};

QImage exported(const WindowDriver &driver, Panel panel)
{
    return FigureExport({{{panel}}}, driver.experiment().readout()).toImage({.width = 500});
}

QString firstMenu(const WindowDriver &driver)
{
    return driver.window().menuBar()->actions().front()->text();
}

} // namespace

class LanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void theMenuChangesTheLanguageAndKeepsTheWork()
    {
        WindowDriver driver;
        driver.goTo("neuron", "and");
        driver.enterCell("weights", 0, 1, "-1.5");
        const qsizetype menus = driver.window().menuBar()->actions().size();
        driver.trigger("language-de");
        QCOMPARE(firstMenu(driver), "&Datei");
        QCOMPARE(driver.window().menuBar()->actions().size(), menus);
        VERIFY_CONTAINS(driver.text("text"), "Neuron");
        QCOMPARE(driver.column("weights", 1), QStringList{"−1,5"});
        QCOMPARE(driver.find<QAction>("language-zh_CN").text(), "简体中文");

        // The new menus have the old keys.
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.column("weights", 1), QStringList{"0,3"});
        driver.trigger("language-en");
        QCOMPARE(firstMenu(driver), "&File");
        QCOMPARE(driver.column("weights", 1), QStringList{"0.3"});
    }

    void everyPageFits_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language &language : languages()) {
            if (language.code != "en")
                QTest::newRow(qPrintable(language.code)) << language.code;
        }
    }

    void everyPageFits()
    {
        QFETCH(QString, code);
        WindowDriver driver;
        driver.trigger("language-" + code);
        const QStringList faults = onEveryPage(
            driver, [&driver] { return layoutFaults(driver.window()) + openingFaults(driver); });
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
        QCOMPARE(driver.window().size(), QSize(1366, 700));
    }

    void theLayoutSurvivesDoubledStrings()
    {
        WindowDriver driver;
        const Rewriter doubled("@ @");
        driver.window().retranslate();
        QCOMPARE(firstMenu(driver), "&File &File");
        const QStringList faults =
            onEveryPage(driver, [&driver] { return layoutFaults(driver.window()); });
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
        QCOMPARE(driver.window().size(), QSize(1366, 700));
    }

    void rightToLeftMirrorsThePageButNoPlot()
    {
        WindowDriver driver;
        driver.goTo("two-layer", "mend-it");
        const auto pictures = [&driver] {
            QList<QImage> all;
            for (const Panel panel : {Panel::InputPlane, Panel::Network, Panel::Weights})
                all << exported(driver, panel);
            all << driver.grid("weights").grab().toImage();
            return all << driver.find<FigureView>({}, &driver.find("input-plane")).grab().toImage();
        };
        const QList<QImage> usual = pictures();
        QGuiApplication::setLayoutDirection(Qt::RightToLeft);
        driver.window().retranslate();
        QCoreApplication::processEvents();
        QVERIFY(pictures() == usual);
        const auto leftOf = [&driver](const char *name) {
            return driver.find(name).mapTo(&driver.window(), QPoint()).x();
        };
        QVERIFY(leftOf("input-plane") < leftOf("reading") && leftOf("reading") < leftOf("course"));

        const Rewriter hebrew(QString::fromUtf16(u"\u05e9\u05dc\u05d5\u05dd @"));
        driver.window().retranslate();
        const QStringList faults =
            onEveryPage(driver, [&driver] { return layoutFaults(driver.window()); });
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
    }

    void proseHasTheReadersDecimalSign()
    {
        const QString source = "With bias −1.5 and weights 1 and 1, only row 4 has a positive sum.";
        setLanguage(QLocale("es_ES"));
        VERIFY_CONTAINS(courseText(source), "sesgo −1,5");
        setLanguage(QLocale("es_MX"));
        VERIFY_CONTAINS(courseText(source), "sesgo −1.5");
        QCOMPARE(courseText("A teacher’s own 1,5"), "A teacher’s own 1,5");
    }

    void filesAndJsonAreTheSameInEveryLanguage()
    {
        const Program program;
        const auto outputs = [&program](const QString &code) {
            const ProgramResult result = program.run({"train", "sigmoid-xor", "--epochs", "1500",
                                                      "--language", code, "-o", "saved.plab"});
            return result.output + contentsOf(program.path("saved.plab"));
        };
        const QByteArray english = outputs("en");
        QVERIFY(english.contains("1500") && english.contains("format = 2"));
        for (const char *code : {"de", "zh_CN", "ar"})
            QCOMPARE(outputs(code), english);
    }

    void theCommandLineFollowsTheSystemOrTheOption()
    {
        const Program program;
        const auto firstTitle = [&program](const QStringList &call) {
            return program.run(call).json()[0]["title"].toString();
        };
        QCOMPARE(firstTitle({"lessons"}), "One neuron, one line");
        QCOMPARE(firstTitle({"lessons", "--language", "es"}), "Una neurona, una recta");
        VERIFY_CONTAINS(program.run({"train", "--help", "--language=de"}).output, "Epochen");
        qputenv("LANGUAGE", "de");
        const auto restore = qScopeGuard([] { qputenv("LANGUAGE", ""); });
        QCOMPARE(firstTitle({"lessons"}), "Ein Neuron, eine Gerade");
        QCOMPARE(firstTitle({"lessons", "--language", "en"}), "One neuron, one line");
    }
};

QTEST_MAIN(LanguageTest)
#include "languagetest.moc"
