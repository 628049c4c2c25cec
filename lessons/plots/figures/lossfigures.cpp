#include "lossfigures.h"

#include "drawing/legend.h"
#include "drawing/marks.h"
#include "drawing/shading.h"
#include "drawing/text.h"
#include "edits.h"
#include "learning/backprop.h"
#include "network/reshape.h"
#include "tr.h"

#include <cmath>
#include <numeric>

namespace plab {

namespace {

// As many evaluations of the loss as a frame, or an export, can afford.
int affordable(const Scene &scene, int wanted, int least)
{
    const Setup &setup = scene.snapshot.setup();
    const double products = double(setup.network.weights().size()) * setup.data->rows();
    return int(std::clamp((scene.isOnScreen() ? 3e7 : 3e9) / products, 1.0 * least, 1.0 * wanted));
}

std::vector<Point> slice(Network network, Loss loss, const Samples &samples, WeightId weight,
                         std::span<const double> values, double gain = 1)
{
    std::vector<Point> points;
    for (const double value : values) {
        network[weight] = gain * value;
        points.push_back({value, meanLoss(loss, network, samples)});
    }
    return points;
}

Range around(double weight)
{
    const double reach = roundStep(std::clamp(1.3 * std::abs(weight), 5.0, 1e290));
    return {-reach, reach};
}

std::optional<WeightId> chosenWeight(const PanelOptions &options, std::size_t index,
                                     const Network &network)
{
    const bool isThere = index < options.weights.size() && network.contains(options.weights[index]);
    return isThere ? std::optional(options.weights[index]) : std::nullopt;
}

} // namespace

void LossSliceFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const Setup &setup = scene.snapshot.setup();
    const Samples &samples = setup.data->training();
    const Loss loss = options().steepness ? Loss::Squared : setup.training.loss;
    m_weight = scene.snapshot.view().weight.value_or(
        chosenWeight(options(), 0, setup.network).value_or(WeightId{{0, 0}, 1}));
    const double weight = setup.network[m_weight];
    const Range range = chosenBox(options()).value_or(Box{around(weight)}).x;
    const std::vector<double> values = samplesOf(range, affordable(scene, 241, 9));
    const QPen pen = stroked(style.accent, 2.2 * style.unit());

    Legend legend(style);
    std::vector<Curve> curves;
    const double gain = options().steepness ? scene.snapshot.view().steepness : 1;
    const Network network = options().steepness
                                ? withActivation(setup.network, Activation::Sigmoid, gain)
                                : setup.network;
    if (options().steepness) {
        curves.push_back({slice(withActivation(setup.network, Activation::Step), loss, samples,
                                m_weight, values),
                          stroked(style.ink, 1.6 * style.unit(), Qt::DashLine)});
        legend.addLine(Tr::tr("step"), curves.back().pen);
        legend.addLine(Tr::tr("sigmoid, steepness %1").arg(scene.format(gain)), pen);
    }
    curves.push_back({slice(network, loss, samples, m_weight, values, gain), pen});
    std::vector<double> losses{0};
    for (const Curve &curve : curves)
        std::ranges::transform(curve.points, std::back_inserter(losses), &Point::y);

    const Point now{weight, meanLoss(loss, network, samples)};
    const double slope = gain * meanGradient(network, loss, samples)[network.indexOf(m_weight)];
    const bool isKnown = !scene.hides(Part::Outputs) && !scene.concealment.hides(m_weight);
    if (options().tangent && isKnown) {
        const double reach = range.length() / 7;
        curves.push_back(
            {{{now.x - reach, now.y - reach * slope}, {now.x + reach, now.y + reach * slope}},
             stroked(style.wrong, 1.6 * style.unit())});
        legend.addLine(Tr::tr("tangent"), curves.back().pen);
    }
    const Box box = options().range.size() == 4
                        ? *chosenBox(options())
                        : Box{range, rounded({0, 1.05 * rangeOf(losses).high})};
    const Viewport &viewport = m_axes.place(
        legend.above(rect), {box, scene.names().weight(m_weight), Tr::tr("loss")}, scene);
    m_axes.paint(painter, scene, curves);
    if (isKnown && box.contains(now))
        drawDot(painter, viewport.map(now), 6.5 * style.unit(), style.accent, style);
    if (isKnown) {
        drawNotes(painter, viewport.area,
                  {Tr::tr("At %1 = %2: loss %3, slope %4")
                       .arg(scene.names().weight(m_weight), scene.format(weight),
                            scene.format(now.y), scene.format(slope))},
                  style);
    }
    legend.paint(painter, rect, m_axes.bounds().bottom());
}

std::optional<Gesture> LossSliceFigure::gestureAt(QPointF point, const Snapshot &) const
{
    if (!m_axes.viewport().area.contains(point))
        return std::nullopt;
    return Gesture{Tr::tr("Drag a weight"),
                   [viewport = m_axes.viewport(), weight = m_weight](Setup setup, QPointF pointer) {
                       setup.network[weight] =
                           inHundredths(viewport.unmap(pointer).x, viewport.box.x);
                       return setup;
                   },
                   true};
}

