#pragma once

// Draws the built-in data sets, such as the circle and the spiral, from a seed.

#include "data/dataset.h"

namespace plab {

// Zero for the presets whose targets are quantities.
int classCount(const Recipe &recipe);

// Two classes take one target column in the given coding, unless oneHot asks for one each.
Dataset::Source drawPreset(const Recipe &recipe, Coding coding, bool oneHot = false);

} // namespace plab
