#pragma once

#include "core/geometry/line.h"
#include "core/learning/setup.h"

// Changes to a setup. Each keeps the rest of it as it was.
namespace plab {

// The rows no longer count as a preset's.
Setup withRows(Setup setup, Samples training);
// The first hidden layer's size.
Setup withHiddenNeurons(Setup setup, int neurons);
Setup withNewWeights(Setup setup);
// Small round weights, and inputs too if there is one row, for a calculation on paper.
Setup withFreshNumbers(Setup setup, std::uint64_t draw);

// Moved by tenths, with no rounding residue.
double nudged(double value, int notches);
// For a value set by dragging.
double inHundredths(double value, Range range);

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
