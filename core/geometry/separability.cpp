#include "separability.h"

#include <glpk.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numeric>

namespace plab {

namespace {

// Each row as t · (1, x), with t = ±1. A neuron separates the data exactly when its dot product
// with every one of these is positive.
Rows signedRows(const Matrix &inputs, const Matrix &targets)
{
    Rows rows(inputs.rows());
    for (int row = 0; row < inputs.rows(); ++row) {
        const double sign = targets(row, 0) == 1 ? 1 : -1;
        rows[row].reserve(inputs.columns() + 1);
        rows[row].push_back(sign);
        for (int column = 0; column < inputs.columns(); ++column)
            rows[row].push_back(sign * inputs(row, column));
    }
    return rows;
}

// The solver's tolerances are absolute, so every column is brought to −1…1.
InputMap scalingOf(const Matrix &inputs)
{
    InputMap scaling;
    for (int column = 0; column < inputs.columns(); ++column) {
        const auto [low, high] = std::ranges::minmax(inputs.column(column));
        scaling.means.push_back(low / 2 + high / 2);
        scaling.scales.push_back(high / 2 > low / 2 ? high / 2 - low / 2 : 1);
    }
    return scaling;
}

struct Solution
{
    std::vector<double> weights;
    std::vector<double> shares;
};

// Finds the mean Σ λᵢ rowᵢ that is nearest to zero in the 1-norm. This dual form has one
// constraint per input, not per row, which is far quicker for long tables.
std::optional<Solution> solve(const Rows &rows, std::chrono::milliseconds limit)
{
    // GLPK keeps one environment for each thread, and freeing it frees every problem in it. If
    // there is one already, it belongs to the calling program and is left as it was.
    const bool ownsEnvironment = glp_init_env() == 0;
    const auto release = [ownsEnvironment, printed = glp_term_out(GLP_OFF)](glp_prob *problem) {
        glp_delete_prob(problem);
        glp_term_out(printed);
        if (ownsEnvironment)
            glp_free_env();
    };
    const std::unique_ptr<glp_prob, decltype(release)> owner(glp_create_prob(), release);
    glp_prob *problem = owner.get();
    const int width = int(rows.front().size());
    const int count = int(rows.size());

    // GLPK counts from 1.
    glp_add_rows(problem, width + 1);
    for (int index = 1; index <= width + 1; ++index)
        glp_set_row_bnds(problem, index, GLP_FX, index > width ? 1 : 0, 0);
    glp_add_cols(problem, count + 2 * width);
    std::vector<int> indices(width + 2);
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<double> values(width + 2, 1);
    for (int row = 0; row < count; ++row) {
        std::ranges::copy(rows[row], values.begin() + 1);
        glp_set_mat_col(problem, row + 1, width + 1, indices.data(), values.data());
    }
    for (int slack = 0; slack < 2 * width; ++slack) {
        const std::array index{0, slack / 2 + 1};
        const std::array value{0.0, slack % 2 == 0 ? 1.0 : -1.0};
        glp_set_mat_col(problem, count + slack + 1, 1, index.data(), value.data());
        glp_set_obj_coef(problem, count + slack + 1, 1);
    }
    for (int column = 1; column <= count + 2 * width; ++column)
        glp_set_col_bnds(problem, column, GLP_LO, 0, 0);

    glp_smcp options;
    glp_init_smcp(&options);
    options.tm_lim = int(limit.count());
    options.tol_bnd = options.tol_dj = 1e-11;
    if (glp_simplex(problem, &options) != 0 || glp_get_status(problem) != GLP_OPT)
        return std::nullopt;
    Solution solution;
    for (int index = 1; index <= width; ++index)
        solution.weights.push_back(-glp_get_row_dual(problem, index));
    for (int row = 1; row <= count; ++row)
        solution.shares.push_back(glp_get_col_prim(problem, row));
    return solution;
}

} // namespace

Separability separability(const Samples &samples, std::chrono::milliseconds limit)
{
    constexpr double kResidue = 1e-12;
    if (samples.rows() == 0 || !allFinite(samples.inputs.values()))
        return {};
    const InputMap scaling = scalingOf(samples.inputs);
    const Rows rows = signedRows(scaling.apply(samples.inputs), samples.targets);
    std::optional<Solution> solution = solve(rows, limit);
    if (!solution)
        return {};

    std::vector<double> &weights = solution->weights;
    if (std::ranges::all_of(rows, [&](const auto &row) { return dot(row, weights) > kResidue; })) {
        for (std::size_t input = 1; input < weights.size(); ++input) {
            weights[input] /= scaling.scales[input - 1];
            weights[0] -= weights[input] * scaling.means[input - 1];
        }
        return {Separability::Answer::Separable, weights, {}};
    }

    std::vector<int> blocking;
    std::vector<double> mean(weights.size());
    for (int row = 0; row < samples.rows(); ++row) {
        if (solution->shares[row] <= kResidue)
            continue;
        blocking.push_back(row);
        for (std::size_t index = 0; index < mean.size(); ++index)
            mean[index] += solution->shares[row] * rows[row][index];
    }
    if (largestMagnitude(mean) > 100 * kResidue)
        return {};
    return {Separability::Answer::Inseparable, {}, blocking};
}

// The best margin is the distance from zero to the rows' convex hull. Gilbert's algorithm walks
// a point of the hull towards zero, always heading for the row that it separates worst.
std::optional<MistakeBound> mistakeBound(const Samples &samples, bool hasBias)
{
    constexpr int kRowVisits = 400'000;
    Rows rows = signedRows(samples.inputs, samples.targets);
    MistakeBound bound;
    for (std::vector<double> &row : rows) {
        row[0] = hasBias ? row[0] : 0;
        bound.radius = std::max(bound.radius, std::sqrt(dot(row, row)));
    }
    std::vector<double> point = rows.front();
    for (int round = 0; round < std::max(20, kRowVisits / samples.rows()); ++round) {
        const std::vector<double> &worst =
            *std::ranges::min_element(rows, {}, [&](const auto &row) { return dot(row, point); });
        const double square = dot(point, point);
        const double overlap = dot(point, worst);
        if (square < 1e-24)
            break;
        bound.margin = std::max(bound.margin, overlap / std::sqrt(square));
        if (square - overlap < 1e-9 * square)
            break;
        const double share =
            std::min(1.0, (square - overlap) / (square - 2 * overlap + dot(worst, worst)));
        for (std::size_t index = 0; index < point.size(); ++index)
            point[index] += share * (worst[index] - point[index]);
    }
    return bound.margin > 0 ? std::optional(bound) : std::nullopt;
}

} // namespace plab
