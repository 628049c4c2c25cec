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

// sum[o][row] = Σₜ weights[o · outputStep + t · termStep] · values[t][row].
// The forward pass reads the weights by rows, the backward pass by columns.
struct Combination
{
    const double *weights;
    int outputStep;
    int termStep;
    const double *values;
    int terms;
};

// finish(sum, at) takes each sum while it is still in a register, with its place in the tile.
template <typename Tag, int Outputs, int Vectors, typename Finish>
HWY_INLINE void combineBlock(const Combination &c, int output, int row, const Finish &finish)
{
    Vector<Tag> sums[Outputs][Vectors];
    for (int o = 0; o < Outputs; ++o) {
        for (int v = 0; v < Vectors; ++v)
            sums[o][v] = splat<Tag>(0);
    }
    const double *weights = c.weights + output * c.outputStep;
    const double *values = c.values + row;
    for (int term = 0; term < c.terms; ++term, weights += c.termStep, values += kStride) {
        for (int o = 0; o < Outputs; ++o) {
            const Vector<Tag> weight = splat<Tag>(weights[o * c.outputStep]);
            for (int v = 0; v < Vectors; ++v)
                sums[o][v] =
                    hn::MulAdd(weight, load<Tag>(values + v * laneCount<Tag>()), sums[o][v]);
        }
    }
    for (int o = 0; o < Outputs; ++o) {
        for (int v = 0; v < Vectors; ++v)
            finish(sums[o][v], (output + o) * kStride + row + v * laneCount<Tag>());
    }
}

template <typename Tag, int Outputs, typename Finish>
HWY_INLINE void combineRows(const Combination &c, int output, int rows, const Finish &finish)
{
    int row = 0;
    for (; row + laneCount<Tag>() < rows; row += 2 * laneCount<Tag>())
        combineBlock<Tag, Outputs, 2>(c, output, row, finish);
    if (row < rows)
        combineBlock<Tag, Outputs, 1>(c, output, row, finish);
}

template <typename Tag, typename Finish>
HWY_INLINE void combine(const Combination &c, int outputs, int rows, const Finish &finish)
{
    int output = 0;
    for (; output + 4 <= outputs; output += 4)
        combineRows<Tag, 4>(c, output, rows, finish);
    for (; output < outputs; ++output)
        combineRows<Tag, 1>(c, output, rows, finish);
}

// result[n · terms + t] = Σ over rows of deltas[n][row] · values[t][row].
struct Correlation
{
    const double *deltas;
    const double *values;
    int terms;
    double *result;
    bool adds; // to what earlier tiles left there
};

template <typename Tag, int Neurons, int Terms>
HWY_INLINE void correlateBlock(const Correlation &c, int rows, int neuron, int term)
{
    Vector<Tag> sums[Neurons][Terms];
    for (int n = 0; n < Neurons; ++n) {
        for (int t = 0; t < Terms; ++t)
            sums[n][t] = splat<Tag>(0);
    }
    const double *deltas = c.deltas + neuron * kStride;
    const double *values = c.values + term * kStride;
    for (int row = 0; row < rows; row += laneCount<Tag>()) {
        for (int n = 0; n < Neurons; ++n) {
            const Vector<Tag> delta = load<Tag>(deltas + n * kStride + row);
            for (int t = 0; t < Terms; ++t)
                sums[n][t] = hn::MulAdd(delta, load<Tag>(values + t * kStride + row), sums[n][t]);
        }
    }
    for (int n = 0; n < Neurons; ++n) {
        double *result = c.result + (neuron + n) * c.terms + term;
        for (int t = 0; t < Terms; ++t) {
            const double sum = hn::GetLane(hn::SumOfLanes(Tag(), sums[n][t]));
            result[t] = c.adds ? result[t] + sum : sum;
        }
    }
}

template <typename Tag, int Neurons>
HWY_INLINE void correlateTerms(const Correlation &c, int rows, int neuron)
{
    int term = 0;
    for (; term + 3 <= c.terms; term += 3)
        correlateBlock<Tag, Neurons, 3>(c, rows, neuron, term);
    for (; term < c.terms; ++term)
        correlateBlock<Tag, Neurons, 1>(c, rows, neuron, term);
}

template <typename Tag>
HWY_INLINE void correlate(const Correlation &c, int rows, int neurons)
{
    int neuron = 0;
    for (; neuron + 4 <= neurons; neuron += 4)
        correlateTerms<Tag, 4>(c, rows, neuron);
    for (; neuron < neurons; ++neuron)
        correlateTerms<Tag, 1>(c, rows, neuron);
}

} // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
