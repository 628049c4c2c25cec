// The layout for one row alone, which would fill only one lane of a tile. Here an array's numbers
// lie side by side, and the lanes run along them. Arrays, and a matrix in both directions, are
// padded with zeros to a multiple of kMostLanes. The constant term of a sum comes last.

// This file is compiled once for each instruction set, so it has Highway's toggling guard.
#if defined(PLAB_SINGLEROW_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PLAB_SINGLEROW_INL_H
#undef PLAB_SINGLEROW_INL_H
#else
#define PLAB_SINGLEROW_INL_H
#endif

#include "kernels/lanes-inl.h"

#include <hwy/cache_control.h>

#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

// It has the functions of Tile, so that a formula is written once for both.
template <typename LaneTag>
class SingleRow
{
public:
    using Tag = LaneTag;
    using Values = Lanes<Tag>;
    using At = Place<Tag, Values::kCount>;

    struct Sum
    {
        double value = 0;
        double tiny = 0; // a given share of its terms' sizes
    };

    HWY_INLINE static int groups() { return 1; }
    HWY_INLINE static At first(int, int count) { return {0, count, count}; }
    // The padding keeps what it holds, since the constant term may lie there.
    HWY_INLINE static void set(const At &at, double *array, Values values)
    {
        at.store(array, at.orInPadding(values, at(array)));
    }
    HWY_INLINE static Values finishSum(Values partial) { return partial.sum(); }
    HWY_INLINE static Values finishMax(Values partial) { return partial.largest(); }

    HWY_INLINE static void prefetch(const double *array, int count)
    {
        for (int i = 0; i < count; i += kMostLanes)
            hwy::Prefetch(array + i);
    }

    HWY_INLINE static void multiply(const Weights &w, const double *x, double *sums)
    {
        for (int j = 0; j < w.rows; j += kLanes) {
            const double *rows = w.row(j);
            Values products[kLanes];
            for (int n = 0; n < kLanes; ++n)
                products[n] = Values::load(rows + n * w.stride) * Values::load(x);
            for (int i = kLanes; i < w.terms; i += kLanes) {
                for (int n = 0; n < kLanes; ++n)
                    products[n] = mulAdd(Values::load(rows + n * w.stride + i), Values::load(x + i),
                                         products[n]);
            }
            addUpEach<kLanes, kLanes>(products).store(sums + j);
        }
    }

    HWY_INLINE static void multiplyTransposed(const Weights &w, const double *d,
                                              const double *factors, double *sums)
    {
        int i = 0;
        for (; i + 3 * kLanes < w.terms - 1; i += 4 * kLanes) {
            Values columns[4];
            for (int j = 0; j < w.rows; ++j) {
                for (int n = 0; n < 4; ++n)
                    columns[n] = mulAdd(Values::load(w.row(j) + i + n * kLanes), d[j], columns[n]);
            }
            for (int n = 0; n < 4; ++n)
                (Values::load(factors + i + n * kLanes) * columns[n]).store(sums + i + n * kLanes);
        }
        for (; i < w.terms - 1; i += kLanes) {
            // Four sums take turns, so that no addition waits for the one before.
            Values turns[4];
            int j = 0;
            for (; j + 4 <= w.rows; j += 4) {
                for (int n = 0; n < 4; ++n)
                    turns[n] = mulAdd(Values::load(w.row(j + n) + i), d[j + n], turns[n]);
            }
            for (; j < w.rows; ++j)
                turns[0] = mulAdd(Values::load(w.row(j) + i), d[j], turns[0]);
            const Values sum = (turns[0] + turns[1]) + (turns[2] + turns[3]);
            (Values::load(factors + i) * sum).store(sums + i);
        }
    }

    // One of multiply()'s sums, which is zero if it is tiny.
    HWY_INLINE static Sum sumOf(const double *weights, const double *x, int terms, double share)
    {
        Values total;
        Values sizes;
        for (At at = first(0, terms); at; ++at) {
            const Values term = at(weights) * at(x);
            total = total + term;
            sizes = mulAdd(abs(term), share, sizes);
        }
        const Sum sum{total.sum().first(), sizes.sum().first()};
        if (HWY_UNLIKELY(std::abs(sum.value) < sum.tiny))
            return {0, sum.tiny};
        return sum;
    }

    HWY_INLINE static void zeroTinySums(const Weights &w, const double *x, double *sums,
                                        double share, double * /*scratch*/)
    {
        for (int j = 0; j < w.rows; ++j)
            sums[j] = sumOf(w.row(j), x, w.terms, share).value;
    }

    // values[j][i] −= d[j] · x[i] · factors[i], where values has the shape of w. Returns whether
    // all of them are then within ±limit.
    HWY_INLINE static bool subtractOuterProduct(const Weights &w, double *values, const double *d,
                                                const double *x, const double *factors,
                                                double limit)
    {
        hn::Mask<Tag> isWithin = Values() == 0;
        // From the last row to the first, which is then still in the cache for the next multiply().
        int j = w.rows;
        while (j >= 4) {
            j -= 4;
            isWithin = hn::And(
                isWithin, subtractFromRows<4>(w, values + j * w.stride, d + j, x, factors, limit));
        }
        while (--j >= 0)
            isWithin = hn::And(
                isWithin, subtractFromRows<1>(w, values + j * w.stride, d + j, x, factors, limit));
        return hn::AllTrue(Tag(), isWithin);
    }

private:
    static constexpr int kLanes = Values::kCount;

    template <int Count>
    HWY_INLINE static hn::Mask<Tag> subtractFromRows(const Weights w, double *rows, const double *d,
                                                     const double *x, const double *factors,
                                                     double limit)
    {
        Values negated[Count];
        hn::Mask<Tag> isWithin[Count];
        for (int n = 0; n < Count; ++n) {
            negated[n] = -d[n];
            isWithin[n] = Values() == 0;
        }
        for (At at = first(0, w.terms); at; ++at) {
            const Values step = at(x) * at(factors);
            for (int n = 0; n < Count; ++n) {
                const Values moved = mulAdd(step, negated[n], at(rows + n * w.stride));
                at.store(rows + n * w.stride, moved);
                isWithin[n] = hn::And(isWithin[n], abs(moved) <= limit);
            }
        }
        for (int n = 1; n < Count; ++n)
            isWithin[0] = hn::And(isWithin[0], isWithin[n]);
        return isWithin[0];
    }
};

} // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
