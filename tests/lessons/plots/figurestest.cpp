#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/panels.h"
#include "lessons/files/course.h"
#include "lessons/page/richtext.h"
#include "lessons/plots/drawing/axes.h"
#include "lessons/plots/export/figureexport.h"
#include "tests/support/checks.h"
#include "tests/support/fixtures.h"

#include <QXmlStreamReader>

using namespace plab;
using namespace plab::testing;

namespace {

// XOR's symmetry would hide a flipped axis; this function has none.
Setup x1AndNotX2()
{
    return makeSetup({{0, 0}, {0, 1}, {1, 0}, {1, 1}}, {{0}, {0}, {1}, {0}}, Activation::Step,
                     {{{-0.5, 1, -1}}});
}

QByteArray exported(const Setup &setup, Panel panel, ImageFormat format,
                    const ExportOptions &options = {}, std::int64_t epochs = 0)
{
    Run run(setup);
    run.seek({epochs});
    const Snapshot snapshot(run, {}, Pace::Update);
    return FigureExport({{{panel, {.own = StartsOptions{4, 3}}}}}, {snapshot, {3, QLocale::c()}})
        .toBytes(format, options);
}

QString svgText(const QByteArray &svg)
{
    QXmlStreamReader reader(svg);
    QStringList texts;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            texts << reader.readElementText(QXmlStreamReader::IncludeChildElements);
    }
    return reader.hasError() ? "not XML" : texts.join(u'|');
}

// The mean position of the pixels above the legend that have this colour, in shares of the width.
QPointF centreOf(const QImage &image, const std::function<bool(QColor)> &matches)
{
    QPointF total;
    int count = 0;
    for (int y = 0; y < image.width() * 0.9; ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (matches(image.pixelColor(x, y))) {
                total += QPointF(x, y);
                ++count;
            }
        }
    }
    return count == 0 ? QPointF(-1, -1) : total / count / image.width();
}

// Paints curves and bars on one pair of axes, again and again, as a window does.
struct Plot
{
    QImage paint(const Box &box, const std::vector<Curve> &curves, const Bars &bars = {})
    {
        const Snapshot snapshot(Run(x1AndNotX2()), {}, Pace::Update);
        const Style style = Style::light();
        const Scene scene{{snapshot, {3, QLocale::c()}}, style};
        QImage image(500, 400, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        axes.place(painter, image.rect(), {box}, Legend(scene), scene);
        axes.paint(painter, scene, curves, bars);
        return image;
    }
    QColor colourAt(const QImage &image, Point point) const
    {
        return image.pixelColor(axes.viewport().map(point).toPoint());
    }

    Axes axes;
};

} // namespace

class FiguresTest : public QObject
{
    Q_OBJECT

private slots:
    void x1RunsRightAndX2Up()
    {
        Setup smooth = x1AndNotX2();
        smooth.network = Network(2, {Layer()});
        smooth.network.setRows(0, {{-5, 10, -10}});
        for (const Setup &setup : {x1AndNotX2(), smooth}) {
            const QImage image =
                QImage::fromData(exported(setup, Panel::InputPlane, ImageFormat::Png, {600}));
            QCOMPARE(image.width(), 600);
            const QPointF cross =
                centreOf(image, [](QColor colour) { return colour == Style::light().high(); });
            const QPointF shade = centreOf(image, [](QColor colour) {
                return colour.blue() > colour.red() + 25 && colour.red() > 150;
            });
            QVERIFY(cross.x() > 0.7 && cross.y() > 0.6);
            QVERIFY(shade.x() > 0.7 && shade.y() > 0.6);
        }
    }

    void vectorFilesHaveRealText()
    {
        const QByteArray svg = exported(x1AndNotX2(), Panel::InputPlane, ImageFormat::Svg);
        for (const char *part : {"−0.5|", "|1.5|", "|x1|", "|x2|", "|boundary|"})
            VERIFY_CONTAINS(svgText(svg), part);
        QVERIFY(!svg.contains("<image"));

        const Program program;
        const QString pdf =
            program.write("weights.pdf", exported(x1AndNotX2(), Panel::Weights, ImageFormat::Pdf,
                                                  {100, ExportOptions::Unit::Millimetres}));
        VERIFY_CONTAINS(program.run({pdf, "-"}, "pdftotext").output, "−0.5");
        VERIFY_CONTAINS(program.run({pdf}, "pdfinfo").output, " 283 x ");
    }

