#pragma once

// Random numbers that are the same on every machine.

#include <cstdint>
#include <vector>

namespace plab {

// SplitMix64. The standard library's distributions differ between platforms; these do not.
class Random
{
public:
    // What the numbers are for. One seed gives each purpose an unrelated sequence.
    enum class Stream { Weights, Shuffle, Points, Split, Exercise };

    Random(std::uint64_t seed, Stream stream, std::uint64_t index = 0);

    std::uint64_t next();
    double uniform(double low, double high);
    double normal();
    int below(int bound);
    std::vector<int> permutation(int size);

private:
    std::uint64_t m_state = 0;
};

std::uint64_t mixBits(std::uint64_t bits);

} // namespace plab
