#pragma once

// Turns one figure into a PNG, SVG or PDF picture.

#include "lessons/plots/drawing/figure.h"
#include "lessons/plots/drawing/legend.h"
#include "lessons/plots/export/composites.h"
#include "lessons/plots/export/pdfpages.h"

#include <QImage>

namespace plab {

enum class ImageFormat { Png, Svg, Pdf, Gif };
// The keyword is the ending of a file's name.
EnumRow rowOf(ImageFormat format);

// One legend for all the frames of an animation, so that it stands still. Its swatches refer to
// the style.
struct AnimationLegend
{
    Style style;
    std::optional<Legend> legend;
};

struct ExportOptions
{
    enum class Unit { Pixels, Millimetres };

    static constexpr int kNarrowestPixels = 16;
    static constexpr int kWidestPixels = 10'000;
    // A width in pixels only sets the sharpness; the figure is laid out at this size.
    static constexpr double kUsualMillimetres = 140;
    static constexpr int kPrintDpi = 300;

    double width = 1600;
    Unit unit = Unit::Pixels;
    double fontPoints = 11;
    bool transparent = false;
    bool greyscale = false;
    bool serif = false;
    std::vector<Part> hidden;
    QString title;
    QStringList axisTitles;
    Waiter wait; // how to wait for slow values
    // It then keeps room for what other steps may add, such as a line of narration.
    bool isOfSeries = false;
    // For the frames of an animation, which are all of one size.
    std::optional<double> canvasHeight;
    std::shared_ptr<AnimationLegend> animationLegend;
    double motion = 1;
};

// The panel is painted afresh in print colours, so the window's theme and pointer do not show.
class FigureExport
{
public:
    FigureExport(const FigurePlan &plan, const Readout &readout);
    // It keeps the readout's snapshot alive, if that is given.
    FigureExport(std::unique_ptr<Figure> figure, Readout readout, SnapshotPtr owned = {});

    // The ranges of the axes, or nothing for a figure that has none.
    std::optional<Box> plottedBox(const Waiter &wait);
    // Adds what this frame draws to the options' animation legend, which it makes if there is none.
    void addToLegend(ExportOptions &options);
    void addTo(PdfPages &pdf, const ExportOptions &options);
    // Both throw Error if the picture would be too large. A GIF is written by SlideWriter instead.
    QImage toImage(const ExportOptions &options);
    QByteArray toBytes(ImageFormat format, const ExportOptions &options);
    // The same layout as the export, scaled to fit this many pixels.
    QImage preview(const ExportOptions &options, QSize pixels);
    QSize pixelSize(const ExportOptions &options) const;

    QSizeF canvasSize(const ExportOptions &options) const;
    bool moves() const { return m_figure->moves(m_readout); }

private:
    QImage raster(const ExportOptions &options, QSize pixels);
    void paint(QPainter &painter, const ExportOptions &options, double pixelsPerUnit);
    Scene scene(const Style &style, const ExportOptions &options) const;

    std::unique_ptr<Figure> m_figure;
    SnapshotPtr m_owned;
    Readout m_readout;
    FigureDescription m_description;
};

std::optional<ImageFormat> imageFormatOf(const QString &path);

} // namespace plab
