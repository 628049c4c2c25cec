#include "lessons/plots/figures/morphfigure.h"

#include "core/geometry/projection.h"
#include "lessons/base/tr.h"
#include "lessons/plots/drawing/legend.h"
#include "lessons/plots/drawing/pointtools.h"
#include "lessons/plots/drawing/text.h"
#include "lessons/plots/drawing/warpedgrid.h"

#include <cmath>

namespace plab {

namespace {

constexpr int kMostRows = 2000;

Range between(Range a, Range b, double share)
{
    return {std::lerp(a.low, b.low, share), std::lerp(a.high, b.high, share)};
}

QString axisName(const Scene &scene, int stage, int axis)
{
    if (stage == 0)
        return scene.names().rawInput(axis);
    return scene.snapshot.network().inputsOf(stage) == 2 ? scene.names().source(stage, axis)
                                                         : Tr::tr("direction %1").arg(axis + 1);
}

QString stageName(const Network &network, int stage)
{
    if (stage == 0)
        return Tr::tr("The input plane");
    if (network.inputsOf(stage) == 2)
        return Tr::tr("After hidden layer %1").arg(stage);
    return Tr::tr("After hidden layer %1: a flat view of its %2 dimensions")
        .arg(stage)
        .arg(network.inputsOf(stage));
}

} // namespace

std::vector<MorphFigure::Stage> MorphFigure::stagesOf(const Setup &setup, bool hasGrid,
                                                      const CancelCheck &checkCancelled)
{
    const Plane plane = inputPlane(*setup.data, {});
    const Matrix &inputs = setup.data->source().training.inputs;
    const int rows = std::min(inputs.rows(), kMostRows);
    std::vector<Point> points = zipped(inputs.column(0).first(rows), inputs.column(1).first(rows));
    if (hasGrid)
        std::ranges::copy(gridPoints(*setup.data, plane), std::back_inserter(points));
    std::vector<Stage> stages{{Plane().inputsAt(points), plane.box}};
    const std::vector<LayerValues> layers =
        forward(setup.network.slice(0, setup.network.depth() - 1), plane.inputsAt(points));
    for (int layer = 0; layer < int(layers.size()); ++layer) {
        if (checkCancelled)
            checkCancelled();
        const Matrix &outputs = layers[layer].outputs;
        if (outputs.columns() == 2) {
            stages.push_back(
                {outputs, hiddenPlane(setup.network.layer(layer).activation, outputs, {}).box});
        } else {
            const Matrix flat = principalPlane(outputs, stages.back().points);
            stages.push_back({flat, boxAround(flat.column(0), flat.column(1))});
        }
    }
    return stages;
}

void MorphFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Setup &setup = scene.snapshot.setup();
    const bool hasGrid = own<MorphOptions>().grid;
    // Finding a wide layer's flat view costs several passes.
    const double work =
        8 * costOfPass(setup.network, std::min(setup.data->rows(), kMostRows) + kGridPoints);
    const std::vector<Stage> *known = m_stages.of(
        setup, hasGrid, work, scene.delivery, [setup, hasGrid](const CancelCheck &checkCancelled) {
            return stagesOf(setup, hasGrid, checkCancelled);
        });
    if (!known)
        return drawPending(painter, rect, scene);
    const std::vector<Stage> &stages = *known;
    const int last = int(stages.size()) - 1;
    const double progress = scene.hides(Part::Outputs) ? 0 : scene.snapshot.view().morph * last;
    const int from = std::min(int(progress), last - 1);
    const double share = progress - from;
    const Stage &a = stages[from];
    const Stage &b = stages[from + 1];
    Matrix points = a.points;
    for (const int column : {0, 1}) {
        for (int row = 0; row < points.rows(); ++row)
            points(row, column) = std::lerp(a.points(row, column), b.points(row, column), share);
    }
    const int nearest = int(std::lround(progress));
    const bool hasArrived = std::abs(progress - nearest) < 0.02;
    const auto title = [&](int axis) {
        return hasArrived || axisName(scene, from, axis) == axisName(scene, from + 1, axis)
                   ? axisName(scene, nearest, axis)
                   : axisName(scene, from, axis) + " → " + axisName(scene, from + 1, axis);
    };

    Legend legend(scene.style);
    legend.addClasses(scene);
    const Box box{between(a.box.x, b.box.x, share), between(a.box.y, b.box.y, share)};
    const Viewport &viewport =
        m_axes.place(legend.above(rect), {box, title(0), title(1), true}, scene);
    const bool isRealPlane = hasArrived && nearest == last && setup.network.inputsOf(last) == 2;
    if (isRealPlane)
        m_shading.update(setup.network.slice(last, last + 1), {box}, viewport, scene);
    if (isRealPlane && !scene.hides(Part::Shading))
        m_shading.paintRegions(painter);
    m_axes.paint(painter, scene);
    const int rows = std::min(setup.data->rows(), kMostRows);
    const auto xs = std::as_const(points).column(0);
    const auto ys = std::as_const(points).column(1);
    drawWarpedGrid(painter, viewport, xs.subspan(rows), ys.subspan(rows), scene.style);
    if (isRealPlane && !scene.hides(Part::Boundary))
        m_shading.paintBoundary(painter, stroked(scene.style.ink, 2.2 * scene.style.unit()));
    const double radius = markRadius(rows, viewport.area, scene.style);
    for (const std::optional<int> row : {scene.snapshot.activeRow(), scene.focus.row}) {
        if (row && *row < rows && box.contains({xs[*row], ys[*row]}))
            drawHalo(painter, viewport.map(xs[*row], ys[*row]), radius, scene.style);
    }
    m_points.paint(painter, viewport,
                   {xs.first(rows), ys.first(rows), setup.data->training().targets}, radius, scene);
    describePoints(viewport, xs.first(rows), ys.first(rows), false, 0, scene);
    drawRowNumbers(painter, viewport, xs.first(rows), ys.first(rows), radius, scene);
    drawNotes(painter, viewport.area,
              {hasArrived ? stageName(setup.network, nearest)
                          : Tr::tr("On the way through hidden layer %1").arg(from + 1)},
              scene);
    legend.paint(painter, rect, m_axes.bounds().bottom());
}

} // namespace plab
