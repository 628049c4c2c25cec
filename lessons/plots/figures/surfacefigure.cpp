#include "lessons/plots/figures/surfacefigure.h"

#include "lessons/base/tr.h"
#include "lessons/plots/drawing/legend.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/shading.h"

namespace plab {

namespace {

constexpr int kMostRidges = 4;
constexpr int kMostRowsInSpace = 400;

QColor mixed(const QColor &ground, const QColor &colour, double share)
{
    const auto part = [share](float from, float to) { return std::lerp(from, to, float(share)); };
    return QColor::fromRgbF(part(ground.redF(), colour.redF()),
                            part(ground.greenF(), colour.greenF()),
                            part(ground.blueF(), colour.blueF()));
}

Space::Tint classTints(Range levels, const Style &style)
{
    return [levels, &style](double height) {
        const double signedShare = std::clamp(2 * levels.shareOf(height) - 1, -1.0, 1.0);
        const QColor tint = style.shade(signedShare > 0 ? 1 : 0, 1);
        // In the dark, a surface in the ground's own colour would look like a hole.
        return mixed(style.isDark ? style.rule : style.paper, tint,
                     2.1 * tint.alphaF() * std::abs(signedShare));
    };
}

// A multiple of twelve, for the mesh.
int cellsFor(double width, const Plane &plane, const Scene &scene)
{
    const int affordable =
        gridFor({plane.box, {0, 0, 1000, 1000}}, scene.shownNetwork(), scene).columns;
    return 12
           * std::clamp(std::min(affordable / 12, int(width / (110 * scene.style.unit()))),
                        1 + int(affordable >= 24), scene.isOnScreen() ? 3 : 4);
}

Range heightsOf(Activation activation, std::span<const double> values)
{
    return isBounded(activation) ? Range{lowValue(codingOf(activation)), 1}
                                 : rounded(rangeOf(values));
}

QRectF withinAxes(const QRectF &rect, const Style &style)
{
    return rect.marginsRemoved(QMarginsF(30, 18, 22, 26) * style.unit());
}

// The rows to show, from the back to the front.
std::vector<int> rowsByDepth(const Space &space, PointColumns points)
{
    std::vector<int> rows;
    for (int row = 0; row < points.size(); row += 1 + points.size() / kMostRowsInSpace) {
        if (space.floor().contains(points[row]))
            rows.push_back(row);
    }
    std::ranges::sort(rows, std::greater(), [&](int row) { return space.depthOf(points[row]); });
    return rows;
}

// The lift is the network's last input: a feature, or a third input of the data.
bool canLift(const Setup &setup)
{
    return setup.network.inputs() == 3;
}

} // namespace

void SurfaceFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Setup &setup = scene.snapshot.setup();
    Legend legend(scene);
    legend.addClasses(scene);
    Legend withRings = legend;
    withRings.addWrong();
    QRectF body = withRings.above(rect);
    const Plane plane = inputPlane(*setup.data, options(), scene.snapshot.view());
    m_parts.clear();
    m_hasRings = false;
    if (own<SurfaceOptions>().ridges && setup.network.depth() > 1 && !scene.hides(Part::Lines))
        body = paintRidges(painter, body, plane, scene);
    if (own<SurfaceOptions>().lift && canLift(setup))
        paintLift(painter, body, plane, scene);
    else
        paintOutput(painter, body, plane, scene);
    (m_hasRings ? withRings : legend).paint(painter, rect, body.bottom());

    scene.addStop(body.center(), Tr::tr("The surface, to turn it"));
    if (scene.description)
        scene.description->viewport = {plane.box, body};
}

