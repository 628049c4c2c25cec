#include "lessons/plots/figures/activationfigure.h"

#include "core/learning/backprop.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/setupedits.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/text.h"

#include <array>
#include <cmath>

namespace plab {

namespace {

constexpr int kSamples = 121;
constexpr double kNearZero = 1e-9;

// The sum and output of the row to mark. For the perceptron, they are those before its update.
std::optional<Point> shownPoint(const Scene &scene)
{
    const Snapshot &snapshot = scene.snapshot;
    const std::optional<int> row = scene.focus.row ? scene.focus.row : scene.activeRow();
    if (!row || *row >= snapshot.data().rows() || scene.hides(Part::Outputs)
        || !snapshot.hasReached(*row))
        return std::nullopt;
    if (const RowTurn *turn = snapshot.turnInEpoch(*row))
        return Point{turn->values.back().sums(0, 0), turn->values.back().outputs(0, 0)};
    return Point{scene.shownOutput().sums(*row, 0), scene.shownOutput().outputs(*row, 0)};
}

// Marks both ends of a hard limiter's jump. The filled dot is the output at exactly zero.
void drawJump(QPainter &painter, const Viewport &viewport, const Layer &layer, const Style &style)
{
    const double atZero = activate(layer, std::array{0.0}).front();
    for (const double y : {lowValue(codingOf(layer.activation)), 1.0}) {
        if (!viewport.box.contains({0, y}))
            continue;
        painter.setPen(style.pen(style.ink, 1.5));
        painter.setBrush(y == atZero ? style.ink : style.paper);
        painter.drawEllipse(viewport.map(0, y), 3.5 * style.unit(), 3.5 * style.unit());
    }
}

void drawRow(QPainter &painter, const Viewport &viewport, bool showsSlope, const Scene &scene)
{
    const std::optional<Point> point = shownPoint(scene);
    if (!point || !std::isfinite(point->x))
        return;
    const Style &style = scene.style;
    QString text =
        QString("$z = %1$ → $y = %2$").arg(scene.format(point->x), scene.format(point->y));
    if (showsSlope) {
        const double slope =
            activationSlope(scene.snapshot.network().outputLayer().activation, point->x);
        text = Tr::tr("%1, slope %2").arg(text, scene.format(slope));
    }
    if (!viewport.box.contains(*point))
        return drawNotes(painter, viewport.area, {Tr::tr("Off the plot: %1").arg(text)}, scene);
    scene.say(text);
    const QPointF place = viewport.map(*point);
    drawHalo(painter, place, 0.5 * style.unit(), style);
    drawDot(painter, place, 4, style.accent, style);
    if (scene.guess() && scene.guess()->isWrong && !scene.focus.row)
        drawRing(painter, place, 4 * style.unit(), style);
    const double towardsMiddle = place.y() < viewport.area.center().y() ? 1 : -1;
    drawTag(painter, place + QPointF(0, 21 * style.unit() * towardsMiddle), text, style.smallFont(),
            style.accent, style, viewport.area);
}

} // namespace

void ActivationFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    if (own<ActivationOptions>().losses)
        return paintLosses(painter, rect, scene);
    const Style &style = scene.style;
    const bool showsSlope = own<ActivationOptions>().slopes;
    Layer layer = scene.snapshot.network().outputLayer();
    if (layer.activation == Activation::Softmax) // Softmax of z and 0 is the sigmoid of z.
        layer.activation = Activation::Sigmoid;
    const Range sums = boxOr({{-4, 4}}).x;
    const QPen pen = style.pen(style.ink, 2.2);
    const QPen slopePen = style.pen(style.accent, 2, Qt::DashLine);

    // The two sides of zero are separate curves, since a limiter and ReLU's slope jump there.
    std::vector<Curve> curves;
    std::vector<double> heights;
    for (const Range side : {Range{sums.low, -kNearZero}, Range{kNearZero, sums.high}}) {
        const std::vector<double> zs = samplesOf(side, kSamples / 2);
        std::vector<double> ys = zs;
        for (double &sum : ys)
            sum *= scene.snapshot.view().steepness;
        ys = activate(layer, ys);
        curves.push_back({PointColumns{zs, ys}.toVector(), pen});
        heights.append_range(ys);
        std::ranges::transform(zs, ys.begin(),
                               [&layer](double z) { return activationSlope(layer.activation, z); });
        if (showsSlope)
            curves.push_back({PointColumns{zs, ys}.toVector(), slopePen});
    }
    Legend legend(scene);
    const QString formula = markup::asFormula(activationSymbol(layer.activation) + "($z$)");
    if (showsSlope) {
        legend.addLine(formula, pen);
        legend.addLine(Tr::tr("its slope"), slopePen);
    }
    const Range outputs = isBounded(layer.activation)
                              ? Range{lowValue(codingOf(layer.activation)), 1}
                              : rangeOf(heights);
    const bool isLimiter = isHardLimiter(layer.activation);
    const Box box = options().range.size() == 4 ? *chosenBox(options())
                                                : Box{sums, padded(outputs, isLimiter ? 0.3 : 0.1)};
    const Viewport &viewport = m_axes.place(
        painter, rect, {box, Tr::tr("sum $z$"), showsSlope ? "" : "$y$", false, false, isLimiter},
        legend, scene);
    m_axes.paint(painter, scene, curves);
    const std::vector<double> ys = activate(layer, std::array{sums.low, 0.0, sums.high});
    scene.say(Tr::tr("%1 is %2 at the left, %3 at zero and %4 at the right.")
                  .arg(formula, roughly(ys[0]), roughly(ys[1]), roughly(ys[2])));
    if (isLimiter && sums.contains(0))
        drawJump(painter, viewport, layer, style);
    drawRow(painter, viewport, showsSlope, scene);
    noteDot(scene);
}

