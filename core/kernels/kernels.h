#pragma once

#include "data/cancelcheck.h"
#include "kernels/workspace.h"
#include "learning/training.h"

#include <functional>
#include <string_view>

namespace plab::kernels {

// Consecutive rows, or consecutive entries of an order of rows.
struct RowRange
{
    int first = 0;
    int count = 0;
    const int *order = nullptr;

    int row(int index) const { return order ? order[first + index] : first + index; }
};

// Leaves the sums and outputs of up to kTileRows rows in the workspace.
void forward(const Network &network, const Matrix &inputs, RowRange rows, Workspace &workspace);

// The loss's gradient summed over any number of rows, in the order of the network's weights.
// Layers before the first one that learns are left untouched.
void sumGradient(const Network &network, Loss loss, const Samples &samples, RowRange rows,
                 Workspace &workspace, std::span<double> gradient,
                 const CancelCheck &checkCancelled = {});

// w ← w − scale · rate · g. Returns whether all the new weights are within the limit.
bool descend(std::span<double> weights, std::span<const double> rates,
             std::span<const double> gradient, double scale, double limit);

// Whether no value is larger in size than the limit, or undefined.
bool allWithin(std::span<const double> values, double limit);

// An activation's slope where it gives this output.
double slope(Activation activation, double output);

// Calls back once with each instruction set that this processor has. Not thread-safe; for tests.
void forEachInstructionSet(const std::function<void(std::string_view name)> &callback);

} // namespace plab::kernels
