#pragma once

// Turns one panel into a PNG, SVG or PDF picture.

#include "lessons/plots/drawing/figure.h"
#include "lessons/plots/export/pdfpages.h"

#include <QImage>

namespace plab {

enum class ImageFormat { Png, Svg, Pdf };
// The keyword is the ending of a file's name.
EnumRow rowOf(ImageFormat format);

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
    std::vector<Part> hidden;
    QString title;
    QStringList axisTitles;
    Waiter wait; // how to wait for slow values
};

// The panel is painted afresh in print colours, so the window's theme and pointer do not show.
class FigureExport
{
public:
    FigureExport(Panel panel, const PanelOptions &panelOptions, const Readout &readout);
    FigureExport(std::unique_ptr<Figure> figure, Readout readout);

    // The ranges of the axes, or nothing for a figure that has none.
    std::optional<Box> plottedBox(const Waiter &wait);
    void addTo(PdfPages &pdf, const ExportOptions &options);
    // Both throw Error if the picture would be too large.
    QImage toImage(const ExportOptions &options);
    QByteArray toBytes(ImageFormat format, const ExportOptions &options);
    // The same layout as the export, scaled to fit this many pixels.
    QImage preview(const ExportOptions &options, QSize pixels);
    QSize pixelSize(const ExportOptions &options) const;

private:
    QSizeF canvasSize(const ExportOptions &options) const;
    QImage raster(const ExportOptions &options, QSize pixels);
    void paint(QPainter &painter, const ExportOptions &options, double pixelsPerUnit);
    Scene scene(const Style &style, const ExportOptions &options) const;

    std::unique_ptr<Figure> m_figure;
    Readout m_readout;
    FigureDescription m_description;
};

std::optional<ImageFormat> imageFormatOf(const QString &path);

} // namespace plab
