#pragma once

// Draws in three dimensions with a plain painter: a box seen from above and from one side, and
// surfaces in it. Nearer things are simply painted later.

#include "core/geometry/regions.h"
#include "lessons/plots/drawing/text.h"

namespace plab {

class Space
{
public:
    // The floor is the plane's box, and the view says how it is turned. It fits the rectangle at
    // every turn.
    Space(const Box &floor, Range heights, const QRectF &rect, const View &view);

    QPointF map(Point point, double height) const;
    // Larger for what is further away.
    double depthOf(Point point) const;
    const Box &floor() const { return m_floor; }
    Range heights() const { return m_heights; }

    // The floor, and the two walls at the back.
    void paintFrame(QPainter &painter, const Scene &scene) const;
    // The names and a few values of the three axes.
    void paintAxes(QPainter &painter, const QStringList &titles, const QRectF &bounds,
                   const Scene &scene) const;

    using Tint = std::function<QColor(double height)>;
    // The corners of a grid of so many cells each way, row by row.
    std::vector<Point> corners(int cells) const;
    // Takes the height at each of those corners.
    void paintSheet(QPainter &painter, int cells, std::span<const double> heights, const Tint &tint,
                    const Scene &scene) const;
    // Level regions at two heights, with a wall along each of these edges.
    void paintTerraces(QPainter &painter, const Regions &regions, Range levels, const Tint &tint,
                       const Style &style) const;

    // Where a linear function of a point and its height is zero, within the box.
    QPolygonF section(const std::function<double(Point, double)> &linear) const;

private:
    Box m_floor;
    Range m_heights;
    QPointF m_centre;
    double m_scale = 1;
    double m_turn = 0; // in radians
    double m_tilt = 0;
};

} // namespace plab
