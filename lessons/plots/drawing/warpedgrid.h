#pragma once

// A square grid over the inputs, drawn after hidden layers have moved it, to show how they bend the
// plane.

#include "lessons/plots/drawing/style.h"
#include "lessons/plots/drawing/viewport.h"

namespace plab {

inline constexpr int kGridLines = 11; // each way
inline constexpr int kPointsPerLine = 49;
inline constexpr int kGridPoints = 2 * kGridLines * kPointsPerLine;

// Points along the lines of a square grid over the inputs, one line after another.
std::vector<Point> gridPoints(const Dataset &data, const Plane &plane);

// Draws the grid, given where each of gridPoints() has moved to.
void drawWarpedGrid(QPainter &painter, const Viewport &viewport, PointColumns points,
                    const Style &style);

} // namespace plab