void SurfaceFigure::paintRow(QPainter &painter, const Space &space, int row, Point point,
                             double height, double foot, const Scene &scene)
{
    const Style &style = scene.style;
    const Dataset &data = scene.snapshot.data();
    const std::optional<Coding> coding = scene.snapshot.setup().coding();
    const QPointF place = space.map(point, height);
    const double radius = (data.rows() <= kFewRows ? 6.5 : 3) * style.unit();
    if (data.rows() <= kFewRows) {
        painter.setPen(style.pen(style.muted, 1.2, height > foot ? Qt::SolidLine : Qt::DotLine));
        painter.drawLine(place, space.map(point, foot));
        drawDot(painter, space.map(point, foot), 2.5, style.muted, style);
        drawDot(painter, place, 1.4 * radius / style.unit(), style.paper, style);
        m_parts.push_back({markRect(place, radius, style), {.row = row}});
        scene.say(Tr::tr("Row %1 at %2 has the height %3.")
                      .arg(scene.format.count(row + 1), roughly(point), roughly(height)));
    }
    if (row == scene.focus.row || row == scene.activeRow())
        drawHalo(painter, place, radius, style);
    if (!coding)
        return drawDot(painter, place, radius / style.unit(), style.ink, style);
    drawClassMark(painter, place, classOf(data.training().targets, row, *coding), radius, style);
    const bool isJudged = !scene.guess() || data.rows() > kFewRows || row == scene.guess()->row;
    if (scene.showsScore() && !scene.hides(Part::Rings) && isJudged
        && !scene.shownScore().right[row]) {
        drawRing(painter, place, radius, style);
        m_hasRings = true;
    }
}

void SurfaceFigure::paintOutput(QPainter &painter, const QRectF &rect, const Plane &plane,
                                const Scene &scene)
{
    const Network &network = scene.shownNetwork();
    const Dataset &data = scene.snapshot.data();
    const View &view = scene.snapshot.view();
    // Of several outputs, the one that is pointed at.
    const std::optional<NeuronId> lit = scene.focus.neuron;
    const NeuronId output{
        network.depth() - 1,
        lit && lit->layer == network.depth() - 1 && network.contains(*lit) ? lit->index : 0};
    const Activation activation = network.outputLayer().activation;
    const std::span<const double> targets = data.training().targets.column(output.index);
    const Range levels =
        isBounded(activation) ? heightsOf(activation, {}) : rounded(padded(rangeOf(targets), 0.15));
    const Space space(plane.box, levels, withinAxes(rect, scene.style), view);
    space.paintFrame(painter, scene);

    const bool isShown = !scene.hides(Part::Shading) && !scene.hides(Part::Outputs);
    const std::optional<Regions> regions = isHardLimiter(activation) && data.outputs() == 1
                                               ? exactRegions(network, plane, codingOf(activation))
                                               : std::nullopt;
    if (isShown && regions) {
        space.paintTerraces(painter, *regions, levels, classTints(levels, scene.style),
                            scene.style);
    } else if (isShown) {
        const int cells = cellsFor(rect.width(), plane, scene);
        const Matrix heights = predict(network, plane.inputsAt(space.corners(cells)));
        space.paintSheet(painter, cells, heights.column(output.index),
                         classTints(levels, scene.style), scene);
        const Range reached = rangeOf(heights.column(output.index));
        scene.say(
            Tr::tr("The surface of %1 lies between %2 and %3.")
                .arg(scene.names().neuron(output), roughly(reached.low), roughly(reached.high)));
    }

    const PointColumns points = pointsOf(data.source().training.inputs, plane);
    for (const int row : rowsByDepth(space, points))
        paintRow(painter, space, row, points[row], targets[row],
                 isShown ? scene.shownOutput().outputs(row, output.index) : levels.low, scene);
    space.paintAxes(painter,
                    {scene.names().rawInput(plane.xInput), scene.names().rawInput(plane.yInput),
                     scene.names().neuron(output)},
                    rect, scene);
}

