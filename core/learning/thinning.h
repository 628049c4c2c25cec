#pragma once

// A long run cannot keep something for every epoch. It keeps the epochs that are multiples of a
// stride, and doubles the stride whenever they become too many.

#include <bit>
#include <cstdint>

namespace plab {

// The smallest power of two whose multiples, up to this epoch, are no more than the budget.
constexpr std::int64_t strideFor(std::int64_t epoch, std::int64_t budget)
{
    return std::int64_t(std::bit_ceil(std::uint64_t((epoch + budget - 1) / budget)));
}

constexpr bool isDue(std::int64_t epoch, std::int64_t stride)
{
    return (epoch & (stride - 1)) == 0;
}

} // namespace plab
