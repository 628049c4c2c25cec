#include "lessons/explain/narration.h"
#include "lessons/files/course.h"
#include "lessons/files/playground.h"
#include "lessons/page/richtext.h"
#include "lessons/plots/export/latex.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/windowdriver.h"

#include <QDir>
#include <QTextBlock>
#include <QXmlStreamReader>

using namespace plab;
using namespace plab::testing;

namespace {

// The text, with italics in ‹ ›, bold in « » and underlining in _ _.
QString looksOf(const QTextDocument &document)
{
    QString looks;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange &range : block.textFormats()) {
            QString run = block.text().mid(range.start, range.length);
            run = range.format.fontItalic() ? u'‹' + run + u'›' : run;
            run = range.format.fontWeight() == QFont::Bold ? u'«' + run + u'»' : run;
            looks += range.format.fontUnderline() ? u'_' + run + u'_' : run;
        }
    }
    return looks.replace(QChar::Nbsp, u' ');
}

QString looksOf(const QString &markdown)
{
    LessonDocument document;
    document.setLessonText(markdown, {});
    return looksOf(document);
}

} // namespace

class OutputTest : public QObject
{
    Q_OBJECT

private slots:
    void aPdfIsSoundAndItsWordsCanBeFound()
    {
        const Program program;
        const QString lesson = program.write(
            "words.plab",
            "format = 1\ntitle = 'First activation'\n[[page]]\ntitle = 'Different'\ntext = 'An "
            "*often* **flatter** office.'\npanels = ['truth-table']\ndata = {input_names = "
            "['fitting'], inputs = [[0]], targets = [[1]]}");
        program.run({"worksheet", lesson, "-o", "words.pdf"});
        const QString text = program.run({"words.pdf", "-"}, "pdftotext").output;
        for (const char *words :
             {"First activation", "Different", "often flatter office", "fitting"})
            VERIFY_CONTAINS(text, words);

        program.run({"export", "deeper", "--all", "-o", "all.pdf"});
        const ProgramResult read = program.run({"all.pdf", "-"}, "pdftotext");
        QCOMPARE(read.errors, "");
        VERIFY_CONTAINS(read.output, "epoch");
    }

    void aFormulaInAnSvgIsOneRunOfText()
    {
        const Program program;
        const QString lesson = program.write(
            "names.plab", "format = 1\n[[page]]\npanels = ['truth-table', 'arithmetic']\ndata = "
                          "{input_names = ['line0', 'α<高>&b'], inputs = [[0, 1]], targets = "
                          "[[1]]}\nlayer = [{activation = 'step', weights = [[1, 2, 3]]}]");
        program.run({"export", lesson, "-o", "names.svg"});
        const QString names = contentsOf(program.path("names.svg"));
        QVERIFY(names.contains(
            QRegularExpression(R"(text-anchor="middle"><tspan[^>]*>line0</tspan></text>)")));
        VERIFY_CONTAINS(names, ">α&lt;高&gt;&amp;b</tspan></text>");

        program.run({"export", "two-layer", "--panel", "arithmetic", "-o", "sum.svg"});
        const QString sum = contentsOf(program.path("sum.svg"));
        QVERIFY(sum.contains(QRegularExpression(
            R"(font-style="italic"[^>]*>x</tspan><tspan[^>]* dy="[0-9.]+">1</tspan><tspan[^>]*>\+<)")));
    }

    void latexNeedsNoPackage()
    {
        const std::map<QString, QString> cases{
            {"α Ω µ", R"($\alpha$ $\Omega$ $\mu$)"},
            {R"($x_1^2$ $\delta_{12}$)", R"($x_1^2$ $\delta_{12}$)"},
            {"−0,5", "$-0{,}5$"},
            {R"($\input{secret}$)", R"($\mbox{$\backslash$input$\{$secret$\}$}$)"},
            {"x₁² ≠ 5°", R"(x\textsubscript{1}\textsuperscript{2} $\ne$ 5${}^\circ$)"},
            {"Größe año", R"(Gr\"{o}\ss{}e a\~{n}o)"},
            {"e\u0301 í č", R"(\'{e} \'{\i} \v{c})"},
            {"50% a_b & #{", R"(50\% a\_b \& \#$\{$)"},
            {"ą ≮", R"(a \unicodetext{≮})"},
            {"*open", "$*$open"},
            {"高度 (м) 🙂", R"(\unicodetext{高度} (\unicodetext{м}) \unicodetext{🙂})"}};
        for (const auto &[text, latex] : cases)
            QCOMPARE(latexOf(text), latex);
        QCOMPARE(latexDefinitionsFor(latexOf("α")), "");
        VERIFY_CONTAINS(latexDefinitionsFor(latexOf("高")), R"(\providecommand{\unicodetext})");
    }

    void aProductKeepsItsStars()
    {
        for (const char *text : {"2*3*4", "w1*x1 + w2*x2", "a*b*c", "2*x + 3*y", "w₁*x₁ + w₂*x₂",
                                 "(a+b)*(c+d)*2", "2*y*(1-y)", "x**2 + y**2", "x*-1 + y*-2",
                                 "{a}*{b}*{c}", "0.5*.25*η", "2 * 3 * 4", "计算2*3*4的值"})
            QCOMPARE(looksOf(text), text);
    }

