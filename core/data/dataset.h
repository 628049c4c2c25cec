#pragma once

// The rows that a network learns from, and how their raw inputs become the network's inputs.

#include "data/matrix.h"

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>

namespace plab {

// What the first layer can be fed in place of two raw inputs.
enum class Feature { X1, X2, X1Squared, X2Squared, Product, SinX1, SinX2 };

enum class Coding { ZeroOne, PlusMinus };

constexpr double lowValue(Coding coding)
{
    return coding == Coding::ZeroOne ? 0 : -1;
}

constexpr double midpoint(Coding coding)
{
    return (lowValue(coding) + 1) / 2;
}

enum class Preset {
    Circle,
    Xor,
    Gauss,
    Spiral,
    Moons,
    Blobs,
    Clouds,
    XorClouds,
    RegPlane,
    RegGauss,
    Wave
};

struct Recipe
{
    Preset preset = Preset::Circle;
    int points = 200;
    double noise = 0; // percent
    double test = 0;  // percent of the points held out
    int classes = 3;  // of Blobs
    std::int64_t seed = 1;

    bool operator==(const Recipe &) const = default;
};

struct Samples
{
    Matrix inputs;
    Matrix targets;

    int rows() const { return inputs.rows(); }
    bool operator==(const Samples &) const = default;
};

// Takes raw inputs to what the first layer sees: (input − mean) / scale, then the features.
struct InputMap
{
    std::vector<double> means; // empty unless the inputs are standardised
    std::vector<double> scales;
    std::vector<Feature> features; // empty for the inputs themselves

    bool isIdentity() const { return means.empty() && features.empty(); }
    Matrix apply(Matrix inputs) const;
};

// Immutable, so that runs, checkpoints and threads can share it.
class Dataset
{
public:
    struct Source
    {
        Samples training;
        Samples test;
        std::vector<Feature> features;
        bool standardise = false;
        std::optional<Recipe> recipe; // set while the rows are exactly what it draws
        std::vector<std::string> inputNames;
        std::vector<std::string> classNames;
        bool standardiseTargets = false; // makes them quantities, whatever their values
        std::string targetName;
        bool isValidation = false; // the test rows serve for choosing settings, and are called so

        bool operator==(const Source &) const = default;
    };

    explicit Dataset(Source source);

    const Source &source() const { return m_source; }
    const InputMap &inputMap() const { return m_inputMap; }
    // Takes a network's output, or a target as the network sees it, back to the data's own units.
    double inOwnUnits(double value, int output) const;
    // Its means and scales are empty unless the targets are standardised.
    const InputMap &targetMap() const { return m_targetMap; }
    // These two hold the rows as the network sees them.
    const Samples &training() const { return m_training ? *m_training : m_source.training; }
    const Samples &test() const { return m_test ? *m_test : m_source.test; }

    // The training inputs again, but row by row, for training on one row at a time. Each row is
    // followed by a 1 and padded with zeros. They are copied when they are first asked for.
    const double *paddedInputs() const;

    int rows() const { return m_source.training.rows(); }
    int rawInputs() const { return m_source.training.inputs.columns(); }
    int outputs() const { return m_source.training.targets.columns(); }
    // Nothing unless the targets are classes. Targets that are all 1 fit either coding.
    std::optional<Coding> coding(Coding preferred) const;

private:
    struct PaddedInputs
    {
        std::once_flag isFilled;
        kernels::AlignedArray values;
    };

    Source m_source;
    InputMap m_inputMap;
    InputMap m_targetMap;
    std::optional<Samples> m_training;
    std::optional<Samples> m_test;
    bool m_fitsZeroOne = false;
    bool m_fitsPlusMinus = false;
    std::shared_ptr<PaddedInputs> m_padded = std::make_shared<PaddedInputs>();
};

// Which class a row of targets or outputs stands for: low 0 and high 1, or the largest column.
int classOf(const Matrix &values, int row, Coding coding);
// Holds out a seeded share of the rows as a test set. Both parts keep their order.
Dataset::Source splitSamples(const Samples &all, double testPercent, std::int64_t seed);

} // namespace plab
