#pragma once

// Finds, describes and edits the rows of data that a plane shows as points.

#include "lessons/plots/drawing/figure.h"

namespace plab {

std::optional<int> rowNear(const Viewport &viewport, PointColumns points, QPointF point);
// What the view's tool does at this point, for data of two inputs.
std::optional<Gesture> pointGesture(const Viewport &viewport, QPointF point,
                                    const Snapshot &snapshot);
// Describes a few rows one by one, and many rows by class. The keyboard can jump to the first 16
// rows, or to the first mostStops if that is more. With no verdicts, no row is called wrong.
void describePoints(const Viewport &viewport, PointColumns points, const std::vector<bool> &right,
                    int mostStops, const Scene &scene);
// Whether only a few points were added, erased or moved, and all still lie in the box.
bool isSmallEdit(const Matrix &before, const Matrix &after, const Box &box);

} // namespace plab
