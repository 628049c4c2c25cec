#pragma once

// The data, the network and the training settings together, and the check that they fit.

#include "data/dataset.h"
#include "learning/training.h"

#include <memory>

namespace plab {

// All that decides what a run does next.
struct Setup
{
    std::shared_ptr<const Dataset> data;
    Network network; // empty to show data alone
    Training training;

    bool learns() const { return training.rule != Rule::Fixed; }
    // Whether the rule may change this weight. The perceptron and Hebb rules train only the last
    // layer.
    bool trains(WeightId id) const;
    int rowsPerStep() const;
    int stepsPerEpoch() const { return (data->rows() + rowsPerStep() - 1) / rowsPerStep(); }
    // Nothing unless the targets are classes.
    std::optional<Coding> coding() const;
};

bool sameData(const Setup &a, const Setup &b);
bool operator==(const Setup &a, const Setup &b);

struct Flaw
{
    enum class Kind {
        NothingToTrain,
        WrongInputCount,
        WrongOutputCount,
        HiddenSoftmax,
        PerceptronNeedsLimiter,
        PerceptronTargets,
        LimiterHasNoSlope,
        CrossEntropyOutput,
        CrossEntropyTargets
    };

    Kind kind{};
    int layer = 0;
};

// A Run takes only a setup that has no flaw.
std::optional<Flaw> findFlaw(const Setup &setup);

} // namespace plab
