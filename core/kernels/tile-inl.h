// The layout for many rows at once: each lane holds one row. An array is a series of columns, which
// lie kStride apart and have one number for each row. singlerow-inl.h has the other layout.

// This file is compiled once for each instruction set, so it has Highway's toggling guard.
#if defined(PLAB_TILE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PLAB_TILE_INL_H
#undef PLAB_TILE_INL_H
#else
#define PLAB_TILE_INL_H
#endif

#include "kernels/lanes-inl.h"

#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

// The matrix products go in blocks whose partial sums stay in registers. With few rows, looping
// over them would cost more than the arithmetic, so their number of vectors can be fixed at compile
// time. Vectors = 0 stands for any number.
template <typename LaneTag, int Vectors>
class Tile
{
public:
    using Tag = LaneTag;
    using Values = Lanes<Tag>;
    using At = Place<Tag, kStride>;

    HWY_INLINE explicit Tile(int rows) : m_rows(rows) {}

    // A group is one vector of rows.
    HWY_INLINE int groups() const { return Vectors > 0 ? Vectors : (m_rows + kLanes - 1) / kLanes; }
    HWY_INLINE At first(int group, int columns) const
    {
        return {group * kLanes, columns * kStride, m_rows - group * kLanes};
    }
    // Padding is set to zero, so that it adds nothing to a sum over the rows.
    HWY_INLINE static void set(const At &at, double *array, Values values)
    {
        at.store(array, at.orInPadding(values, 0));
    }
    // These finish a sum or maximum over a group's columns, which each lane already holds.
    HWY_INLINE static Values finishSum(Values partial) { return partial; }
    HWY_INLINE static Values finishMax(Values partial) { return partial; }

    // Copies one column in: the rows from first on, or those that order lists from there on.
    HWY_INLINE void gather(const double *from, int first, const int *order, double *to) const
    {
        if (order) {
            Values(0).store(to + (groups() - 1) * kLanes);
            for (int index = 0; index < m_rows; ++index)
                to[index] = from[order[first + index]];
        }
        for (int group = 0; !order && group < groups(); ++group) {
            const At at = this->first(group, 1);
            set(at, to, at(from + first));
        }
    }

    // sums[j] = Σᵢ w[j][i] · x[i]
    HWY_INLINE void multiply(const Weights &w, const double *x, double *sums) const
    {
        combine<false>({w.values, w.stride, 1, x, w.terms, sums}, w.rows);
    }

    // sums[i] = factors[i] · Σⱼ w[j][i] · d[j], for every term i but the constant one, which is
    // first.
    HWY_INLINE void multiplyTransposed(const Weights &w, const double *d, const double *factors,
                                       double *sums) const
    {
        combine<false>({w.values + 1, 1, w.stride, d, w.rows, sums, factors}, w.terms - 1);
    }

    // Sets each of multiply()'s sums to zero if it is smaller than this share of its terms' sizes.
    HWY_INLINE void zeroTinySums(const Weights &w, const double *x, double *sums, double share,
                                 double *scratch) const
    {
        combine<true>({w.values, w.stride, 1, x, w.terms, scratch, nullptr, share}, w.rows);
        for (int group = 0; group < groups(); ++group) {
            for (At at = first(group, w.rows); at; ++at)
                at.store(sums, where<Tag>(abs(at(sums)) < at(scratch), 0, at(sums)));
        }
    }

    // result[j][i] = Σ over the rows of d[j] · x[i], in the shape of w; or that is added to it.
    HWY_INLINE void sumOuterProducts(const Weights &w, const double *d, const double *x,
                                     double *result, bool adds) const
    {
        const OuterProducts products{d, x, w.terms, result, adds};
        int j = 0;
        for (; j + 4 <= w.rows; j += 4)
            sumOuterRows<4>(products, j);
        for (; j < w.rows; ++j)
            sumOuterRows<1>(products, j);
    }

private:
    static constexpr int kLanes = Values::kCount;

