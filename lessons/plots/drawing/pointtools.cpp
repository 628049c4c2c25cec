#include "lessons/plots/drawing/pointtools.h"

#include "lessons/base/tr.h"
#include "lessons/content/sandboxedits.h"
#include "lessons/plots/drawing/legend.h"

#include <cmath>

namespace plab {

namespace {

constexpr double kGrabDistance = 14;

std::optional<int> trainingRowNear(const Viewport &viewport, const Setup &setup, QPointF point)
{
    return rowNear(viewport, pointsOf(setup.data->source().training.inputs), point);
}

// The point under the pointer, kept inside the plot and rounded to about a pixel.
Point placed(const Viewport &viewport, QPointF pointer)
{
    const auto snapped = [](double value, Range range) {
        const double scale = std::pow(10, 2 - std::floor(std::log10(range.length() / 2)));
        return std::round(std::clamp(value, range.at(0.01), range.at(0.99)) * scale) / scale + 0.0;
    };
    const Point point = viewport.unmap(pointer);
    return {snapped(point.x, viewport.box.x), snapped(point.y, viewport.box.y)};
}

} // namespace

std::optional<int> rowNear(const Viewport &viewport, PointColumns points, QPointF point)
{
    std::optional<int> found;
    double nearest = kGrabDistance;
    for (int row = 0; row < points.size(); ++row) {
        if (const double distance = (viewport.map(points[row]) - point).manhattanLength();
            distance < nearest) {
            nearest = distance;
            found = row;
        }
    }
    return found;
}

std::optional<Gesture> pointGesture(const Viewport &viewport, QPointF point,
                                    const Snapshot &snapshot)
{
    const PointTool tool = snapshot.view().tool;
    const int label = snapshot.view().label;
    if (!viewport.area.contains(point))
        return std::nullopt;
    if (tool == PointTool::Move) {
        const std::optional<int> row = trainingRowNear(viewport, snapshot.setup(), point);
        if (!row)
            return std::nullopt;
        return Gesture{Tr::tr("Move a point"), [=](const Setup &setup, QPointF pointer) {
                           return *row < setup.data->rows()
                                      ? withPointMoved(setup, *row, placed(viewport, pointer))
                                      : setup;
                       }};
    }
    if (tool == PointTool::Add) {
        // Dragging adds a point each time that the pointer has moved far enough from the last one.
        const auto last = std::make_shared<std::optional<QPointF>>();
        return Gesture{Tr::tr("Add points"),
                       [=](const Setup &setup, QPointF pointer) {
                           if (*last && QLineF(**last, pointer).length() < kGrabDistance)
                               return setup;
                           *last = pointer;
                           return withPointAdded(setup, placed(viewport, pointer), label);
                       },
                       true};
    }
    return Gesture{tool == PointTool::Erase ? Tr::tr("Erase points") : Tr::tr("Relabel points"),
                   [=](const Setup &setup, QPointF pointer) {
                       const std::optional<int> row = trainingRowNear(viewport, setup, pointer);
                       if (!row)
                           return setup;
                       return tool == PointTool::Erase ? withPointErased(setup, *row)
                                                       : withPointRelabelled(setup, *row, label);
                   },
                   true};
}

void describePoints(const Viewport &viewport, PointColumns points, const std::vector<bool> &right,
                    int mostStops, const Scene &scene)
{
    constexpr int kMostDescribed = 16;
    const int rows = points.size();
    const Matrix &targets = scene.snapshot.data().training().targets;
    const std::optional<Coding> coding = scene.snapshot.setup().coding();
    for (int row = 0; row < std::min(rows, std::max(kMostDescribed, mostStops)); ++row) {
        const Point point = points[row];
        const bool isWrong = !right.empty() && !right[row];
        const QString text =
            (isWrong ? Tr::tr("Row %1 at %2: %3, wrong") : Tr::tr("Row %1 at %2: %3"))
                .arg(scene.format.count(row + 1), roughly(point),
                     coding ? className(scene, classOf(targets, row, *coding))
                            : "$t$ = " + roughly(targets(row, 0)));
        if (rows <= kMostDescribed)
            scene.say(text);
        if (viewport.box.contains(point))
            scene.addStop(viewport.map(point), text);
    }
    if (rows <= kMostDescribed || !coding)
        return;
    std::map<int, std::pair<int, Point>> classes;
    for (int row = 0; row < rows; ++row) {
        auto &[count, total] = classes[classOf(targets, row, *coding)];
        ++count;
        total = {total.x + points[row].x, total.y + points[row].y};
    }
    for (const auto &[index, members] : classes) {
        const auto &[count, total] = members;
        scene.say(Tr::tr("%1: %Ln point(s), centred on %2.", nullptr, count)
                      .arg(className(scene, index), roughly({total.x / count, total.y / count})));
    }
}

bool isSmallEdit(const Matrix &before, const Matrix &after, const Box &box)
{
    constexpr int kFew = 8;
    if (before.columns() != 2 || after.columns() != 2
        || std::abs(before.rows() - after.rows()) > kFew)
        return false;
    int moved = 0;
    for (int row = 0; row < after.rows(); ++row) {
        if (!box.contains({after(row, 0), after(row, 1)}))
            return false;
        const auto was = before.column(0).subspan(std::min(row, before.rows()));
        if (std::ranges::count(was.first(std::min<std::size_t>(was.size(), kFew + 1)),
                               after(row, 0))
            == 0)
            ++moved;
    }
    return moved <= std::min(kFew, 1 + after.rows() / 4);
}

} // namespace plab
