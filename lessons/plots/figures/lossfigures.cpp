#include "lessons/plots/figures/lossfigures.h"

#include "core/learning/backprop.h"
#include "core/network/reshape.h"
#include "lessons/base/tr.h"
#include "lessons/content/setupedits.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/shading.h"
#include "lessons/plots/drawing/text.h"

#include <cmath>

namespace plab {

namespace {

double costOfLoss(const Setup &setup)
{
    return costOfPass(setup.network, setup.data->rows());
}

// As many evaluations of the loss as a frame, or an export, can afford.
int affordable(const Scene &scene, int wanted, int least)
{
    const double budget = (scene.isOnScreen() ? 0.7 : 70) * kCostPerFrame;
    return int(std::clamp(budget / costOfLoss(scene.snapshot.setup()), 1.0 * least, 1.0 * wanted));
}

Range around(double weight)
{
    const double reach = roundStep(std::clamp(1.3 * std::abs(weight), 5.0, 1e290));
    return {-reach, reach};
}

// One of the weights that the panel's options name, or the fallback if the network lacks it.
WeightId chosenWeight(const WeightsOptions &options, std::size_t index, const Network &network,
                      WeightId fallback)
{
    const bool isThere = index < options.weights.size() && network.contains(options.weights[index]);
    return isThere ? options.weights[index] : fallback;
}

} // namespace

const LossSliceFigure::Slice *LossSliceFigure::slice(const Scene &scene, double gain)
{
    const Setup &setup = scene.snapshot.setup();
    const Range range = boxOr({around(setup.network[m_weight])}).x;
    const int count = affordable(scene, 241, 9);
    const auto job = [setup, range, count, gain, weight = m_weight,
                      sign = scene.notation.shown(m_weight, 1),
                      compares =
                          own<LossSliceOptions>().steepness](const CancelCheck &checkCancelled) {
        const Samples &samples = setup.data->training();
        Objective objective = setup.training.objective();
        objective.loss = compares ? Loss::Squared : objective.loss;
        const auto curveOf = [&](Network network, double factor) {
            std::vector<Point> points;
            for (const double value : samplesOf(range, count)) {
                network[weight] = sign * factor * value;
                points.push_back({value, lossOf(objective, network, samples, checkCancelled)});
            }
            return points;
        };
        const Network network =
            compares ? withActivation(setup.network, Activation::Sigmoid, gain) : setup.network;
        return Slice{
            range,
            compares ? curveOf(withActivation(setup.network, Activation::Step), 1)
                     : std::vector<Point>(),
            curveOf(network, gain),
            {sign * setup.network[weight], lossOf(objective, network, samples, checkCancelled)},
            sign * gain
                * gradientOf(network, objective, samples, checkCancelled)[network.indexOf(weight)]};
    };
    return m_slice.of(setup, {m_weight, gain, scene.notation}, (count + 4) * costOfLoss(setup),
                      scene.delivery, job);
}

void LossSliceFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    m_weight = scene.snapshot.view().weight.value_or(
        chosenWeight(own<WeightsOptions>(), 0, scene.snapshot.network(), {{0, 0}, 1}));
    const double gain = own<LossSliceOptions>().steepness ? scene.snapshot.view().steepness : 1;
    const Slice *shown = slice(scene, gain);
    if (!shown)
        return drawPending(painter, rect, scene);
    const auto &[range, withSteps, smooth, now, slope] = *shown;

    const QPen pen = style.pen(style.accent, 2.2);
    Legend legend(scene);
    std::vector<Curve> curves;
    if (own<LossSliceOptions>().steepness) {
        curves.push_back({withSteps, style.pen(style.ink, 1.6, Qt::DashLine)});
        legend.addLine(Tr::tr("step"), curves.back().pen);
        legend.addLine(Tr::tr("sigmoid, steepness %1").arg(scene.format(gain)), pen);
    }
    curves.push_back({smooth, pen});
    std::vector<double> losses{0};
    for (const Curve &curve : curves)
        std::ranges::transform(curve.points, std::back_inserter(losses), &Point::y);

    if (scene.hides(Part::Curve))
        curves.clear();

