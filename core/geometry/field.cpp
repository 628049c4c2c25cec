#include "field.h"

#include "network/forward.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace plab {

Matrix Plane::inputsAt(std::span<const Point> points) const
{
    Matrix inputs(int(points.size()), int(held.size()));
    for (int input = 0; input < inputs.columns(); ++input) {
        const std::span<double> column = inputs.column(input);
        if (input == xInput)
            std::ranges::transform(points, column.begin(), &Point::x);
        else if (input == yInput)
            std::ranges::transform(points, column.begin(), &Point::y);
        else
            std::ranges::fill(column, held[input]);
    }
    return inputMap.apply(std::move(inputs));
}

std::optional<Line> Plane::lineOf(std::span<const double> weights) const
{
    Line line{weights[0]};
    for (int index = 0; index + 1 < int(weights.size()); ++index) {
        int input = index;
        if (!inputMap.features.empty()) {
            const Feature feature = inputMap.features[index];
            if (feature != Feature::X1 && feature != Feature::X2)
                return std::nullopt;
            input = feature == Feature::X1 ? 0 : 1;
        }
        double weight = weights[index + 1];
        if (!inputMap.means.empty()) {
            weight /= inputMap.scales[input];
            line.bias -= weight * inputMap.means[input];
        }
        if (input == xInput)
            line.w1 += weight;
        else if (input == yInput)
            line.w2 += weight;
        else
            line.bias += weight * held[input];
    }
    return line;
}

std::vector<Point> Grid::points() const
{
    std::vector<Point> all(std::size_t(columns) * rows);
    for (int column = 0; column < columns; ++column)
        all[column] = at(column, 0);
    for (int row = 1; row < rows; ++row) {
        const double y = at(0, row).y;
        for (int column = 0; column < columns; ++column)
            all[row * columns + column] = {all[column].x, y};
    }
    return all;
}

Matrix outputField(const Network &network, const Plane &plane, const Grid &grid)
{
    // In strips, so that a table of many inputs needs no matrix of them for the whole grid.
    constexpr std::size_t kStrip = 4096;
    const std::vector<Point> points = grid.points();
    Matrix field(int(points.size()), network.inputsOf(network.depth()));
    for (std::size_t first = 0; first < points.size(); first += kStrip) {
        const auto strip =
            std::span(points).subspan(first, std::min(kStrip, points.size() - first));
        const Matrix outputs = predict(network, plane.inputsAt(strip));
        for (int column = 0; column < field.columns(); ++column)
            std::ranges::copy(outputs.column(column), &field(int(first), column));
    }
    return field;
}

std::vector<Stroke> contour(const Grid &grid, std::span<const double> values, double level)
{
    constexpr std::array kRight{0, 1, 1, 0};
    constexpr std::array kDown{0, 0, 1, 1};
    std::vector<Stroke> strokes;
    for (int row = 0; row + 1 < grid.rows; ++row) {
        for (int column = 0; column + 1 < grid.columns; ++column) {
            std::array<double, 4> heights{};
            int above = 0;
            for (int corner = 0; corner < 4; ++corner) {
                const int at = (row + kDown[corner]) * grid.columns + column + kRight[corner];
                heights[corner] = values[at] - level;
                above += heights[corner] > 0 ? 1 : 0;
            }
            if (above == 0 || above == 4 || !allFinite(heights))
                continue;
            std::array<Point, 4> crossings;
            int found = 0;
            for (int from = 0; from < 4; ++from) {
                const int to = (from + 1) % 4;
                if ((heights[from] > 0) == (heights[to] > 0))
                    continue;
                const Stroke edge{grid.at(column + kRight[from], row + kDown[from]),
                                  grid.at(column + kRight[to], row + kDown[to])};
                crossings[found++] = edge.at(heights[from] / (heights[from] - heights[to]));
            }
            for (int first = 0; first < found; first += 2)
                strokes.push_back({crossings[first], crossings[first + 1]});
        }
    }
    return strokes;
}

} // namespace plab