void ActivationFigure::noteDot(const Scene &scene)
{
    const std::optional<Point> point = shownPoint(scene);
    const Network &network = scene.snapshot.network();
    // With several rows or a run under way, moving one sum would move much else.
    const bool isFree = point && scene.snapshot.data().rows() == 1 && !scene.guess()
                        && network.contains(WeightId{{network.depth() - 1, 0}, 0});
    m_sum = isFree ? std::optional(point->x) : std::nullopt;
    if (m_sum && m_axes.viewport().box.x.contains(*m_sum))
        scene.addStop(m_axes.viewport().map(*m_sum, m_axes.viewport().box.y.at(0.5)),
                      Tr::tr("sum $z$"));
}

// Dragging the dot changes the bias.
std::optional<Gesture> ActivationFigure::gestureAt(QPointF point, const Readout &readout) const
{
    const Viewport viewport = m_axes.viewport();
    if (!m_sum || !viewport.area.contains(point))
        return std::nullopt;
    const WeightId bias{{readout.snapshot.network().depth() - 1, 0}, 0};
    return Gesture{Tr::tr("Drag a weight"),
                   [viewport, bias, rest = *m_sum - readout.snapshot.network()[bias]](
                       Setup setup, QPointF pointer) {
                       setup.network[bias] =
                           inHundredths(viewport.unmap(pointer).x - rest,
                                        {viewport.box.x.low - rest, viewport.box.x.high - rest});
                       return setup;
                   },
                   true};
}

// Both losses of a sigmoid neuron against its sum, for a target of 1.
void ActivationFigure::paintLosses(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const Box box = boxOr({{-5, 5}, {0, 5}});
    const std::optional<Point> point = shownPoint(scene);
    const auto lossAt = [half = scene.snapshot.setup().training.half](Loss loss, double z) {
        Network neuron(1, {Layer()});
        neuron[{{0, 0}, 0}] = z;
        return lossOf({loss, half}, neuron, {Matrix(1, 1), Matrix::fromRows({{1}})});
    };
    Legend legend(scene);
    std::vector<Curve> curves;
    const std::map<Loss, QPen> pens{{Loss::Squared, style.pen(style.ink, 2.2, Qt::DashLine)},
                                    {Loss::CrossEntropy, style.pen(style.accent, 2.2)}};
    for (const auto &[loss, pen] : pens) {
        Curve &curve = curves.emplace_back(Curve{.pen = pen});
        for (const double z : samplesOf(box.x, kSamples))
            curve.points.push_back({z, lossAt(loss, z)});
        const QString name =
            loss == Loss::Squared ? Tr::tr("squared error") : Tr::tr("cross-entropy");
        legend.addLine(name, pen);
        scene.say(Tr::tr("%1 is %2 at the left, %3 at zero and %4 at the right.")
                      .arg(name, roughly(curve.points.front().y), roughly(lossAt(loss, 0)),
                           roughly(curve.points.back().y)));
        if (point)
            scene.say(Tr::tr("At $z = %1$ it is %2.")
                          .arg(scene.format(point->x), scene.format(lossAt(loss, point->x))));
    }
    const Viewport &viewport =
        m_axes.place(painter, rect, {box, Tr::tr("sum $z$"), Tr::tr("loss when the target is 1")},
                     legend, scene);
    m_axes.paint(painter, scene, curves);
    noteDot(scene);
    if (!point)
        return;
    LabelPlacer placer(viewport.area);
    for (const auto &[loss, pen] : pens) {
        const Point on{point->x, lossAt(loss, point->x)};
        if (!box.contains(on))
            continue;
        drawDot(painter, viewport.map(on), 5, pen.color(), style);
        const QString text = scene.format(on.y);
        if (const auto tag =
                placer.placeAround(tagRect({}, text, style.font).size(),
                                   markRect(viewport.map(on), 3 * style.unit(), style)))
            drawTag(painter, *tag, text, style.font, pen.color(), style);
    }
}

} // namespace plab
