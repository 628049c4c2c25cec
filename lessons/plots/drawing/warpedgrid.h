#pragma once

#include "lessons/plots/drawing/figure.h"
#include "lessons/plots/drawing/viewport.h"

namespace plab {

inline constexpr int kGridLines = 11; // each way
inline constexpr int kPointsPerLine = 49;
inline constexpr int kGridPoints = 2 * kGridLines * kPointsPerLine;

// Points along the lines of a square grid over the inputs, one line after another.
std::vector<Point> gridPoints(const Dataset &data, const Plane &plane);
QPen warpedGridPen(const Style &style);
// Draws those lines after something has moved each of their points.
void drawWarpedGrid(QPainter &painter, const Viewport &viewport, std::span<const double> xs,
                    std::span<const double> ys, const Style &style);

// Labels a few rows with their numbers. Rows on one spot share a label.
void drawRowNumbers(QPainter &painter, const Viewport &viewport, std::span<const double> xs,
                    std::span<const double> ys, double radius, const Scene &scene);

} // namespace plab