    const bool isKnown = !scene.hides(Part::Outputs) && !scene.concealment.hides(m_weight);
    if (own<LossSliceOptions>().tangent && isKnown) {
        const double reach = range.length() / 7;
        curves.push_back(
            {{{now.x - reach, now.y - reach * slope}, {now.x + reach, now.y + reach * slope}},
             style.pen(style.ink, 1.4)});
        legend.addLine(Tr::tr("tangent"), curves.back().pen);
    }
    const Box box = options().range.size() == 4
                        ? *chosenBox(options())
                        : Box{range, rounded({0, 1.05 * rangeOf(losses).high})};
    const Viewport &viewport = m_axes.place(
        painter, rect, {box, scene.names().weight(m_weight), Tr::tr("loss")}, legend, scene);
    m_axes.paint(painter, scene, curves);
    const Point lowest = std::ranges::min(smooth, {}, &Point::y);
    if (!scene.hides(Part::Curve))
        scene.say(Tr::tr("The loss is %1 at the left and %2 at the right. It is lowest, %3, at %4.")
                      .arg(scene.format(smooth.front().y), scene.format(smooth.back().y),
                           scene.format(lowest.y), roughly(lowest.x)));
    const bool hasDot = isKnown && box.contains(now);
    if (hasDot)
        drawDot(painter, viewport.map(now), 6.5, style.accent, style);
    scene.addStop(hasDot ? viewport.map(now) : viewport.area.center(),
                  scene.names().weightInWords(m_weight));
    if (isKnown) {
        drawNotes(painter, viewport.area,
                  {Tr::tr("At %1 = %2: loss %3, slope %4")
                       .arg(scene.names().weight(m_weight), scene.format(now.x),
                            scene.format(now.y), scene.format(slope))},
                  scene);
    }
}

std::optional<Gesture> LossSliceFigure::gestureAt(QPointF point, const Readout &readout) const
{
    if (!m_axes.viewport().area.contains(point))
        return std::nullopt;
    return Gesture{Tr::tr("Drag a weight"),
                   [viewport = m_axes.viewport(), weight = m_weight,
                    notation = readout.notation](Setup setup, QPointF pointer) {
                       setup.network[weight] = notation.shown(
                           weight, inHundredths(viewport.unmap(pointer).x, viewport.box.x));
                       return setup;
                   },
                   true};
}

const LossMapFigure::LossMap *LossMapFigure::lossMap(const Box &box, const Scene &scene)
{
    // The map does not depend on where its two weights are.
    Setup rest = scene.snapshot.setup();
    rest.network[m_x] = rest.network[m_y] = 0;
    rest.training = {
        .loss = rest.training.loss, .half = rest.training.half, .reduce = rest.training.reduce};
    const int side =
        int(std::sqrt(affordable(scene, scene.isOnScreen() ? 80 * 80 : 200 * 200, 25)));
    const auto job = [rest, grid = Grid{box, side, side}, x = m_x, y = m_y,
                      notation = scene.notation,
                      colour = scene.style.accent](const CancelCheck &checkCancelled) {
        Network network = rest.network;
        std::vector<double> losses;
        for (const Point point : grid.points()) {
            network[x] = notation.shown(x, point.x);
            network[y] = notation.shown(y, point.y);
            losses.push_back(
                lossOf(rest.training.objective(), network, rest.data->training(), checkCancelled));
        }
        LossMap map{QImage(grid.columns, grid.rows, QImage::Format_ARGB32), {}, rangeOf(losses)};
        map.lowest = grid.points()[std::ranges::min_element(losses) - losses.begin()];
        // On a square-root scale, a bowl's contours come evenly spaced.
        for (double &loss : losses)
            loss =
                std::isfinite(loss) ? std::sqrt(std::clamp(map.losses.shareOf(loss), 0.0, 1.0)) : 1;
        for (int at = 0; at < int(losses.size()); ++at)
            map.image.setPixelColor(at % grid.columns, at / grid.columns,
                                    faded(colour, 0.5 * losses[at]));
        for (int level = 1; level < 12; ++level)
            map.contours.append_range(contour(grid, losses, level / 12.0));
        return map;
    };
    return m_map.of(rest, {box, scene.style.accent.rgb(), scene.notation},
                    side * side * costOfLoss(rest), scene.delivery, job);
}

// The two weights during the run. The first updates are taken one by one, because the path bends
// most there, and later ones in ever longer strides.
const std::vector<Point> *LossMapFigure::path(const Scene &scene)
{
    const Run &run = scene.snapshot.run();
    const auto job = [run, x = m_x, y = m_y](const CancelCheck &checkCancelled) {
        std::vector<Point> points;
        Run replay = run;
        seekCancellably(replay, {}, checkCancelled);
        for (std::int64_t stride = 1;; stride = points.size() < 100 ? 1 : stride + 1 + stride / 4) {
            const Network &network = replay.setup().network;
            if (network.contains(x) && network.contains(y))
                points.push_back({network[x], network[y]});
            if (replay.position() >= run.position() || replay.hasDiverged()
                || !replay.setup().learns())
                return points;
            seekCancellably(replay, std::min(replay.ahead(stride), run.position()), checkCancelled);
        }
    };
    // The replay also computes the loss at the start.
    const double cost = costOfReplay(run) + costOfLoss(run.setup());
    return m_path.of(run.setup(), run.record().segments.back().start, cost, scene.delivery, job,
                     run.position());
}

void LossMapFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const Setup &setup = scene.snapshot.setup();
    // By default, the last two weights of the last neuron.
    const std::vector<WeightId> last = setup.network.weightIds(
        {setup.network.depth() - 1, setup.network.outputLayer().neurons - 1});
    m_x = chosenWeight(own<WeightsOptions>(), 0, setup.network,
                       last.size() > 1 ? last[last.size() - 2] : WeightId{{}, 1});
    m_y = chosenWeight(own<WeightsOptions>(), 1, setup.network, last.back());
    const auto shown = [&](Point weights) {
        return Point{scene.notation.shown(m_x, weights.x), scene.notation.shown(m_y, weights.y)};
    };
    const Point now = shown({setup.network[m_x], setup.network[m_y]});
    const Range reach = around(std::max(std::abs(now.x), std::abs(now.y)));
    const Box box = boxOr({reach, reach});
    const LossMap *map = lossMap(box, scene);
    if (!map)
        return drawPending(painter, rect, scene);

    const QPen pen = style.pen(style.ink, 1.6);
    Legend legend(scene);
    if (!scene.hides(Part::Shading)) {
        legend.addTint(Tr::tr("loss %1").arg(scene.format(map->losses.low)), Qt::transparent);
        legend.addTint(Tr::tr("loss %1").arg(scene.format(map->losses.high)),
                       faded(style.accent, 0.5));
    }
    const bool showsGradient = own<LossMapOptions>().gradient && !scene.hides(Part::Outputs)
                               && costOfLoss(setup) <= kCostPerFrame;
    const QPen arrowPen = style.pen(style.wrong, 2.2);
    if (showsGradient)
        legend.addLine(Tr::tr("gradient’s direction"), arrowPen);
    Legend withPath = legend;
    withPath.addLine(Tr::tr("path, a dot for each update"), pen);
    const Viewport &viewport = m_axes.place(
        painter, withPath.above(rect),
        {box, scene.names().weight(m_x), scene.names().weight(m_y), true}, Legend(scene), scene);
    if (!scene.hides(Part::Shading))
        painter.drawImage(viewport.area, map->image);
    painter.setPen(style.hairline());
    painter.drawLines(mapped(map->contours, viewport));
    const bool isKnown = !scene.concealment.hides(m_x) && !scene.concealment.hides(m_y);
    const std::vector<Point> *taken = isKnown ? path(scene) : nullptr;
    std::vector<Point> points = taken ? *taken : std::vector<Point>();
    std::ranges::transform(points, points.begin(), shown);
    m_axes.paint(painter, scene, {{points, pen}});
    (points.size() > 1 ? withPath : legend).paint(painter, rect, m_axes.bottom());
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.ink);
    for (const Point point : points) {
        if (box.contains(point))
            painter.drawEllipse(viewport.map(point), 2.4 * style.unit(), 2.4 * style.unit());
    }
    if (!scene.hides(Part::Shading))
        scene.say(Tr::tr("The loss is lowest, %1, near %2.")
                      .arg(scene.format(map->losses.low), roughly(map->lowest)));
    if (!points.empty())
        scene.say(
            Tr::tr("The path leads from %1 to %2.").arg(roughly(points.front()), roughly(now)));
    const bool hasDot = isKnown && box.contains(now);
    scene.addStop(hasDot ? viewport.map(now) : viewport.area.center(), Tr::tr("Choose a start"));
    if (hasDot && showsGradient) {
        const auto slopes =
            gradientOf(setup.network, setup.training.objective(), setup.data->training());
        const Point uphill =
            shown({slopes[setup.network.indexOf(m_x)], slopes[setup.network.indexOf(m_y)]});
        QLineF arrow(viewport.map(now), viewport.map(now) + QPointF(uphill.x, -uphill.y));
        arrow.setLength(46 * style.unit());
        if (std::hypot(uphill.x, uphill.y) > 1e-3)
            drawArrow(painter, arrow, arrowPen);
        scene.say(Tr::tr("The gradient is %1.").arg(roughly(uphill)));
    }
    if (hasDot)
        drawDot(painter, viewport.map(now), 6.5, style.accent, style);
    else if (isKnown)
        drawNotes(painter, viewport.area, {Tr::tr("The weights have left the map.")}, scene);
}

std::optional<Gesture> LossMapFigure::gestureAt(QPointF point, const Readout &readout) const
{
    if (!m_axes.viewport().area.contains(point))
        return std::nullopt;
    return Gesture{Tr::tr("Choose a start"),
                   [viewport = m_axes.viewport(), x = m_x, y = m_y,
                    notation = readout.notation](Setup setup, QPointF pointer) {
                       const Point to = viewport.unmap(pointer);
                       setup.network[x] = notation.shown(x, inHundredths(to.x, viewport.box.x));
                       setup.network[y] = notation.shown(y, inHundredths(to.y, viewport.box.y));
                       return setup;
                   },
                   true, true};
}

} // namespace plab
