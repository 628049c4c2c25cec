#pragma once

// Finds a perceptron's cycle. If the rows come in the same order and an epoch ends on weights that
// an earlier one began with, the same mistakes must return for ever.

#include "network/network.h"

#include <cstdint>
#include <map>

namespace plab {

// For a hash of the weights, the number of epochs after which the network had them.
using VisitedWeights = std::map<std::int64_t, std::int64_t>;

std::optional<std::int64_t> earlierVisit(const VisitedWeights &visited, const Network &network);
// The visits have been noted since firstEpoch. Of a very long run only some are kept, so its cycle
// may be found late.
void noteVisit(VisitedWeights &visited, const Network &network, std::int64_t epoch,
               std::int64_t firstEpoch);

} // namespace plab
