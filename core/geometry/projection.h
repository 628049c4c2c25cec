#pragma once

// Flattens points of many dimensions onto a plane, so that they can be drawn.

#include "data/matrix.h"

namespace plab {

// The points in the plane of their two principal components. That plane is turned, or mirrored,
// to lie as nearly as it can like the same points in the two columns of reference.
Matrix principalPlane(const Matrix &points, const Matrix &reference);

} // namespace plab
