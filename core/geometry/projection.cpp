#include "projection.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plab {

namespace {

// Power iteration. Takes the component out of the points and returns each one's coordinate on it.
std::vector<double> takeComponent(Matrix &points)
{
    constexpr int kRounds = 40;
    std::vector<double> direction(points.columns());
    std::iota(direction.begin(), direction.end(), 1.0);
    std::vector<double> coordinates(points.rows());
    for (int round = 0; round <= kRounds; ++round) {
        for (int column = 0; round > 0 && column < points.columns(); ++column)
            direction[column] = dot(points.column(column), coordinates);
        const double length = std::max(1e-300, std::sqrt(dot(direction, direction)));
        std::ranges::fill(coordinates, 0.0);
        for (int column = 0; column < points.columns(); ++column) {
            direction[column] /= length;
            for (int row = 0; row < points.rows(); ++row)
                coordinates[row] += direction[column] * points(row, column);
        }
    }
    for (int column = 0; column < points.columns(); ++column) {
        for (int row = 0; row < points.rows(); ++row)
            points(row, column) -= direction[column] * coordinates[row];
    }
    return coordinates;
}

} // namespace

Matrix principalPlane(const Matrix &points, const Matrix &reference)
{
    Matrix centred = points;
    for (int index = 0; index < centred.columns(); ++index) {
        const std::span<double> column = centred.column(index);
        const double mean = std::reduce(column.begin(), column.end()) / centred.rows();
        for (double &value : column)
            value -= mean;
    }
    const std::vector<double> u = takeComponent(centred);
    const std::vector<double> v = takeComponent(centred);

    // The best orthogonal fit in two dimensions has a closed form.
    const double ux = dot(u, reference.column(0));
    const double uy = dot(u, reference.column(1));
    const double vx = dot(v, reference.column(0));
    const double vy = dot(v, reference.column(1));
    const double mirror = ux * vy < uy * vx ? -1 : 1;
    const double angle = std::atan2(uy - mirror * vx, ux + mirror * vy);
    Matrix flat(points.rows(), 2);
    for (int row = 0; row < flat.rows(); ++row) {
        flat(row, 0) = std::cos(angle) * u[row] - std::sin(angle) * mirror * v[row];
        flat(row, 1) = std::sin(angle) * u[row] + std::cos(angle) * mirror * v[row];
    }
    return flat;
}

} // namespace plab
