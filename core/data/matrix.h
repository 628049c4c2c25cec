#pragma once

// A table of numbers.

#include "kernels/memory.h"

#include <cstddef>
#include <span>
#include <vector>

namespace plab {

using Rows = std::vector<std::vector<double>>;

// One row per sample, stored column by column so that a vector register holds several samples.
class Matrix
{
public:
    // A whole vector can be loaded from any row without leaving the storage.
    static constexpr int kSlack = kernels::kMostLanes;

    Matrix() = default;
    Matrix(int rows, int columns);
    // The rows must be equally long.
    static Matrix fromRows(const Rows &rows);

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }

    double operator()(int row, int column) const { return m_values[start(column) + row]; }
    double &operator()(int row, int column) { return m_values[start(column) + row]; }
    std::span<const double> column(int index) const
    {
        return {m_values.data() + start(index), std::size_t(m_rows)};
    }
    std::span<double> column(int index)
    {
        return {m_values.data() + start(index), std::size_t(m_rows)};
    }
    std::span<const double> values() const { return {m_values.data(), start(m_columns)}; }

    std::vector<double> row(int index) const;
    Rows toRows() const;
    Matrix selectRows(std::span<const int> indices) const;

    bool operator==(const Matrix &) const = default;

private:
    std::size_t start(int column) const { return std::size_t(column) * m_rows; }

    int m_rows = 0;
    int m_columns = 0;
    std::vector<double> m_values;
};

bool allFinite(std::span<const double> values);
double dot(std::span<const double> a, std::span<const double> b);
double largestMagnitude(std::span<const double> values);

} // namespace plab
