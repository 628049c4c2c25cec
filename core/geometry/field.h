#pragma once

// A network's output over a plane of inputs, for shading it and drawing contours.

#include "geometry/line.h"
#include "network/network.h"

namespace plab {

// A rectangle in input space. Two inputs vary over it; any others are held still.
struct Plane
{
    Box box;
    int xInput = 0;
    int yInput = 1;
    std::vector<double> held = {0, 0}; // one value per input
    InputMap inputMap;

    // What the first layer sees at these points.
    Matrix inputsAt(std::span<const Point> points) const;
    // Where a first-layer neuron's sum is zero. Nothing if the input features bend it.
    std::optional<Line> lineOf(std::span<const double> weights) const;
};

// Samples at the centres of a grid's cells, row by row from the top left, like an image.
struct Grid
{
    Box box;
    int columns = 0;
    int rows = 0;

    Point at(int column, int row) const
    {
        return {box.x.at((column + 0.5) / columns), box.y.at(1 - (row + 0.5) / rows)};
    }
    std::vector<Point> points() const;
};

// One row per point of the grid, one column per output.
Matrix outputField(const Network &network, const Plane &plane, const Grid &grid);

// Where values sampled on the grid cross a level, as short unordered strokes.
std::vector<Stroke> contour(const Grid &grid, std::span<const double> values, double level);

} // namespace plab