    void aCurveLiesWhereItsNumbersSayAtAnyScale()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        Plot plot;
        for (const Range range :
             {Range{-1, 1}, {0, 1e300}, {0, 1e-200}, {1e12 - 0.1, 1e12}, {2, 5}}) {
            const auto at = [range](double x, double y) { return Point{range.at(x), range.at(y)}; };
            const QImage image =
                plot.paint({range, range}, {{{at(0, 0.2), at(2, 1.2)}, QPen(Qt::red, 5)}});
            QCOMPARE(plot.colourAt(image, at(0.2, 0.3)), Qt::red);
            QCOMPARE(plot.colourAt(image, at(0.9, 0.65)), Qt::red);
            QCOMPARE(plot.colourAt(image, at(1.02, 0.71)), Qt::white);
        }
    }

    void aBarStandsAtItsNumberInShortAndLongRuns()
    {
        Plot plot;
        for (const std::int64_t first : {1, 1'000'000, 2}) {
            const auto x = double(first);
            const QImage image =
                plot.paint({{x - 0.6, x + 3.6}, {0, 4}}, {}, {{{x, 3}, {x + 2, 2}}, first + 2});
            const int finished = plot.colourAt(image, {x + 0.2, 2.7}).lightness();
            const int unfinished = plot.colourAt(image, {x + 2.2, 1.7}).lightness();
            QVERIFY(finished < unfinished - 30 && unfinished < 240);
            for (const Point empty : {Point{x + 0.2, 3.3}, {x + 1.2, 0.3}, {x + 2.2, 2.3}})
                QCOMPARE(plot.colourAt(image, empty), Qt::white);
        }
    }

    void groundAndGreyscale()
    {
        const QImage clear =
            QImage::fromData(exported(x1AndNotX2(), Panel::InputPlane, ImageFormat::Png,
                                      {.width = 300, .transparent = true}));
        QCOMPARE(clear.pixelColor(0, 0).alpha(), 0);
        const QImage grey = QImage::fromData(exported(
            x1AndNotX2(), Panel::InputPlane, ImageFormat::Png, {.width = 300, .greyscale = true}));
        QVERIFY(grey.allGray() && grey.pixelColor(0, 0) == Qt::white);
    }

    void hiddenPartsAreNotInTheFile()
    {
        const auto text = [](Panel panel, const std::vector<Part> &hidden) {
            return svgText(exported(x1AndNotX2(), panel, ImageFormat::Svg, {.hidden = hidden}));
        };
        for (const Panel panel : {Panel::Weights, Panel::Network, Panel::Arithmetic}) {
            VERIFY_CONTAINS(text(panel, {}), "−0.5");
            QVERIFY(!text(panel, {Part::Weights, Part::Outputs}).contains("0.5"));
        }
        VERIFY_CONTAINS(text(Panel::TruthTable, {}), "4 of 4 right");
        QVERIFY(!text(Panel::TruthTable, {Part::Outputs}).contains("✓"));
    }

    void aMissingLineIsReportedInWords()
    {
        Setup setup = xorPerceptron();
        VERIFY_CONTAINS(svgText(exported(setup, Panel::InputPlane, ImageFormat::Svg)),
                        "both weights are zero");
        setup.network.setRows(0, {{50, 1, 1}});
        VERIFY_CONTAINS(svgText(exported(setup, Panel::InputPlane, ImageFormat::Svg)),
                        "off the plot");
    }

    void everyPanelSurvivesHugeNumbers()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        const QRegularExpression notFinite(R"(\b(nan|inf)\b)",
                                           QRegularExpression::CaseInsensitiveOption);
        for (const Activation activation :
             {Activation::Linear, Activation::Sigmoid, Activation::Sign}) {
            for (const double weight : {0.0, 1.0, 1e308, -1e308}) {
                const Training training{
                    isHardLimiter(activation) ? Rule::Perceptron : Rule::Backprop, 1000};
                const Setup deep = makeSetup(
                    {{-2, 2}, {2, 2}}, {{-1}, {1}}, activation,
                    {{{weight, weight, -weight}, {1, 1, weight}}, {{0, weight, 1}}}, training);
                const Setup single =
                    makeSetup({{-2}, {2}}, {{-1}, {1}}, activation, {{{weight, weight}}}, training);
                for (int index = 0; index < keywordsOf<Panel>().size(); ++index) {
                    for (const Setup &setup : {deep, single}) {
                        if (!suits(Panel(index), setup))
                            continue;
                        const QString svg = exported(setup, Panel(index), ImageFormat::Svg,
                                                     {.fontPoints = 24}, 100);
                        QVERIFY2(!QString(svg)
                                      .remove(QRegularExpression("base64,[^\"]*"))
                                      .contains(notFinite),
                                 qPrintable(keyword(Panel(index)) + u' ' + keyword(activation)
                                            + u' ' + QString::number(weight)));
                    }
                }
            }
        }
    }

    void absurdMarkdownIsShownAsItIs()
    {
        LessonDocument document;
        document.setLessonText(lessonText({}, QString("- ").repeated(500'000)), {});
        QCOMPARE(document.blockCount(), 1);
        QCOMPARE(document.toPlainText(), QString("- ").repeated(50'000) + u'…');
        document.setLessonText(QString("A *long* page of usual paragraphs.\n\n").repeated(2000),
                               {});
        QVERIFY(document.blockCount() == 2000 && !document.toPlainText().contains(u'*'));
    }

    void lessonTextLoadsNoFileAndLosesNoWords()
    {
        const Program folder;
        QImage picture(300, 300, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(folder.path("secret.png")));
        RichText text;
        text.setLessonText(
            QString("![a](%1) ![b](file://%1) <img src=\"%1\"> a <b and <br> the end")
                .arg(folder.path("secret.png")));
        QVERIFY(text.heightForWidth(2000) < 100);
        VERIFY_CONTAINS(text.toPlainText(), "a <b and <br> the end");
    }
};

QTEST_MAIN(FiguresTest)
#include "figurestest.moc"
