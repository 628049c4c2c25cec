#include "lessons/plots/figures/morphfigure.h"

#include "core/geometry/projection.h"
#include "lessons/base/tr.h"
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

std::vector<MorphStage> stagesOf(const Setup &setup, bool hasGrid,
                                 const CancelCheck &checkCancelled)
{
    const Plane plane = inputPlane(*setup.data, {});
    const Matrix &inputs = setup.data->source().training.inputs;
    const int rows = std::min(inputs.rows(), kMostRows);
    std::vector<Point> points = pointsOf(inputs).toVector();
    points.resize(rows);
    if (hasGrid)
        points.append_range(gridPoints(*setup.data, plane));
    std::vector<MorphStage> stages{{Plane().inputsAt(points), plane.box}};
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
            stages.push_back({flat, boxAround(pointsOf(flat))});
        }
    }
    return stages;
}

} // namespace

void MorphFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Setup &setup = scene.snapshot.setup();
    const bool hasGrid = own<MorphOptions>().grid;
    // Finding a wide layer's flat view costs several passes.
    const double cost =
        8 * costOfPass(setup.network, std::min(setup.data->rows(), kMostRows) + kGridPoints);
    const std::vector<MorphStage> *stages = m_stages.of(
        setup, hasGrid, cost, scene.delivery, [setup, hasGrid](const CancelCheck &checkCancelled) {
            return stagesOf(setup, hasGrid, checkCancelled);
        });
    if (!stages)
        return drawPending(painter, rect, scene);
    const int last = int(stages->size()) - 1;
    const double progress = scene.hides(Part::Outputs) ? 0 : scene.snapshot.view().morph * last;
    const int from = std::min(int(progress), last - 1);
    const double share = progress - from;
    const MorphStage &a = stages->at(from);
    const MorphStage &b = stages->at(from + 1);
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

    Legend legend(scene);
    legend.reserveLines(scene.planeLegendLines);
    legend.addClasses(scene);
    const Box box = boxOr({between(a.box.x, b.box.x, share), between(a.box.y, b.box.y, share)});
    const Viewport &viewport =
        m_axes.place(painter, rect, {box, title(0), title(1), true}, legend, scene);
    const bool isRealPlane = hasArrived && nearest == last && setup.network.inputsOf(last) == 2;
    if (isRealPlane)
        m_shading.update(setup.network.slice(last, last + 1), {box}, viewport, scene);
    if (isRealPlane && !scene.hides(Part::Shading))
        m_shading.paintRegions(painter);
    m_axes.paint(painter, scene);
    const int rows = std::min(setup.data->rows(), kMostRows);
    const auto [xs, ys] = pointsOf(points);
    const PointColumns shown{xs.first(rows), ys.first(rows)};
    drawWarpedGrid(painter, viewport, {xs.subspan(rows), ys.subspan(rows)}, scene.style);
    if (isRealPlane && !scene.hides(Part::Boundary))
        m_shading.paintBoundary(painter, scene.style.pen(scene.style.ink, 2.2));
    const double radius = markRadius(rows, viewport.area, scene.style);
    drawRowHalos(painter, viewport, shown, radius, scene);
    m_points.paint(painter, viewport, {shown, setup.data->training().targets}, radius, scene);
    describePoints(viewport, shown, {}, 0, scene);
    const QStringList notes{hasArrived
                                ? stageName(setup.network, nearest)
                                : Tr::tr("On the way through hidden layer %1").arg(from + 1)};
    LabelPlacer placer(viewport.area);
    blockNotes(placer, viewport.area, notes, scene.style);
    blockPoints(placer, viewport, shown, radius, scene.style);
    drawRowNumbers(painter, viewport, shown, radius, placer, scene);
    drawNotes(painter, viewport.area, notes, scene);
}

} // namespace plab
