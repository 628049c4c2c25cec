#include "lessons/plots/figures/activationfigure.h"

#include "core/learning/backprop.h"
#include "lessons/base/tr.h"
#include "lessons/plots/drawing/legend.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/text.h"

#include <array>
#include <cmath>

namespace plab {

namespace {

constexpr int kSamples = 121;
constexpr double kHair = 1e-9;

// The row to mark, with the sum and output that the neuron's guess had.
std::optional<Point> shownPoint(const Scene &scene)
{
    const Snapshot &snapshot = scene.snapshot;
    const std::optional<int> row = scene.focus.row ? scene.focus.row : snapshot.activeRow();
    if (!row || *row >= snapshot.data().rows() || scene.hides(Part::Outputs)
        || !snapshot.hasReached(*row))
        return std::nullopt;
    if (const std::optional<RowTurn> &turn = snapshot.rowTurn(); turn && !scene.focus.row)
        return Point{turn->values.back().sums(0, 0), turn->values.back().outputs(0, 0)};
    return Point{snapshot.output().sums(*row, 0), snapshot.output().outputs(*row, 0)};
}

} // namespace

void ActivationFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    if (own<ActivationOptions>().losses)
        return paintLosses(painter, rect, scene);
    const Style &style = scene.style;
    Layer layer = scene.snapshot.network().outputLayer();
    if (layer.activation == Activation::Softmax) // Against one rival at zero, it is the sigmoid.
        layer.activation = Activation::Sigmoid;
    const Range sums = chosenBox(options()).value_or(Box{{-4, 4}}).x;
    const QPen pen = stroked(style.ink, 2.2 * style.unit());
    const QPen slopePen = stroked(style.accent, 2 * style.unit(), Qt::DashLine);

    // The two sides of zero are separate curves, since a limiter and ReLU's slope jump there.
    std::vector<Curve> curves;
    std::vector<double> heights;
    for (const Range side : {Range{sums.low, -kHair}, Range{kHair, sums.high}}) {
        const std::vector<double> zs = samplesOf(side, kSamples / 2);
        std::vector<double> ys = activate(layer, zs);
        curves.push_back({zipped(zs, ys), pen});
        heights.insert(heights.end(), ys.begin(), ys.end());
        for (double &y : ys)
            y = activationSlope(layer.activation, y);
        if (own<ActivationOptions>().slopes)
            curves.push_back({zipped(zs, ys), slopePen});
    }
    Legend legend(style);
    const QString formula = activationSymbol(layer.activation) + "(*z*)";
    if (own<ActivationOptions>().slopes) {
        legend.addLine(formula, pen);
        legend.addLine(Tr::tr("its slope"), slopePen);
    }
    const Range outputs = isBounded(layer.activation)
                              ? Range{lowValue(codingOf(layer.activation)), 1}
                              : rangeOf(heights);
    m_axes.place(legend.above(rect),
                 {options().range.size() == 4
                      ? *chosenBox(options())
                      : Box{sums, padded(outputs, isHardLimiter(layer.activation) ? 0.3 : 0.1)},
                  Tr::tr("sum *z*"), own<ActivationOptions>().slopes ? "" : "*y*", false, false,
                  isHardLimiter(layer.activation)},
                 scene);
    m_axes.paint(painter, scene, curves);
    const std::vector<double> ys = activate(layer, std::array{sums.low, 0.0, sums.high});
    scene.say(Tr::tr("%1 is %2 at the left, %3 at zero and %4 at the right.")
                  .arg(formula, roughly(ys[0]), roughly(ys[1]), roughly(ys[2])));
    if (isHardLimiter(layer.activation) && sums.contains(0))
        paintJump(painter, layer, style);
    paintRow(painter, scene);
    legend.paint(painter, rect, m_axes.bounds().bottom());
}

// The filled dot is the output at exactly zero.
void ActivationFigure::paintJump(QPainter &painter, const Layer &layer, const Style &style) const
{
    const double atZero = activate(layer, std::array{0.0}).front();
    for (const double y : {lowValue(codingOf(layer.activation)), 1.0}) {
        if (!m_axes.viewport().box.contains({0, y}))
            continue;
        painter.setPen(stroked(style.ink, 1.5 * style.unit()));
        painter.setBrush(y == atZero ? style.ink : style.paper);
        painter.drawEllipse(m_axes.viewport().map(0, y), 3.5 * style.unit(), 3.5 * style.unit());
    }
}

