#pragma once

// Small changes to a setup. Each returns a copy, and keeps the rest as it was.

#include "core/geometry/line.h"
#include "core/learning/setup.h"

namespace plab {

// Replaces the training rows, which then no longer count as drawn from a preset.
Setup withRows(Setup setup, Samples training);
// Resizes the first hidden layer.
Setup withHiddenNeurons(Setup setup, int neurons);
Setup withNewWeights(Setup setup);
// Small round weights, and inputs too if there is one row, for a calculation on paper.
Setup withFreshNumbers(Setup setup, std::uint64_t draw);

// Adds a tenth for each notch, without leaving a rounding error such as 0.30000000000000004.
double nudged(double value, int notches);
// Rounds a value that was set by dragging, and keeps it within the range.
double inHundredths(double value, Range range);

// The neuron must have two inputs.
Line lineOf(const Network &network, NeuronId neuron);

// A two-input neuron's line, by the direction of its weight vector and its distance from
// the origin along that direction.
struct LinePose
{
    double degrees = 0;
    double offset = 0;
};

LinePose poseOf(const Network &network, NeuronId neuron);
// The weight vector keeps its length. The weights come out in hundredths.
Setup withPose(Setup setup, NeuronId neuron, LinePose pose);

} // namespace plab
