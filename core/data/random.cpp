#include "random.h"

#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace plab {

namespace {
constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
}

std::uint64_t mixBits(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

Random::Random(std::uint64_t seed, Stream stream, std::uint64_t index)
    : m_state(mixBits(mixBits(mixBits(seed) + std::uint64_t(stream)) + index))
{}

std::uint64_t Random::next()
{
    m_state += kGoldenRatio;
    return mixBits(m_state);
}

double Random::uniform(double low, double high)
{
    return low + (high - low) * (double(next() >> 11) * 0x1p-53);
}

double Random::normal()
{
    const double radius = std::sqrt(-2 * std::log(1 - uniform(0, 1)));
    return radius * std::cos(uniform(0, 2 * std::numbers::pi));
}

int Random::below(int bound)
{
    return int(((next() >> 32) * std::uint64_t(bound)) >> 32);
}

std::vector<int> Random::permutation(int size)
{
    std::vector<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    for (int last = size - 1; last > 0; --last)
        std::swap(order[last], order[below(last + 1)]);
    return order;
}

} // namespace plab
