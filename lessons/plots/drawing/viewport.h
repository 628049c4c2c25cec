#pragma once

// The geometry of plots: which range of the data a plot shows, and where that lies on the canvas.

#include "core/geometry/field.h"
#include "lessons/content/work.h"

#include <QPainter>

namespace plab {

// Points whose coordinates are stored in two columns.
struct PointColumns
{
    std::span<const double> xs;
    std::span<const double> ys;

    int size() const { return int(xs.size()); }
    Point operator[](int row) const { return {xs[row], ys[row]}; }
    std::vector<Point> toVector() const;
};

// The rows of a matrix as points, by the two columns that the plane plots.
PointColumns pointsOf(const Matrix &rows, const Plane &plane = {});

// Maps a box in the data's coordinates to an area of the canvas, with y growing upwards.
struct Viewport
{
    Box box;
    QRectF area;

    QPointF map(double x, double y) const { return map(Point{x, y}); }
    QPointF map(Point point) const
    {
        return {area.left() + area.width() * box.x.shareOf(point.x),
                area.bottom() - area.height() * box.y.shareOf(point.y)};
    }
    QLineF map(const Stroke &stroke) const { return {map(stroke.from), map(stroke.to)}; }
    QPolygonF map(std::span<const Point> corners) const
    {
        QPolygonF polygon;
        for (const Point corner : corners)
            polygon << map(corner);
        return polygon;
    }
    Point unmap(QPointF point) const
    {
        return {box.x.at((point.x() - area.left()) / area.width()),
                box.y.at((area.bottom() - point.y()) / area.height())};
    }
    // Draws the part of a Line or Stroke that lies in the box.
    template <typename Straight>
    void drawClipped(QPainter &painter, const Straight &straight) const
    {
        if (const std::optional<Stroke> stroke = clip(straight, box))
            painter.drawLine(map(*stroke));
    }
    bool operator==(const Viewport &) const = default;
};

// 1, 2 or 5 times a power of ten, and at least as large as the argument.
double roundStep(double least);
// The range of the finite values. It is never empty, nor so large that its length overflows.
Range rangeOf(std::span<const double> values);
Range padded(Range range, double share);
// Widened to round numbers, so that it seldom changes while its contents do.
Range rounded(Range range);
// A box around the points. Columns that share a unit get equal scales, unless one is spread far
// more widely than the other.
Box boxAround(PointColumns points, bool shareUnit = true);
// Guesses whether two inputs have the same unit. They do if they have no names, are named by single
// letters, or have a word such as "mm" or "petal" in common.
bool shareUnit(const Dataset &data, int firstInput, int secondInput);
// The panel's range option, if it has one.
std::optional<Box> chosenBox(const PanelOptions &options);

// The plane of the raw inputs. Inputs that are not plotted are held at their means.
Plane inputPlane(const Dataset &data, const PanelOptions &options, const View &view = {});
// The plane of two hidden neurons' outputs.
Plane hiddenPlane(Activation activation, const Matrix &outputs, const PanelOptions &options);

// Square cells for a grid of small pictures, as large as the rectangle allows, each with room for a
// caption underneath.
std::vector<QRectF> tiles(const QRectF &rect, int count, double gap, double captionHeight);
std::optional<int> tileAt(const std::vector<QRectF> &tiles, QPointF point);
double distanceTo(const QLineF &line, QPointF point);

} // namespace plab
