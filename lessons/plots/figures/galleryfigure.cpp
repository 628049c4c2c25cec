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
                       "*x*₁ ∧ ¬*x*₂",
                       "*x*₁",
                       "¬*x*₁ ∧ *x*₂",
                       "*x*₂",
                       "XOR",
                       "OR",
                       "NOR",
                       "XNOR",
                       "¬*x*₂",
                       "*x*₁ ∨ ¬*x*₂",
                       "¬*x*₁",
                       "¬*x*₁ ∨ *x*₂",
                       "NAND",
                       Tr::tr("always 1")}[function];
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
        const Separability &answer = m_answers[function];
        const bool isRevealed = !scene.hides(Part::Lines);
        const bool isImpossible = isRevealed && answer.weights.empty();
        Network neuron(2, {{1, Activation::Step}});
        if (isRevealed && !isImpossible)
            neuron.setRows(0, {answer.weights});
        if (const auto regions = exactRegions(neuron, {viewport.box}, Coding::ZeroOne);
            regions && isRevealed && !isImpossible) {
            painter.setPen(Qt::NoPen);
            for (int cell = 0; cell < int(regions->cells.size()); ++cell) {
                painter.setBrush(style.shade(int(regions->outputs(cell, 0)), 0.8));
                painter.drawPolygon(viewport.map(regions->cells[cell]));
            }
            painter.setPen(stroked(style.ink, 1.6 * unit));
            for (const Stroke &stroke : regions->boundary)
                painter.drawLine(viewport.map(stroke));
        }
        const Samples samples =
            truthTable(function, lowValue(setup.coding().value_or(Coding::ZeroOne)));
        const bool isChosen =
            scene.isOnScreen() && samples.targets == setup.data->training().targets;
        painter.setBrush(Qt::NoBrush);
        painter.setPen(isChosen       ? QPen(style.accent, 3 * unit)
                       : isImpossible ? QPen(style.wrong, 2 * unit)
                                      : QPen(style.rule, unit));
        painter.drawRect(tile);
        for (int row = 0; row < 4; ++row) {
            drawClassMark(painter, viewport.map(samples.inputs(row, 0), samples.inputs(row, 1)),
                          samples.targets(row, 0) == 1 ? 1 : 0, std::max(2.5, 0.06 * tile.width()),
                          style);
        }
        const QString spoken = isImpossible
                                   ? Tr::tr("%1: %2").arg(nameOf(function), Tr::tr("no line"))
                                   : nameOf(function);
        scene.say(isChosen ? Tr::tr("%1, chosen").arg(spoken) : spoken);
        scene.addStop(tile.center(), spoken);
        if (isImpossible) {
            const QString text = Tr::tr("no line");
            drawTag(painter, tagRect(tile.center(), text, style.smallFont()), text,
                    style.smallFont(), style.wrong, style);
        }
        drawText(painter, {tile.left(), tile.bottom() + 2 * unit, tile.width(), style.lineHeight()},
                 Qt::AlignHCenter, nameOf(function), style.smallFont(),
                 isImpossible ? style.wrong : style.ink);
    }
}

std::optional<Gesture> GalleryFigure::gestureAt(QPointF point, const Snapshot &snapshot) const
{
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
