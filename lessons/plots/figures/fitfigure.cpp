#include "lessons/plots/figures/fitfigure.h"

#include "lessons/base/tr.h"
#include "lessons/content/setupedits.h"
#include "lessons/plots/drawing/marks.h"

#include <cmath>

namespace plab {

namespace {

constexpr int kMostParts = 24;
constexpr int kMostDots = 2000;

void drawSamples(QPainter &painter, const Viewport &viewport, const Samples &samples, bool isTest,
                 const Style &style)
{
    for (int row = 0; row < samples.rows(); row += 1 + samples.rows() / kMostDots) {
        const Point point{samples.inputs(row, 0), samples.targets(row, 0)};
        if (!viewport.box.contains(point))
            continue;
        const QPointF corner = QPointF(3.2, 3.2) * style.unit();
        const QRectF shape(viewport.map(point) - corner, viewport.map(point) + corner);
        painter.setPen(isTest ? QPen(style.muted) : QPen(Qt::NoPen));
        painter.setBrush(isTest ? QBrush() : QBrush(style.high()));
        isTest ? painter.drawRect(shape) : painter.drawEllipse(shape);
    }
}

// Describes a few rows, from left to right.
void describeFit(const Scene &scene)
{
    constexpr int kReadings = 7;
    const Samples &samples = scene.snapshot.data().source().training;
    const std::span<const double> xs = samples.inputs.column(0);
    for (const double wanted : samplesOf(rangeOf(xs), kReadings)) {
        const int row = int(
            std::ranges::min_element(xs, {}, [wanted](double x) { return std::abs(x - wanted); })
            - xs.begin());
        const QString output = scene.showsScore() ? roughly(scene.snapshot.data().inOwnUnits(
                                                        scene.snapshot.output().outputs(row, 0), 0))
                                                  : "?";
        scene.say(Tr::tr("At %1: target %2, output %3")
                      .arg(roughly(xs[row]), roughly(samples.targets(row, 0)), output));
    }
}

} // namespace

void FitFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const Network &network = scene.snapshot.network();
    const Dataset &data = scene.snapshot.data();
    const Dataset::Source &source = data.source();
    const Box box = boxOr({padded(rangeOf(source.training.inputs.column(0)), 0.04),
                           rounded(padded(rangeOf(source.training.targets.column(0)), 0.25))});
    Legend legend(scene);
    legend.add(
        Tr::tr("targets"),
        [&style](QPainter &key, QPointF at) { drawDot(key, at, 3.8, style.high(), style); }, 10);
    legend.addTestRows(scene);

    std::vector<Curve> curves;
    if (!network.isEmpty() && !scene.hides(Part::Outputs)) {
        const std::vector<double> xs = samplesOf(box.x, 121);
        Matrix inputs(int(xs.size()), 1);
        std::ranges::copy(xs, inputs.column(0).begin());
        std::vector<LayerValues> values = forward(network, data.inputMap().apply(inputs));
        const int last = network.depth() - 1;
        const QPen partPen = stroked(faded(style.ink, 0.55), 1.0, Qt::DashLine);
        if (own<FitOptions>().parts && last > 0 && !scene.hides(Part::Lines)) {
            for (int index = 0; index < std::min(kMostParts, network.inputsOf(last)); ++index) {
                const std::span<double> part = values[last - 1].outputs.column(index);
                for (double &height : part)
                    height = data.inOwnUnits(height * network[{{last, 0}, index + 1}], 0);
                const NeuronId neuron{last - 1, index};
                const QColor colour = style.neuronColour(network, neuron);
                curves.push_back(
                    {PointColumns{xs, part}.toVector(),
                     scene.focus.neuron == neuron
                         ? style.pen(colour, 2.5)
                         : stroked(colour, network.inputsOf(last) > 6 ? 1.0 : 1.6, Qt::DashLine)});
            }
            legend.addLine(Tr::tr("one hidden neuron’s part"), partPen);
        }
        for (double &height : values.back().outputs.column(0))
            height = data.inOwnUnits(height, 0);
        curves.push_back({PointColumns{xs, values.back().outputs.column(0)}.toVector(),
                          style.pen(style.ink, 2.4)});
        legend.addLine(Tr::tr("output $y$"), curves.back().pen);
        if (own<FitOptions>().errors && scene.showsScore() && data.rows() <= kMostParts) {
            const QPen pen = style.pen(style.wrong, 2);
            for (int row = 0; row < data.rows(); ++row) {
                const double x = source.training.inputs(row, 0);
                const double y = data.inOwnUnits(scene.snapshot.output().outputs(row, 0), 0);
                curves.push_back({{{x, source.training.targets(row, 0)}, {x, y}}, pen});
            }
            legend.addLine(Tr::tr("error $y - t$"), pen);
        }
    }
    const Viewport &viewport =
        m_axes.place(painter, rect,
                     {box, scene.names().rawInput(0),
                      source.targetName.empty() ? "$y$" : scene.names().quantity(0)},
                     legend, scene);
    m_axes.paint(painter, scene, curves);
    if (const std::optional<int> row = scene.focus.row; row && *row < source.training.rows()) {
        const Point point{source.training.inputs(*row, 0), source.training.targets(*row, 0)};
        if (box.contains(point))
            drawHalo(painter, viewport.map(point), 1, style);
    }
    if (scene.snapshot.view().showTest)
        drawSamples(painter, viewport, source.test, true, style);
    drawSamples(painter, viewport, source.training, false, style);
    describeFit(scene);
    if (own<FitOptions>().draw)
        scene.addStop(viewport.map(box.x.at(0.03), box.y.at(0.5)),
                      Tr::tr("A pen, to draw the targets"));
}

std::optional<Gesture> FitFigure::gestureAt(QPointF point, const Readout &readout) const
{
    const Snapshot &snapshot = readout.snapshot;
    const Viewport viewport = m_axes.viewport();
    if (!own<FitOptions>().draw || !viewport.area.contains(point))
        return std::nullopt;
    const double reach = viewport.box.x.length() / snapshot.data().rows() / 2;
    const auto last = std::make_shared<Point>(viewport.unmap(point));
    return Gesture{
        Tr::tr("Draw the curve"),
        [=](const Setup &setup, QPointF pointer) {
            const Point to = viewport.unmap(pointer);
            const Stroke stroke{std::exchange(*last, to), to};
            const Range along{stroke.from.x, to.x};
            const auto [left, right] = std::minmax(along.low, along.high);
            Samples rows = setup.data->source().training;
            for (int row = 0; row < rows.rows(); ++row) {
                const double x = rows.inputs(row, 0);
                if (x < left - reach || x > right + reach)
                    continue;
                const double y =
                    stroke.at(left == right ? 1 : std::clamp(along.shareOf(x), 0.0, 1.0)).y;
                rows.targets(row, 0) = inHundredths(y, viewport.box.y);
            }
            return withRows(setup, std::move(rows));
        },
        true};
}

} // namespace plab
