#pragma once

// The parts of this folder that are called from ordinary code. The rest, in the files that end in
// -inl.h, is compiled once for each instruction set, and Highway picks one when the program runs.

#include <functional>
#include <span>
#include <string_view>

namespace plab::kernels {

// Whether no value is larger in size than the limit, or undefined.
bool allWithin(std::span<const double> values, double limit);

// Calls back once with each instruction set that this processor has. Not thread-safe; for tests.
void forEachInstructionSet(const std::function<void(std::string_view name)> &callback);

} // namespace plab::kernels
