#pragma once

#include "lessons/plots/drawing/figure.h"

// Pointing at the rows in a plane, and editing them there.
namespace plab {

std::optional<int> rowNear(const Viewport &viewport, PointColumns points, QPointF point);
// What the view's tool does at this point, for data of two inputs.
std::optional<Gesture> pointGesture(const Viewport &viewport, QPointF point,
                                    const Snapshot &snapshot);
// Tells of a few rows one by one, and of many by class. Up to so many become stops.
void describePoints(const Viewport &viewport, PointColumns points, bool tellsWrong, int mostStops,
                    const Scene &scene);
// Whether at most a few points came, went or moved, and all still lie in the box.
bool isSmallEdit(const Matrix &before, const Matrix &after, const Box &box);

} // namespace plab
