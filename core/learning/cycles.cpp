#include "cycles.h"

#include "data/random.h"
#include "learning/thinning.h"

namespace plab {

namespace {

constexpr std::int64_t kMostVisits = 8192;

std::int64_t hashOf(const Network &network)
{
    std::uint64_t hash = 1;
    for (const double weight : network.weights())
        hash = mixBits(hash + std::bit_cast<std::uint64_t>(weight + 0.0)) + 1;
    return std::int64_t(hash >> 1);
}

} // namespace

std::optional<std::int64_t> earlierVisit(const VisitedWeights &visited, const Network &network)
{
    const auto found = visited.find(hashOf(network));
    return found == visited.end() ? std::nullopt : std::optional(found->second);
}

void noteVisit(VisitedWeights &visited, const Network &network, std::int64_t epoch,
               std::int64_t firstEpoch)
{
    const std::int64_t stride = strideFor(epoch - firstEpoch, kMostVisits);
    if (!isDue(epoch, stride))
        return;
    if (std::ssize(visited) > kMostVisits)
        std::erase_if(visited, [stride](auto visit) { return !isDue(visit.second, stride); });
    visited[hashOf(network)] = epoch;
}

} // namespace plab
