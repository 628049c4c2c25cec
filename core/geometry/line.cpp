#include "line.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace plab {

namespace {

// The part of from + t · direction, for t in the given range, that lies in the box.
std::optional<Stroke> clipRay(Point from, Point direction, Range t, const Box &box)
{
    const auto narrow = [&t](double start, double step, Range allowed) {
        if (!std::isfinite(start) || !std::isfinite(step))
            return false;
        if (step == 0)
            return allowed.contains(start);
        const double first = (allowed.low - start) / step;
        const double second = (allowed.high - start) / step;
        t = {std::max(t.low, std::min(first, second)), std::min(t.high, std::max(first, second))};
        return t.low < t.high;
    };
    if (!narrow(from.x, direction.x, box.x) || !narrow(from.y, direction.y, box.y))
        return std::nullopt;
    return Stroke{{from.x + t.low * direction.x, from.y + t.low * direction.y},
                  {from.x + t.high * direction.x, from.y + t.high * direction.y}};
}

} // namespace

Line Line::normalised() const
{
    // Dividing by the larger weight first keeps the length of (1e308, 1e308) finite.
    const double larger = std::max(std::abs(w1), std::abs(w2));
    const double length = std::hypot(w1 / larger, w2 / larger);
    return {bias / larger / length, w1 / larger / length, w2 / larger / length};
}

bool Line::coincidesWith(const Line &other) const
{
    if (!exists() || !other.exists())
        return false;
    const Line a = normalised();
    const Line b = other.normalised();
    const double sign = a.w1 * b.w1 + a.w2 * b.w2 < 0 ? -1 : 1;
    return std::hypot(a.bias - sign * b.bias, a.w1 - sign * b.w1, a.w2 - sign * b.w2) < 1e-9;
}

std::optional<Stroke> clip(const Line &line, const Box &box)
{
    if (!line.exists())
        return std::nullopt;
    constexpr double kEndless = std::numeric_limits<double>::infinity();
    const Line unit = line.normalised();
    return clipRay({-unit.bias * unit.w1, -unit.bias * unit.w2}, {-unit.w2, unit.w1},
                   {-kEndless, kEndless}, box);
}

std::optional<Stroke> clip(const Stroke &stroke, const Box &box)
{
    return clipRay(stroke.from, {stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y}, {0, 1},
                   box);
}

} // namespace plab
