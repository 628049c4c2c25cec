#pragma once

// The changes that the sandbox makes to a setup. Each also adjusts whatever else must change for
// the result to run, such as the output layer for new data. If nothing would make it run, it throws
// Error.

#include "core/geometry/line.h"
#include "core/learning/setup.h"

namespace plab {

Setup withSource(Setup setup, Dataset::Source source);
Setup withRecipe(Setup setup, const Recipe &recipe);
// Every row of so many bits, with parity as the targets.
Setup withTruthTable(Setup setup, int inputs, Coding bits);

Setup withTestShare(Setup setup, double percent);
// The other features keep their weights.
Setup withFeature(Setup setup, Feature feature, bool isUsed);
bool usesFeature(const Setup &setup, Feature feature);

// A new hidden layer is like the last one.
std::vector<Layer> withHiddenLayers(std::vector<Layer> layers, int count);
Setup withLayers(Setup setup, std::vector<Layer> layers);
Setup withRule(Setup setup, Rule rule);
Setup withLoss(Setup setup, Loss loss);

// Puts the input, from 1, on axis 0 or 1 of a plot. If the other axis had it, the two swap.
std::vector<int> withAxis(std::vector<int> axes, int axis, int input);

// Every value other than 1 becomes the coding's low value.
Matrix recoded(Matrix values, Coding coding);

// For training rows with two inputs. A label is a class's number; for a quantity, 1 is high.
Setup withPointAdded(const Setup &setup, Point point, int label);
Setup withPointMoved(const Setup &setup, int row, Point point);
Setup withPointRelabelled(const Setup &setup, int row, int label);
Setup withPointErased(const Setup &setup, int row);

} // namespace plab
