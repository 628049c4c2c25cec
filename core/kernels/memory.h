#pragma once

// How numbers are laid out in memory for the processor's vector instructions.

#include <memory>

namespace plab::kernels {

// The most numbers that one instruction works on.
inline constexpr int kMostLanes = 8;
// Rows are handled a tile at a time, so that their values stay in the cache.
inline constexpr int kTileRows = 128;
// From one column of a tile to the next. A power of two would put them all in the same cache sets.
inline constexpr int kStride = kTileRows + kMostLanes;

constexpr int paddedLength(int count)
{
    return (count + kMostLanes - 1) / kMostLanes * kMostLanes;
}

// A matrix, row by row, whose columns are the terms of a weighted sum.
struct Weights
{
    const double *values = nullptr;
    int rows = 0;
    int terms = 0;
    int stride = 0; // from one row to the next

    const double *row(int index) const { return values + index * stride; }
};

// Begins on a cache line. Its numbers start undefined.
class AlignedArray
{
public:
    AlignedArray() = default;
    // The allocator's own alignment is several times slower than asking for a little more.
    explicit AlignedArray(std::size_t count)
        : m_storage(std::make_unique_for_overwrite<double[]>(count + kMostLanes)),
          m_first(m_storage.get())
    {
        std::size_t bytes = (count + kMostLanes) * sizeof(double);
        std::align(kMostLanes * sizeof(double), count * sizeof(double), m_first, bytes);
    }

    double *data() const { return static_cast<double *>(m_first); }

private:
    std::unique_ptr<double[]> m_storage;
    void *m_first = nullptr;
};

} // namespace plab::kernels
