#pragma once

// The polygons into which a layer of hard limiters cuts the plane.

#include "geometry/field.h"

namespace plab {

using Polygon = std::vector<Point>;

// Behind a first layer of hard limiters the output is constant between the neurons' lines,
// so the plane can be shaded exactly, with no sampling.
struct Regions
{
    std::vector<Polygon> cells;
    Matrix outputs; // one row per cell
    std::vector<Stroke> boundary;
};

// Nothing for a first layer that is smooth, fed by bent features or very wide.
std::optional<Regions> exactRegions(const Network &network, const Plane &plane, Coding coding);

} // namespace plab
