#include "presets.h"

#include "data/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace plab {

namespace {

using std::numbers::pi;

struct Drawn
{
    double x1;
    double x2;
    double label; // a class's number, or the quantity to fit
};

// Draws come in braces or separate statements: the order of function arguments is unspecified.
class Sampler
{
public:
    explicit Sampler(const Recipe &recipe)
        : m_recipe(recipe), m_noise(recipe.noise / 100),
          m_random(recipe.seed, Random::Stream::Points)
    {}

    Drawn draw(int index)
    {
        const int side = index % 2;
        const double sign = side == 1 ? 1 : -1;
        const double along = double(index - side) / m_recipe.points;
        switch (m_recipe.preset) {
        case Preset::Circle: return circle(side);
        case Preset::Xor: return quadrants();
        case Preset::Gauss: return cloud(2 * sign, 2 * sign, std::sqrt(0.5 + 7 * m_noise), side);
        case Preset::Spiral: {
            const double angle = 3.5 * pi * along + (side == 1 ? 0 : pi);
            return shaken({5 * along * std::sin(angle), 5 * along * std::cos(angle), 1.0 * side},
                          1);
        }
        case Preset::Moons:
            return cloud(sign * (3 * std::cos(pi * along) - 1.5),
                         sign * (3 * std::sin(pi * along) - 0.75), 0.15 + 2 * m_noise, side);
        case Preset::Blobs: {
            const int blob = index % m_recipe.classes;
            const double angle = 2 * pi * blob / m_recipe.classes;
            return cloud(3.5 * std::sin(angle), 3.5 * std::cos(angle), 0.4 + 3 * m_noise, blob);
        }
        case Preset::Clouds: return cloud(0.8 * sign, 0.6 * sign, 0.3 + m_noise, side);
        case Preset::XorClouds: {
            const double x1 = index % 4 < 2 ? -1 : 1;
            return cloud(x1, -sign * x1, 0.3 + m_noise, side);
        }
        case Preset::RegPlane:
        case Preset::RegGauss: return surface();
        case Preset::Wave: {
            const double x = -3 + 6.0 * index / std::max(1, m_recipe.points - 1);
            return {x, 0, 0.8 * std::sin(2 * x) + m_noise * m_random.normal()};
        }
        }
        return {};
    }

private:
    Drawn cloud(double x1, double x2, double spread, int label)
    {
        return {x1 + spread * m_random.normal(), x2 + spread * m_random.normal(), 1.0 * label};
    }

    Drawn shaken(Drawn point, double reach)
    {
        point.x1 += m_noise * m_random.uniform(-reach, reach);
        point.x2 += m_noise * m_random.uniform(-reach, reach);
        return point;
    }

    Drawn circle(int side)
    {
        const double radius = side == 1 ? m_random.uniform(0, 2.5) : m_random.uniform(3.5, 5);
        const double angle = m_random.uniform(0, 2 * pi);
        Drawn point{radius * std::sin(angle), radius * std::cos(angle), 0};
        const Drawn judged = shaken(point, 5);
        point.label = std::hypot(judged.x1, judged.x2) < 2.5 ? 1 : 0;
        return point;
    }

    Drawn quadrants()
    {
        Drawn point{m_random.uniform(-5, 5), m_random.uniform(-5, 5), 0};
        point.x1 += std::copysign(0.3, point.x1);
        point.x2 += std::copysign(0.3, point.x2);
        const Drawn judged = shaken(point, 5);
        point.label = judged.x1 * judged.x2 >= 0 ? 1 : 0;
        return point;
    }

    Drawn surface()
    {
        Drawn point{m_random.uniform(-6, 6), m_random.uniform(-6, 6), 0};
        const Drawn judged = shaken(point, 6);
        point.label = m_recipe.preset == Preset::RegPlane ? (judged.x1 + judged.x2) / 10
                                                          : tallestCone(judged);
        return point;
    }

    static double tallestCone(const Drawn &point)
    {
        double tallest = 0;
        for (const double x2 : {2.5, -2.5}) {
            for (const double x1 : {-4.0, 0.0, 4.0}) {
                const double height = 1 - std::hypot(point.x1 - x1, point.x2 - x2) / 2;
                if (height > std::abs(tallest))
                    tallest = (x1 == 0) == (x2 > 0) ? -height : height;
            }
        }
        return tallest;
    }

    Recipe m_recipe;
    double m_noise = 0;
    Random m_random;
};

// Short enough to check by hand, and free of the last-bit differences between maths libraries.
double toThousandths(double value)
{
    return std::round(value * 1000) / 1000 + 0.0;
}

} // namespace

int classCount(const Recipe &recipe)
{
    switch (recipe.preset) {
    case Preset::RegPlane:
    case Preset::RegGauss:
    case Preset::Wave: return 0;
    case Preset::Blobs: return recipe.classes;
    default: return 2;
    }
}

Dataset::Source drawPreset(const Recipe &recipe, Coding coding, bool oneHot)
{
    const int classes = classCount(recipe);
    const int columns = classes > 2 || (classes == 2 && oneHot) ? classes : 1;
    const int inputs = recipe.preset == Preset::Wave ? 1 : 2;
    Samples all{Matrix(recipe.points, inputs), Matrix(recipe.points, columns)};
    Sampler sampler(recipe);
    // Rows come mixed, so that a batch is a fair sample even without shuffling.
    const std::vector<int> order =
        Random(recipe.seed, Random::Stream::Points, 1).permutation(recipe.points);
    for (int index = 0; index < recipe.points; ++index) {
        const Drawn point = sampler.draw(index);
        const int row = inputs == 1 ? index : order[index];
        all.inputs(row, 0) = toThousandths(point.x1);
        if (inputs == 2)
            all.inputs(row, 1) = toThousandths(point.x2);
        for (int column = 0; column < columns; ++column) {
            const bool high = point.label == (columns == 1 ? 1 : column);
            const double asClass = high ? 1 : lowValue(coding);
            all.targets(row, column) = classes == 0 ? toThousandths(point.label) : asClass;
        }
    }
    Dataset::Source source = splitSamples(all, recipe.test, recipe.seed);
    source.recipe = recipe;
    return source;
}

} // namespace plab