void LossMapFigure::survey(const Setup &setup, const Box &box, const Scene &scene)
{
    Setup rest = setup;
    rest.network[m_x] = rest.network[m_y] = 0;
    rest.training = {.loss = setup.training.loss};
    const std::tuple look{box, scene.style.accent.rgb()};
    if (m_surveyed.data && rest == m_surveyed && look == m_look)
        return;
    m_surveyed = rest;
    m_look = look;

    const int side =
        int(std::sqrt(affordable(scene, scene.isOnScreen() ? 80 * 80 : 200 * 200, 25)));
    const Grid grid{box, side, side};
    std::vector<double> losses;
    for (const Point point : grid.points()) {
        rest.network[m_x] = point.x;
        rest.network[m_y] = point.y;
        losses.push_back(meanLoss(setup.training.loss, rest.network, setup.data->training()));
    }
    // On a square-root scale, a bowl's contours come evenly spaced.
    m_losses = rangeOf(losses);
    for (double &loss : losses)
        loss = std::isfinite(loss) ? std::sqrt(std::clamp(m_losses.shareOf(loss), 0.0, 1.0)) : 1;
    m_image = QImage(side, side, QImage::Format_ARGB32);
    for (int at = 0; at < side * side; ++at)
        m_image.setPixelColor(at % side, at / side, faded(scene.style.accent, 0.5 * losses[at]));
    m_contours.clear();
    for (int level = 1; level < 12; ++level)
        std::ranges::copy(contour(grid, losses, level / 12.0), std::back_inserter(m_contours));
}

// The first updates one by one, where the path bends most, and then ever longer strides.
std::vector<Point> LossMapFigure::path(const Run &run) const
{
    std::vector<Point> points;
    Run replay = run;
    replay.seek({});
    for (std::int64_t stride = 1;; stride = points.size() < 100 ? 1 : stride + 1 + stride / 4) {
        const Network &network = replay.setup().network;
        if (network.contains(m_x) && network.contains(m_y))
            points.push_back({network[m_x], network[m_y]});
        if (replay.position() >= run.position() || replay.hasDiverged() || !replay.setup().learns())
            return points;
        replay.seek(std::min(replay.ahead(stride), run.position()));
    }
}

void LossMapFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const Setup &setup = scene.snapshot.setup();
    const std::vector<WeightId> all = setup.network.weightIds();
    m_x = chosenWeight(options(), 0, setup.network).value_or(all[all.size() - 2]);
    m_y = chosenWeight(options(), 1, setup.network).value_or(all.back());
    const Point now{setup.network[m_x], setup.network[m_y]};
    const Range reach = around(std::max(std::abs(now.x), std::abs(now.y)));
    const Box box = chosenBox(options()).value_or(Box{reach, reach});
    survey(setup, box, scene);

    const QPen pen = stroked(style.ink, 1.6 * style.unit());
    Legend legend(style);
    legend.addTint(Tr::tr("loss %1").arg(scene.format(m_losses.low)), Qt::transparent);
    legend.addTint(Tr::tr("loss %1").arg(scene.format(m_losses.high)), faded(style.accent, 0.5));
    legend.addLine(Tr::tr("path, a dot for each update"), pen);
    const Viewport &viewport =
        m_axes.place(legend.above(rect),
                     {box, scene.names().weight(m_x), scene.names().weight(m_y), true}, scene);
    if (!scene.hides(Part::Shading))
        painter.drawImage(viewport.area, m_image);
    painter.setPen(QPen(faded(style.accent, 0.5), 0.9, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(mapped(m_contours, viewport));
    const bool isKnown = !scene.concealment.hides(m_x) && !scene.concealment.hides(m_y);
    const std::vector<Point> points = isKnown ? path(scene.snapshot.run()) : std::vector<Point>();
    m_axes.paint(painter, scene, {{points, pen}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.ink);
    for (const Point point : points) {
        if (box.contains(point))
            painter.drawEllipse(viewport.map(point), 2.4 * style.unit(), 2.4 * style.unit());
    }
    if (isKnown && box.contains(now))
        drawDot(painter, viewport.map(now), 6.5 * style.unit(), style.wrong, style);
    else if (isKnown)
        drawNotes(painter, viewport.area, {Tr::tr("The weights have left the map.")}, style);
    legend.paint(painter, rect, m_axes.bounds().bottom());
}

std::optional<Gesture> LossMapFigure::gestureAt(QPointF point, const Snapshot &) const
{
    if (!m_axes.viewport().area.contains(point))
        return std::nullopt;
    return Gesture{Tr::tr("Choose a start"),
                   [viewport = m_axes.viewport(), x = m_x, y = m_y](Setup setup, QPointF pointer) {
                       setup.network[x] = inHundredths(viewport.unmap(pointer).x, viewport.box.x);
                       setup.network[y] = inHundredths(viewport.unmap(pointer).y, viewport.box.y);
                       return setup;
                   },
                   true, true};
}

} // namespace plab
