#include "dataset.h"

#include "data/random.h"

#include <algorithm>
#include <cmath>

namespace plab {

namespace {

double featureValue(Feature feature, double x1, double x2)
{
    switch (feature) {
    case Feature::X1: return x1;
    case Feature::X2: return x2;
    case Feature::X1Squared: return x1 * x1;
    case Feature::X2Squared: return x2 * x2;
    case Feature::Product: return x1 * x2;
    case Feature::SinX1: return std::sin(x1);
    case Feature::SinX2: return std::sin(x2);
    }
    return 0;
}

InputMap fitMap(const Matrix &inputs, bool standardises, std::vector<Feature> features = {})
{
    InputMap map{.features = std::move(features)};
    for (int column = 0; standardises && column < inputs.columns(); ++column) {
        // Measuring from the first value gives a constant column a deviation of exactly zero.
        const double first = inputs(0, column);
        double offset = 0;
        for (const double value : inputs.column(column))
            offset += (value - first) / inputs.rows();
        const double mean = first + offset;
        double variance = 0;
        for (const double value : inputs.column(column))
            variance += (value - mean) * (value - mean) / inputs.rows();
        map.means.push_back(mean);
        map.scales.push_back(variance > 0 && std::isfinite(variance) ? std::sqrt(variance) : 1);
    }
    return map;
}

bool fits(const Dataset::Source &source, Coding coding)
{
    const auto isClass = [coding](double value) { return value == 1 || value == lowValue(coding); };
    return !source.standardiseTargets
           && std::ranges::all_of(source.training.targets.values(), isClass)
           && std::ranges::all_of(source.test.targets.values(), isClass);
}

} // namespace

Matrix InputMap::apply(Matrix inputs) const
{
    for (int column = 0; !means.empty() && column < inputs.columns(); ++column) {
        for (double &value : inputs.column(column))
            value = (value - means[column]) / scales[column];
    }
    if (features.empty())
        return inputs;
    Matrix mapped(inputs.rows(), int(features.size()));
    for (int column = 0; column < mapped.columns(); ++column) {
        for (int row = 0; row < mapped.rows(); ++row)
            mapped(row, column) = featureValue(features[column], inputs(row, 0), inputs(row, 1));
    }
    return mapped;
}

Dataset::Dataset(Source source)
    : m_source(std::move(source)),
      m_inputMap(fitMap(m_source.training.inputs, m_source.standardise, m_source.features)),
      m_targetMap(fitMap(m_source.training.targets, m_source.standardiseTargets)),
      m_fitsZeroOne(fits(m_source, Coding::ZeroOne)),
      m_fitsPlusMinus(fits(m_source, Coding::PlusMinus))
{
    if (m_inputMap.isIdentity() && m_targetMap.isIdentity())
        return;
    const auto mapped = [this](const Samples &raw) {
        return Samples{m_inputMap.apply(raw.inputs), m_targetMap.apply(raw.targets)};
    };
    m_training = mapped(m_source.training);
    m_test = mapped(m_source.test);
}

const double *Dataset::paddedInputs() const
{
    std::call_once(m_padded->isFilled, [this] {
        const Matrix &inputs = training().inputs;
        const int length = kernels::paddedLength(inputs.columns() + 1);
        m_padded->values = kernels::AlignedArray(std::size_t(length) * rows());
        double *to = m_padded->values.data();
        for (int row = 0; row < rows(); ++row) {
            for (int column = 0; column < length; ++column)
                *to++ = column < inputs.columns()    ? inputs(row, column)
                        : column == inputs.columns() ? 1
                                                     : 0;
        }
    });
    return m_padded->values.data();
}

double Dataset::inOwnUnits(double value, int output) const
{
    return m_targetMap.isIdentity()
               ? value
               : m_targetMap.means[output] + m_targetMap.scales[output] * value;
}

std::optional<Coding> Dataset::coding(Coding preferred) const
{
    if (m_fitsZeroOne && m_fitsPlusMinus)
        return preferred;
    if (m_fitsZeroOne)
        return Coding::ZeroOne;
    return m_fitsPlusMinus ? std::optional(Coding::PlusMinus) : std::nullopt;
}

int classOf(const Matrix &values, int row, Coding coding)
{
    if (values.columns() == 1)
        return values(row, 0) > midpoint(coding) ? 1 : 0;
    int largest = 0;
    for (int column = 1; column < values.columns(); ++column) {
        if (values(row, column) > values(row, largest))
            largest = column;
    }
    return largest;
}

Dataset::Source splitSamples(const Samples &all, double testPercent, std::int64_t seed)
{
    std::vector<int> order = Random(seed, Random::Stream::Split).permutation(all.rows());
    const int kept = std::max(1, int(all.rows() * (100 - testPercent) / 100));
    const auto part = [&all](std::span<int> rows) {
        std::ranges::sort(rows);
        return Samples{all.inputs.selectRows(rows), all.targets.selectRows(rows)};
    };
    return {.training = part(std::span(order).first(kept)),
            .test = part(std::span(order).subspan(kept))};
}

} // namespace plab