void ActivationFigure::paintRow(QPainter &painter, const Scene &scene) const
{
    const std::optional<Point> point = shownPoint(scene);
    if (!point || !std::isfinite(point->x))
        return;
    const Style &style = scene.style;
    const Viewport &viewport = m_axes.viewport();
    QString text =
        QString("*z* = %1 → *y* = %2").arg(scene.format(point->x), scene.format(point->y));
    if (own<ActivationOptions>().slopes) {
        const double slope =
            activationSlope(scene.snapshot.network().outputLayer().activation, point->y);
        text = Tr::tr("%1, slope %2").arg(text, scene.format(slope));
    }
    if (!viewport.box.contains(*point))
        return drawNotes(painter, viewport.area, {Tr::tr("Off the plot: %1").arg(text)}, scene);
    scene.say(text);
    const QPointF place = viewport.map(*point);
    drawHalo(painter, place, 0.5 * style.unit(), style);
    drawDot(painter, place, 4 * style.unit(), style.accent, style);
    const double towardsMiddle = place.y() < viewport.area.center().y() ? 1 : -1;
    const QRectF tag =
        tagRect(place + QPointF(0, 21 * style.unit() * towardsMiddle), text, style.smallFont());
    drawTag(painter, movedInside(tag, viewport.area), text, style.smallFont(), style.accent, style);
}

// Both losses of a sigmoid neuron against its sum, for a target of 1.
void ActivationFigure::paintLosses(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const Box box = chosenBox(options()).value_or(Box{{-5, 5}, {0, 5}});
    const std::optional<Point> point = shownPoint(scene);
    const auto lossAt = [](Loss loss, double z) {
        Network neuron(1, {Layer()});
        neuron[{{0, 0}, 0}] = z;
        return meanLoss(loss, neuron, {Matrix(1, 1), Matrix::fromRows({{1}})});
    };
    Legend legend(style);
    std::vector<Curve> curves;
    for (const Loss loss : {Loss::Squared, Loss::CrossEntropy}) {
        const bool isSquared = loss == Loss::Squared;
        Curve &curve = curves.emplace_back();
        curve.pen = stroked(isSquared ? style.ink : style.accent, 2.2 * style.unit(),
                            isSquared ? Qt::DashLine : Qt::SolidLine);
        for (const double z : samplesOf(box.x, kSamples))
            curve.points.push_back({z, lossAt(loss, z)});
        const QString name = isSquared ? Tr::tr("squared error") : Tr::tr("cross-entropy");
        legend.addLine(name, curve.pen);
        scene.say(Tr::tr("%1 is %2 at the left, %3 at zero and %4 at the right.")
                      .arg(name, roughly(curve.points.front().y), roughly(lossAt(loss, 0)),
                           roughly(curve.points.back().y)));
        if (point)
            scene.say(Tr::tr("At *z* = %1 it is %2.")
                          .arg(scene.format(point->x), scene.format(lossAt(loss, point->x))));
    }
    const Viewport &viewport = m_axes.place(
        legend.above(rect), {box, Tr::tr("sum *z*"), Tr::tr("loss when the target is 1")}, scene);
    m_axes.paint(painter, scene, curves);
    for (const Loss loss : {Loss::Squared, Loss::CrossEntropy}) {
        const Point on{point.value_or(Point()).x, lossAt(loss, point.value_or(Point()).x)};
        if (!point || !box.contains(on))
            continue;
        const QColor colour = curves[int(loss)].pen.color();
        const QString text = scene.format(on.y);
        const double lift = loss == Loss::Squared ? 0 : 18;
        drawDot(painter, viewport.map(on), 5 * style.unit(), colour, style);
        drawTag(painter,
                movedInside(tagRect(viewport.map(on) + QPointF(28, -14 - lift) * style.unit(), text,
                                    style.font),
                            viewport.area),
                text, style.font, colour, style);
    }
    legend.paint(painter, rect, m_axes.bounds().bottom());
}

} // namespace plab