    // sums[o] = Σₜ weights[o · outputStep + t · termStep] · values[t]
    struct Combination
    {
        const double *weights = nullptr;
        int outputStep = 0;
        int termStep = 0;
        const double *values = nullptr;
        int terms = 0;
        double *sums = nullptr;
        const double *factors = nullptr; // of the sums, if they have any
        // For sums of the terms' sizes, which are scaled first to keep them finite.
        double share = 0;
    };

    struct OuterProducts
    {
        const double *d = nullptr;
        const double *x = nullptr;
        int terms = 0;
        double *result = nullptr;
        bool adds = false;
    };

    template <bool OfSizes>
    HWY_INLINE void combine(const Combination &c, int outputs) const
    {
        int output = 0;
        for (; output + 4 <= outputs; output += 4)
            combineGroups<OfSizes, 4>(c, output);
        for (; output < outputs; ++output)
            combineGroups<OfSizes, 1>(c, output);
    }

    template <bool OfSizes, int Outputs>
    HWY_INLINE void combineGroups(const Combination &c, int output) const
    {
        int group = 0;
        for (; Outputs == 1 && group + 8 <= groups(); group += 8)
            combineBlock<OfSizes, 1, 8>(c, output, group * kLanes);
        for (; group + 1 < groups(); group += 2)
            combineBlock<OfSizes, Outputs, 2>(c, output, group * kLanes);
        if (group < groups())
            combineBlock<OfSizes, Outputs, 1>(c, output, group * kLanes);
    }

    template <bool OfSizes, int Outputs, int Groups>
    HWY_INLINE static void combineBlock(const Combination &c, int output, int offset)
    {
        Values sums[Outputs][Groups];
        const double *weights = c.weights + output * c.outputStep;
        const double *values = c.values + offset;
        for (int term = 0; term < c.terms; ++term, weights += c.termStep, values += kStride) {
            for (int o = 0; o < Outputs; ++o) {
                const double weight = weights[o * c.outputStep];
                for (int g = 0; g < Groups; ++g) {
                    const Values value = Values::load(values + g * kLanes);
                    sums[o][g] = OfSizes
                                     ? mulAdd(abs(value), std::abs(c.share * weight), sums[o][g])
                                     : mulAdd(value, weight, sums[o][g]);
                }
            }
        }
        for (int o = 0; o < Outputs; ++o) {
            for (int g = 0; g < Groups; ++g) {
                const At at{(output + o) * kStride + offset + g * kLanes};
                at.store(c.sums, c.factors ? at(c.factors) * sums[o][g] : sums[o][g]);
            }
        }
    }

    template <int Count>
    HWY_INLINE void sumOuterRows(const OuterProducts &p, int j) const
    {
        int i = 0;
        for (; i + 3 <= p.terms; i += 3)
            sumOuterBlock<Count, 3>(p, j, i);
        for (; i < p.terms; ++i)
            sumOuterBlock<Count, 1>(p, j, i);
    }

    template <int Count, int Terms>
    HWY_INLINE void sumOuterBlock(const OuterProducts &p, int j, int i) const
    {
        Values sums[Count * Terms];
        for (int offset = 0; offset < groups() * kLanes; offset += kLanes) {
            for (int n = 0; n < Count; ++n) {
                const Values d = Values::load(p.d + (j + n) * kStride + offset);
                for (int t = 0; t < Terms; ++t)
                    sums[n * Terms + t] = mulAdd(d, Values::load(p.x + (i + t) * kStride + offset),
                                                 sums[n * Terms + t]);
            }
        }
        double totals[paddedLength(Count * Terms)];
        storeTotals<Count * Terms>(sums, totals);
        for (int n = 0; n < Count; ++n) {
            double *result = p.result + (j + n) * p.terms + i;
            for (int t = 0; t < Terms; ++t)
                result[t] = p.adds ? result[t] + totals[n * Terms + t] : totals[n * Terms + t];
        }
    }

    template <int Count>
    HWY_INLINE static void storeTotals(const Values *sums, double *totals)
    {
        addUpEach<std::min(Count, kLanes), kLanes>(sums).store(totals);
        if constexpr (Count > kLanes)
            storeTotals<Count - kLanes>(sums + kLanes, totals + kLanes);
    }

    int m_rows = 0;
};

} // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