    void emphasisIsStillEmphasis()
    {
        const std::map<QString, QString> cases{
            {"2*x* + *x*₁*x*₂", "2‹x› + ‹x›₁‹x›₂"},
            {"the *n*th *f*(*x*)", "the ‹n›th ‹f›(‹x›)"},
            {"2*y*(1 − *y*)", "2‹y›(1 − ‹y›)"},
            {"**2*3*4** *is 4*6*", "«2*3*4» ‹is 4*6›"},
            {"这是*重点*内容", "这是‹重点›内容"},
            {"`2*3*4` 2\\*3", "2*3*4 2*3"},
            {"_word_ __word__ w_1 + w_2", "‹word› «word» w_1 + w_2"}};
        for (const auto &[markdown, looks] : cases)
            QCOMPARE(looksOf(markdown), looks);
    }

    void theCourseLooksAsPlainMarkdownHasIt()
    {
        int compared = 0;
        for (const QFileInfo &file :
             QDir(PLAB_SOURCE_DIR "/translations").entryInfoList({"*.ts"})) {
            QXmlStreamReader reader(contentsOf(file.filePath()));
            while (!reader.atEnd()) {
                if (reader.readNext() != QXmlStreamReader::StartElement
                    || (reader.name() != u"source" && reader.name() != u"translation"))
                    continue;
                const QString text = reader.readElementText(QXmlStreamReader::IncludeChildElements);
                if (!text.contains(u'*') || text.contains(u'$') || text.contains("!["))
                    continue;
                QTextDocument plain;
                plain.setMarkdown(
                    text, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
                QCOMPARE(looksOf(text), looksOf(plain));
                ++compared;
            }
        }
        QVERIFY(compared > 200);
    }

    void aPictureLeavesANote()
    {
        QCOMPARE(looksOf("See ![the *x* axis, 2*3](a.png), ![](b.png)![c][r].\n\n[r]: c.png"),
                 "See ‹[Picture not shown: the x axis, 2*3]›, ‹[Picture not shown][Picture not "
                 "shown: c]›.");
        QCOMPARE(looksOf("`![a](b)`"), "![a](b)");
    }

    void aLinkOpensHoweverItArrives()
    {
        const QString course = "developers.google.com/machine-learning/crash-course/playground/";
        const QString keys = "dataset=xor&learningRate=0.3&discretize=false";
        const QString link = "playground.tensorflow.org/#" + keys;
        const Setup wanted = course::open("https://" + link).lesson.pages[0].variants[0].setup;
        QCOMPARE(wanted.training.rate, 0.3);
        for (const QString &text : QStringList{
                 link, "www." + link, " <http://" + link + ">\n", "(HTTPS://" + link + ").",
                 QString(link).replace("&", "&amp;"), QString(link).replace("&", "&amp;amp;"),
                 QString(link).replace("&", "&#038;"), QString(link).replace("#", "%23"),
                 QString(link).replace("xor", "x\r\nor"), "https://" + course + u'#' + keys,
                 course + u'?' + keys, course + "?hl=de&learningRate=1#" + keys,
                 course + u'#' + keys + "?hl=de"}) {
            const Workbook opened = course::open(text);
            QVERIFY2(opened.lesson.pages[0].variants[0].setup == wanted
                         && !opened.work[0].view.discretise,
                     qPrintable(text));
        }
        for (const char *text :
             {"playground.tensorflow.org.plab", "playground.tensorflow.org/lesson.plab",
              "developers.google.com/machine-learning/crash-course/#dataset=xor",
              "example.org/playground.tensorflow.org"})
            QVERIFY2(!isPlaygroundLink(text), text);
    }

    void aFileNamedLikeALinkIsAFile()
    {
        const Program program;
        program.write("playground.tensorflow.org", "format = 7");
        VERIFY_CONTAINS(program.run({"train", "playground.tensorflow.org"}).errors, "newer");
    }

    void theL1OfALinkOrOfTheSandboxReachesZero()
    {
        const auto zerosAfterTraining = [](const Setup &setup) {
            Run run(setup);
            run.seek({100});
            return std::ranges::count(run.setup().network.weights(), 0.0);
        };
        const QString link = "playground.tensorflow.org/#regularizationRate=0.1&regularization=";
        QVERIFY(zerosAfterTraining(course::open(link + "L1").lesson.pages[0].variants[0].setup)
                > 9);

        const WindowDriver driver;
        driver.window().showFile(course::open(link + "L2"), {});
        QCOMPARE(zerosAfterTraining(driver.experiment().setup()), 0);
        QTest::keyClick(&driver.find("penalty-kind"), Qt::Key_Up);
        QVERIFY(zerosAfterTraining(driver.experiment().setup()) > 9);
    }

    // With an input of 0 only the penalty moves the weight, by the factor 1 − 0.1 × 100 = −9.
    void aPenaltyThatOverflowsIsNamed()
    {
        const auto cause = [](double input, double rate, double l2) {
            Run run(makeSetup({{input}}, {{0}}, Activation::Linear, {{{0, 1}}},
                              {.rule = Rule::Backprop, .rate = rate, .l2 = l2}));
            run.seek({1000});
            return run.hasDiverged() ? divergenceCause(run, {3, QLocale::c()}) : QString();
        };
        VERIFY_CONTAINS(cause(0, 0.1, 100), "The penalty, 100, and the learning rate, 0.1,");
        VERIFY_CONTAINS(cause(1, 10, 0.001), "The learning rate, 10, is");
        VERIFY_CONTAINS(cause(5000, 0.1, 3), "The data");
    }
};

QTEST_MAIN(OutputTest)
#include "outputtest.moc"
