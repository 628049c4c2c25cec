#include "lessons/plots/export/figureexport.h"

#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/plots/drawing/svgpicture.h"
#include "lessons/plots/drawing/text.h"

#include <QBuffer>
#include <QFileInfo>

#include <cmath>

namespace plab {

namespace {

constexpr double kMillimetresPerInch = 25.4;
constexpr double kPointsPerMillimetre = 72 / kMillimetresPerInch;
constexpr double kMargin = 10;
constexpr double kTitleHeight = 28;
// Pixels per unit for smooth shading, which is the only bitmap in a vector file.
constexpr double kVectorSharpness = 3;

QByteArray encodePng(const QImage &image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

Style styleFor(const ExportOptions &options)
{
    Style style = options.greyscale ? Style::greyscale() : Style::light();
    if (options.serif)
        style.font.setFamilies(math::mathFamilies() + textFamilies());
    return style;
}

double millimetres(const ExportOptions &options)
{
    return options.unit == ExportOptions::Unit::Millimetres ? options.width
                                                            : ExportOptions::kUsualMillimetres;
}

const Legend *legendOf(const ExportOptions &options)
{
    return options.animationLegend && options.animationLegend->legend
               ? &*options.animationLegend->legend
               : nullptr;
}

} // namespace

EnumRow rowOf(ImageFormat format)
{
    switch (format) {
    case ImageFormat::Png: return {"png"};
    case ImageFormat::Svg: return {"svg"};
    case ImageFormat::Pdf: return {"pdf"};
    case ImageFormat::Gif: return {"gif"};
    }
    return {};
}

FigureExport::FigureExport(const FigurePlan &plan, const Readout &readout)
    : FigureExport(makeFigure(plan), readout)
{}

FigureExport::FigureExport(std::unique_ptr<Figure> figure, Readout readout, SnapshotPtr owned)
    : m_figure(std::move(figure)), m_owned(std::move(owned)), m_readout(std::move(readout))
{}

std::optional<Box> FigureExport::plottedBox(const Waiter &wait)
{
    preview({.wait = wait}, {16, 16});
    return m_description.viewport ? std::optional(m_description.viewport->box) : std::nullopt;
}

void FigureExport::addToLegend(ExportOptions &options)
{
    if (!options.animationLegend)
        options.animationLegend =
            std::make_shared<AnimationLegend>(AnimationLegend{styleFor(options)});
    AnimationLegend &shared = *options.animationLegend;
    Scene shown = scene(shared.style, options);
    if (!shared.legend)
        shared.legend.emplace(shown);
    shown.sharedLegend = &*shared.legend;
    QImage nowhere(1, 1, QImage::Format_RGB32);
    QPainter painter(&nowhere);
    m_figure->paint(painter, QRectF({}, canvasSize(options)), shown);
}

void FigureExport::addTo(PdfPages &pdf, const ExportOptions &options)
{
    const QSizeF canvas = canvasSize(options);
    const QPageSize paper(canvas * millimetres(options) / canvas.width(), QPageSize::Millimeter, {},
                          QPageSize::ExactMatch);
    paint(pdf.addPage(paper, canvas.width()), options, kVectorSharpness);
}

Scene FigureExport::scene(const Style &style, const ExportOptions &options) const
{
    Scene scene{m_readout, style};
    scene.concealment.parts.append_range(options.hidden);
    scene.axisTitles = options.axisTitles;
    scene.delivery.wait = options.wait;
    scene.motion = options.motion;
    scene.isAnimated = options.isOfSeries;
    return scene;
}

// The figure always uses one font size; larger type means a smaller canvas, scaled up.
QSizeF FigureExport::canvasSize(const ExportOptions &options) const
{
    const double width = std::max(220.0, millimetres(options) * kPointsPerMillimetre
                                             * Style::kUsualFontPixels / options.fontPoints);
    if (options.canvasHeight)
        return {width, *options.canvasHeight};
    const Style style = styleFor(options);
    Scene shown = scene(style, options);
    Legend unused(shown);
    double frame = 2 * kMargin + (options.title.isEmpty() ? 0 : kTitleHeight);
    if (const Legend *legend = legendOf(options)) {
        shown.sharedLegend = &unused;
        frame += legend->height(width - 2 * kMargin);
    }
    return {width, m_figure->heightFor(width - 2 * kMargin, shown) + frame};
}

QSize FigureExport::pixelSize(const ExportOptions &options) const
{
    const double width = options.unit == ExportOptions::Unit::Pixels
                             ? options.width
                             : options.width / kMillimetresPerInch * ExportOptions::kPrintDpi;
    const QSizeF canvas = canvasSize(options);
    return QSizeF(width, width * canvas.height() / canvas.width()).toSize().expandedTo({1, 1});
}

void FigureExport::paint(QPainter &painter, const ExportOptions &options, double pixelsPerUnit)
{
    const QRectF canvas({}, canvasSize(options));
    const Style style = styleFor(options);
    Scene shown = scene(style, options);
    shown.pixelsPerUnit = pixelsPerUnit;
    shown.description = &(m_description = {});
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (!options.transparent)
        painter.fillRect(canvas.adjusted(0, 0, 1, 1), style.paper);
    QRectF body = canvas.adjusted(kMargin, kMargin, -kMargin, -kMargin);
    if (!options.title.isEmpty()) {
        drawText(painter, {body.left(), body.top(), body.width(), style.lineHeight()},
                 Qt::AlignHCenter, options.title, style.scaledFont(1.15, true), style.ink);
        body.setTop(body.top() + kTitleHeight);
    }
    Legend unused(shown);
    if (const Legend *legend = legendOf(options)) {
        shown.sharedLegend = &unused;
        body = legend->above(body);
        legend->paint(painter, body, body.bottom());
    }
    m_figure->paint(painter, body, shown);
}

QImage FigureExport::raster(const ExportOptions &options, QSize pixels)
{
    constexpr qint64 kMostPixels = 150'000'000;
    if (qint64(pixels.width()) * pixels.height() > kMostPixels || pixels.height() > 32'000) {
        throw Error(Tr::tr("A picture of %1 × %2 pixels is too large. Choose a smaller width.")
                        .arg(pixels.width())
                        .arg(pixels.height()));
    }
    // With an alpha channel, text is smoothed in grey, not in the screen's sub-pixel colours.
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(options.transparent ? Qt::transparent : Qt::white);
    const double scale = pixels.width() / canvasSize(options).width();
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter, options, scale);
    painter.end();
    return image;
}

QImage FigureExport::preview(const ExportOptions &options, QSize pixels)
{
    return raster(options,
                  pixelSize(options).scaled(pixels, Qt::KeepAspectRatio).expandedTo({1, 1}));
}

QImage FigureExport::toImage(const ExportOptions &options)
{
    QImage image = raster(options, pixelSize(options));
    if (!options.transparent)
        image.convertTo(QImage::Format_RGB32);
    const int dotsPerMetre = int(std::lround(1000 * image.width() / millimetres(options)));
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QByteArray FigureExport::toBytes(ImageFormat format, const ExportOptions &options)
{
    if (format == ImageFormat::Png)
        return runAndWait(options.wait, [image = toImage(options)] { return encodePng(image); });
    if (format == ImageFormat::Svg) {
        SvgPicture svg;
        svg.setSize(pixelSize(options));
        svg.setResolution(options.unit == ExportOptions::Unit::Pixels ? 96
                                                                      : ExportOptions::kPrintDpi);
        svg.setViewBox(QRectF({}, canvasSize(options)));
        QPainter painter(&svg);
        paint(painter, options, kVectorSharpness);
        painter.end();
        return svg.finish();
    }
    PdfPages pdf;
    addTo(pdf, options);
    return pdf.finish();
}

std::optional<ImageFormat> imageFormatOf(const QString &path)
{
    return fromKeyword<ImageFormat>(QFileInfo(path).suffix().toLower());
}

} // namespace plab
