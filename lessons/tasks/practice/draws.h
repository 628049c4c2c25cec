#pragma once

// One draw of each topic's problem. A draw gives nothing if it is trivial, or if a slip could not
// be told from the right answer. The level is the topic's form, from 0. Only the setup and the
// solution's weights differ between the draws of one form.

#include "core/data/random.h"
#include "lessons/content/lesson.h"

namespace plab {

// These are calculations by hand.
std::optional<Page> neuronProblem(int level, Random &random);
std::optional<Page> perceptronProblem(int level, Random &random);
std::optional<Page> forwardProblem(int level, Random &random);
std::optional<Page> backpropProblem(int level, Random &random);

// These are about lines.
std::optional<Page> lineProblem(int level, Random &random);
std::optional<Page> designProblem(int level, Random &random);

inline double oneOf(std::span<const double> values, Random &random)
{
    return values[random.below(int(values.size()))];
}

inline double withEitherSign(double size, Random &random)
{
    return random.below(2) == 0 ? size : -size;
}

inline std::shared_ptr<const Dataset> datasetOf(const Rows &inputs, const Rows &targets)
{
    return std::make_shared<const Dataset>(
        Dataset::Source{{Matrix::fromRows(inputs), Matrix::fromRows(targets)}});
}

} // namespace plab
