#include "lessons/plots/figures/galleryfigure.h"

#include "core/geometry/regions.h"
#include "lessons/base/tr.h"
#include "lessons/content/setupedits.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/text.h"

namespace plab {

namespace {

constexpr int kFunctions = 16;

// A function's number, in binary, is its column of the truth table.
Samples truthTable(int function, double low)
{
    Samples samples{Matrix::fromRows({{0, 0}, {0, 1}, {1, 0}, {1, 1}}), Matrix(4, 1)};
    for (int row = 0; row < 4; ++row)
        samples.targets(row, 0) = (function >> (3 - row) & 1) == 1 ? 1 : low;
    return samples;
}

QString nameOf(int function)
{
    return QStringList{Tr::tr("always 0"),
                       "AND",
                       "$x_1 \\land \\neg x_2$",
                       "$x_1$",
                       "$\\neg x_1 \\land x_2$",
                       "$x_2$",
                       "XOR",
                       "OR",
                       "NOR",
                       "XNOR",
                       "$\\neg x_2$",
                       "$x_1 \\lor \\neg x_2$",
                       "$\\neg x_1$",
                       "$\\neg x_1 \\lor x_2$",
                       "NAND",
                       Tr::tr("always 1")}[function];
}

void drawRegions(QPainter &painter, const Viewport &viewport, const std::vector<double> &weights,
                 const Style &style)
{
    Network neuron(2, {{1, Activation::Step}});
    neuron.setRows(0, {weights});
    const Regions regions =
        exactRegions(neuron, {viewport.box}, Coding::ZeroOne).value_or(Regions());
    painter.setPen(Qt::NoPen);
    for (int cell = 0; cell < int(regions.cells.size()); ++cell) {
        painter.setBrush(style.shade(int(regions.outputs(cell, 0)), 0.8));
        painter.drawPolygon(viewport.map(regions.cells[cell]));
    }
    painter.setPen(style.pen(style.ink, 1.6));
    for (const Stroke &stroke : regions.boundary)
        painter.drawLine(viewport.map(stroke));
}

bool fitsGallery(const Setup &setup)
{
    return setup.data->rows() == 4 && setup.data->rawInputs() == 2 && setup.data->outputs() == 1
           && setup.coding();
}

} // namespace

GalleryFigure::GalleryFigure(const PanelOptions &options) : Figure(options)
{
    for (int function = 0; function < kFunctions; ++function)
        m_answers.push_back(separability(truthTable(function, 0)));
}

double GalleryFigure::heightFor(double width, const Scene &scene) const
{
    return width + 4 * scene.style.lineHeight();
}

void GalleryFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const double unit = style.unit();
    const Setup &setup = scene.snapshot.setup();
    m_tiles = tiles(rect.adjusted(2, 2, -2, -2), kFunctions, 9 * unit, style.lineHeight());
    for (int function = 0; function < kFunctions; ++function) {
        const Viewport viewport{{{-0.5, 1.5}, {-0.5, 1.5}}, m_tiles[function]};
        const QRectF &tile = viewport.area;
        const std::vector<double> &weights = m_answers[function].weights;
        const bool isImpossible = !scene.hides(Part::Lines) && weights.empty();
        if (!scene.hides(Part::Lines) && !weights.empty())
            drawRegions(painter, viewport, weights, style);
        const Samples samples =
            truthTable(function, lowValue(setup.coding().value_or(Coding::ZeroOne)));
        const bool isChosen =
            scene.isOnScreen() && samples.targets == setup.data->training().targets;
        drawTileFrame(painter, tile, isChosen, isImpossible, style);
        for (int row = 0; row < 4; ++row) {
            drawClassMark(painter, viewport.map(pointsOf(samples.inputs)[row]),
                          samples.targets(row, 0) == 1 ? 1 : 0, std::max(2.5, 0.06 * tile.width()),
                          style);
        }
        const QString spoken = isImpossible
                                   ? Tr::tr("%1: %2").arg(nameOf(function), Tr::tr("no line"))
                                   : nameOf(function);
        scene.say(isChosen ? Tr::tr("%1, chosen").arg(spoken) : spoken);
        scene.addStop(tile.center(), spoken);
        if (isImpossible)
            drawTag(painter, tile.center(), Tr::tr("no line"), style.smallFont(), style.wrong,
                    style);
        drawText(painter, {tile.left(), tile.bottom() + 2 * unit, tile.width(), style.lineHeight()},
                 Qt::AlignHCenter, nameOf(function), style.smallFont(),
                 isImpossible ? style.wrong : style.ink);
    }
}

std::optional<Gesture> GalleryFigure::gestureAt(QPointF point, const Readout &readout) const
{
    const Snapshot &snapshot = readout.snapshot;
    const std::optional<int> function = tileAt(m_tiles, point);
    if (!function || !fitsGallery(snapshot.setup()))
        return std::nullopt;
    const Matrix targets = truthTable(*function, lowValue(*snapshot.setup().coding())).targets;
    return Gesture{Tr::tr("Choose a function"),
                   [targets, start = snapshot.run().start()](const Setup &, QPointF) {
                       return withRows(start, {start.data->source().training.inputs, targets});
                   },
                   true, true};
}

} // namespace plab
