#include "regions.h"

#include "network/forward.h"

#include <cmath>

namespace plab {

namespace {

constexpr int kMostLines = 24;

// The part of a convex polygon on one side of a line.
Polygon cut(const Polygon &polygon, const Line &line, double side)
{
    Polygon part;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Stroke edge{polygon[index], polygon[(index + 1) % polygon.size()]};
        const double from = side * line.sumAt(edge.from);
        const double to = side * line.sumAt(edge.to);
        if (from >= 0)
            part.push_back(edge.from);
        if ((from > 0 && to < 0) || (from < 0 && to > 0))
            part.push_back(edge.at(from / (from - to)));
    }
    return part;
}

double area(const Polygon &polygon)
{
    double twice = 0;
    for (std::size_t index = 2; index < polygon.size(); ++index) {
        const Point a{polygon[index - 1].x - polygon[0].x, polygon[index - 1].y - polygon[0].y};
        const Point b{polygon[index].x - polygon[0].x, polygon[index].y - polygon[0].y};
        twice += a.x * b.y - a.y * b.x;
    }
    return twice / 2;
}

Point centre(const Polygon &polygon)
{
    Point mean;
    for (const Point corner : polygon) {
        mean.x += corner.x / double(polygon.size());
        mean.y += corner.y / double(polygon.size());
    }
    return mean;
}

// An edge is on the boundary if the class just outside it differs from its own cell's.
std::vector<Stroke> boundaryOf(const Regions &regions, const Network &network, const Plane &plane,
                               Coding coding)
{
    const double reach = 1e-7 * plane.box.x.length();
    std::vector<Stroke> edges;
    std::vector<Point> outside;
    std::vector<int> classes;
    for (int cell = 0; cell < int(regions.cells.size()); ++cell) {
        const Polygon &polygon = regions.cells[cell];
        for (std::size_t index = 0; index < polygon.size(); ++index) {
            const Stroke edge{polygon[index], polygon[(index + 1) % polygon.size()]};
            const Point along{edge.to.x - edge.from.x, edge.to.y - edge.from.y};
            const double scale = reach / std::hypot(along.x, along.y);
            const Point probe{edge.at(0.5).x + scale * along.y, edge.at(0.5).y - scale * along.x};
            if (scale > 1 || !plane.box.contains(probe))
                continue;
            edges.push_back(edge);
            outside.push_back(probe);
            classes.push_back(classOf(regions.outputs, cell, coding));
        }
    }
    const Matrix outputs = predict(network, plane.inputsAt(outside));
    std::vector<Stroke> boundary;
    for (int edge = 0; edge < outputs.rows(); ++edge) {
        if (classes[edge] > classOf(outputs, edge, coding))
            boundary.push_back(edges[edge]);
    }
    return boundary;
}

} // namespace

std::optional<Regions> exactRegions(const Network &network, const Plane &plane, Coding coding)
{
    const Layer &first = network.layer(0);
    if (!isHardLimiter(first.activation) || first.neurons > kMostLines)
        return std::nullopt;
    const Box &box = plane.box;
    const Polygon whole{{box.x.low, box.y.low},
                        {box.x.high, box.y.low},
                        {box.x.high, box.y.high},
                        {box.x.low, box.y.high}};
    Regions regions{.cells = {whole}};
    for (int index = 0; index < first.neurons; ++index) {
        const std::optional<Line> line = plane.lineOf(network.row({0, index}));
        if (!line)
            return std::nullopt;
        if (!clip(*line, box))
            continue;
        std::vector<Polygon> parts;
        for (const Polygon &cell : regions.cells) {
            for (const double side : {1.0, -1.0}) {
                Polygon part = cut(cell, line->normalised(), side);
                if (area(part) > 1e-12 * area(whole))
                    parts.push_back(std::move(part));
            }
        }
        regions.cells = std::move(parts);
    }
    std::vector<Point> centres;
    centres.reserve(regions.cells.size());
    for (const Polygon &cell : regions.cells)
        centres.push_back(centre(cell));
    regions.outputs = predict(network, plane.inputsAt(centres));
    regions.boundary = boundaryOf(regions, network, plane, coding);
    return regions;
}

} // namespace plab
