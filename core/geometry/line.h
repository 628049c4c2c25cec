#pragma once

// Points, lines and boxes in the plane.

#include <optional>
#include <span>

namespace plab {

struct Point
{
    double x = 0;
    double y = 0;

    bool operator==(const Point &) const = default;
};

struct Stroke
{
    Point from;
    Point to;

    Point at(double share) const
    {
        return {from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
    }
};

struct Range
{
    double low = 0;
    double high = 1;

    double length() const { return high - low; }
    double at(double share) const { return low + share * length(); }
    double shareOf(double value) const { return (value - low) / length(); }
    bool contains(double value) const { return value >= low && value <= high; }
    bool operator==(const Range &) const = default;
};

struct Box
{
    Range x;
    Range y;

    bool contains(Point point) const { return x.contains(point.x) && y.contains(point.y); }
    bool operator==(const Box &) const = default;
};

// Where bias + w1 · x + w2 · y is zero.
struct Line
{
    double bias = 0;
    double w1 = 0;
    double w2 = 0;

    bool exists() const { return w1 != 0 || w2 != 0; }
    double sumAt(Point point) const { return bias + w1 * point.x + w2 * point.y; }
    // The same line with (w1, w2) of length 1, so that sumAt() is a signed distance.
    Line normalised() const;
    bool coincidesWith(const Line &other) const;
};

std::optional<Stroke> clip(const Line &line, const Box &box);
std::optional<Stroke> clip(const Stroke &stroke, const Box &box);

} // namespace plab