QRectF SurfaceFigure::paintRidges(QPainter &painter, const QRectF &rect, const Plane &plane,
                                  const Scene &scene)
{
    const Style &style = scene.style;
    const Network &network = scene.shownNetwork();
    const int count = std::min(kMostRidges, network.layer(0).neurons);
    const QSizeF size(std::min(rect.width() / count, 0.42 * rect.width()), 0.3 * rect.height());
    const int cells = cellsFor(size.width(), plane, scene);
    const Matrix heights =
        predict(network.slice(0, 1), plane.inputsAt(Space(plane.box, {}, rect, {}).corners(cells)));
    for (NeuronId id{0, 0}; id.index < count; ++id.index) {
        const QRectF tile({rect.center().x() + (id.index - count / 2.0) * size.width(), rect.top()},
                          size);
        const Range levels = heightsOf(network.layer(0).activation, heights.column(id.index));
        const Space space(plane.box, levels, tile.adjusted(4, 2, -4, -2), scene.snapshot.view());
        const QColor colour = style.neuronColour(network, id);
        if (id == scene.focus.neuron)
            painter.fillRect(tile, faded(style.accent, 0.1));
        space.paintFrame(painter, scene);
        if (!scene.hides(Part::Shading))
            space.paintSheet(
                painter, cells, heights.column(id.index),
                [&](double height) {
                    return mixed(style.paper, colour, 0.08 + 0.5 * levels.shareOf(height));
                },
                scene);
        const QString name = scene.names().neuron(id);
        drawText(painter, {tile.left() + 4, tile.top(), tile.width() - 8, style.lineHeight()},
                 Qt::AlignLeft, name, style.font, colour);
        scene.addStop(tile.center(), Tr::tr("The ridge of %1").arg(name));
        m_parts.push_back({tile, {id}});
    }
    return rect.adjusted(0, size.height(), 0, 0);
}

void SurfaceFigure::paintLift(QPainter &painter, const QRectF &rect, const Plane &plane,
                              const Scene &scene)
{
    const Style &style = scene.style;
    const Network &network = scene.shownNetwork();
    const Matrix &inputs = scene.snapshot.data().training().inputs;
    const PointColumns points = pointsOf(inputs);
    const std::span<const double> lifts = inputs.column(2);
    const bool isPlain = plane.inputMap.means.empty() && plane.xInput == 0 && plane.yInput == 1;
    const Space space(isPlain ? plane.box : boxAround(points), padded(rangeOf(lifts), 0.35),
                      withinAxes(rect, style), scene.snapshot.view());
    space.paintFrame(painter, scene);

    // One neuron's boundary is the plane where its sum is zero. It is cut off at the box's floor
    // and top.
    const std::span<const double> w = network.row({0, 0});
    const bool hasPlane = network.depth() == 1 && !scene.hides(Part::Boundary)
                          && !scene.hides(Part::Weights) && (w[1] != 0 || w[2] != 0 || w[3] != 0);
    const auto sumAt = [&w](Point point, double lift) {
        return w[0] + w[1] * point.x + w[2] * point.y + w[3] * lift;
    };
    const std::vector<int> rows = rowsByDepth(space, points);
    const auto paintRows = [&](bool isAbove) {
        for (const int row : rows) {
            if ((!hasPlane || w[3] * sumAt(points[row], lifts[row]) >= 0) == isAbove)
                paintRow(painter, space, row, points[row], lifts[row],
                         hasPlane && w[3] != 0 ? -sumAt(points[row], 0) / w[3]
                                               : space.heights().low,
                         scene);
        }
    };
    paintRows(false);
    if (hasPlane) {
        painter.setPen(style.pen(style.ink, 1.3));
        painter.setBrush(faded(style.muted, 0.2));
        painter.drawPolygon(space.section(sumAt));
        scene.say(Tr::tr("A flat plane shows where the neuron’s sum is zero."));
    }
    paintRows(true);
    const Names names = scene.names();
    space.paintAxes(painter, {names.source(0, 0), names.source(0, 1), names.source(0, 2)}, rect,
                    scene);
}

Focus SurfaceFigure::focusAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        m_parts, [point](const auto &part) { return part.first.contains(point); });
    return found == m_parts.end() ? Focus() : found->second;
}

std::optional<Gesture> SurfaceFigure::gestureAt(QPointF point, const Readout &readout) const
{
    return Gesture{.description = Tr::tr("Drag to turn the surface."),
                   .look = [point, start = readout.snapshot.view()](View view, QPointF pointer) {
                       view.turn =
                           std::remainder(start.turn - 0.5 * (pointer.x() - point.x()), 360);
                       view.tilt =
                           std::clamp(start.tilt + 0.4 * (pointer.y() - point.y()), 5.0, 85.0);
                       return view;
                   }};
}

View SurfaceFigure::restored(View view) const
{
    view.turn = View().turn;
    view.tilt = View().tilt;
    return view;
}

} // namespace plab
