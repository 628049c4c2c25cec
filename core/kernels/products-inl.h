// Compiled once per instruction set, hence Highway's toggling guard in place of #pragma once.
#if defined(PLAB_PRODUCTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PLAB_PRODUCTS_INL_H
#undef PLAB_PRODUCTS_INL_H
#else
#define PLAB_PRODUCTS_INL_H
#endif

#include "kernels/activations-inl.h"

// The two matrix products of a layer, in blocks whose partial sums stay in registers.
HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

// result[o][row] = Σₜ weights[o · outputStep + t · termStep] · values[t][row].
// The forward pass reads the weights by rows, the backward pass by columns.
struct Combination
{
    const double *weights;
    int outputStep;
    int termStep;
    const double *values;
    int terms;
    double *result;
};

template <int Outputs, int Vectors>
HWY_INLINE void combineBlock(const Combination &c, int output, int row)
{
    Vector sums[Outputs][Vectors];
    for (int o = 0; o < Outputs; ++o) {
        for (int v = 0; v < Vectors; ++v)
            sums[o][v] = splat(0);
    }
    const double *weights = c.weights + output * c.outputStep;
    const double *values = c.values + row;
    for (int term = 0; term < c.terms; ++term, weights += c.termStep, values += kStride) {
        for (int o = 0; o < Outputs; ++o) {
            const Vector weight = splat(weights[o * c.outputStep]);
            for (int v = 0; v < Vectors; ++v)
                sums[o][v] = hn::MulAdd(weight, load(values + v * laneCount()), sums[o][v]);
        }
    }
    double *result = c.result + output * kStride + row;
    for (int o = 0; o < Outputs; ++o) {
        for (int v = 0; v < Vectors; ++v)
            store(sums[o][v], result + o * kStride + v * laneCount());
    }
}

template <int Outputs>
HWY_INLINE void combineRows(const Combination &c, int output, int rows)
{
    int row = 0;
    for (; row + laneCount() < rows; row += 2 * laneCount())
        combineBlock<Outputs, 2>(c, output, row);
    if (row < rows)
        combineBlock<Outputs, 1>(c, output, row);
}

HWY_INLINE void combine(const Combination &c, int outputs, int rows)
{
    int output = 0;
    for (; output + 4 <= outputs; output += 4)
        combineRows<4>(c, output, rows);
    for (; output < outputs; ++output)
        combineRows<1>(c, output, rows);
}

// result[n · terms + t] = Σ over rows of deltas[n][row] · values[t][row].
struct Correlation
{
    const double *deltas;
    const double *values;
    int terms;
    int rows;
    double *result;
    bool adds; // to what earlier tiles left there
};

template <int Neurons, int Terms>
HWY_INLINE void correlateBlock(const Correlation &c, int neuron, int term)
{
    Vector sums[Neurons][Terms];
    for (int n = 0; n < Neurons; ++n) {
        for (int t = 0; t < Terms; ++t)
            sums[n][t] = splat(0);
    }
    const double *deltas = c.deltas + neuron * kStride;
    const double *values = c.values + term * kStride;
    for (int row = 0; row < c.rows; row += laneCount()) {
        for (int n = 0; n < Neurons; ++n) {
            const Vector delta = load(deltas + n * kStride + row);
            for (int t = 0; t < Terms; ++t)
                sums[n][t] = hn::MulAdd(delta, load(values + t * kStride + row), sums[n][t]);
        }
    }
    for (int n = 0; n < Neurons; ++n) {
        double *result = c.result + (neuron + n) * c.terms + term;
        for (int t = 0; t < Terms; ++t)
            result[t] = (c.adds ? result[t] : 0) + hn::GetLane(hn::SumOfLanes(Tag(), sums[n][t]));
    }
}

template <int Neurons>
HWY_INLINE void correlateTerms(const Correlation &c, int neuron)
{
    int term = 0;
    for (; term + 3 <= c.terms; term += 3)
        correlateBlock<Neurons, 3>(c, neuron, term);
    for (; term < c.terms; ++term)
        correlateBlock<Neurons, 1>(c, neuron, term);
}

HWY_INLINE void correlate(const Correlation &c, int neurons)
{
    int neuron = 0;
    for (; neuron + 4 <= neurons; neuron += 4)
        correlateTerms<4>(c, neuron);
    for (; neuron < neurons; ++neuron)
        correlateTerms<1>(c, neuron);
}

} // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
