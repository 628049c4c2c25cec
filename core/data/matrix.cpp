#include "matrix.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plab {

Matrix::Matrix(int rows, int columns)
    : m_rows(rows), m_columns(columns), m_values(start(columns) + kSlack)
{}

Matrix Matrix::fromRows(const Rows &rows)
{
    if (rows.empty())
        return {};
    Matrix matrix(int(rows.size()), int(rows.front().size()));
    for (int row = 0; row < matrix.rows(); ++row) {
        for (int column = 0; column < matrix.columns(); ++column)
            matrix(row, column) = rows[row][column];
    }
    return matrix;
}

std::vector<double> Matrix::row(int index) const
{
    std::vector<double> values(m_columns);
    for (int column = 0; column < m_columns; ++column)
        values[column] = (*this)(index, column);
    return values;
}

Rows Matrix::toRows() const
{
    Rows rows(m_rows);
    for (int index = 0; index < m_rows; ++index)
        rows[index] = row(index);
    return rows;
}

Matrix Matrix::selectRows(std::span<const int> indices) const
{
    if (indices.empty())
        return {};
    Matrix selected(int(indices.size()), m_columns);
    for (int column = 0; column < m_columns; ++column) {
        for (int row = 0; row < selected.rows(); ++row)
            selected(row, column) = (*this)(indices[row], column);
    }
    return selected;
}

bool allFinite(std::span<const double> values)
{
    return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

double dot(std::span<const double> a, std::span<const double> b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

double largestMagnitude(std::span<const double> values)
{
    double largest = 0;
    for (const double value : values)
        largest = std::max(largest, std::abs(value));
    return largest;
}

} // namespace plab
