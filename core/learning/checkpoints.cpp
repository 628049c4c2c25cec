#include "checkpoints.h"

#include "learning/thinning.h"

#include <algorithm>

namespace plab {

namespace {

constexpr std::int64_t kMostStates = 512;
constexpr std::int64_t kMostBytes = 32 << 20;

} // namespace

const State &Checkpoints::nearest(const State &state, Position target) const
{
    const State *found = &state;
    for (const std::shared_ptr<const State> &kept : m_states) {
        if (kept->position > found->position && kept->position <= target)
            found = kept.get();
    }
    return *found;
}

void Checkpoints::addIfDue(const State &state, std::int64_t lastEpoch)
{
    // Most epochs of a long run are ruled out without looking at the network's size.
    if (!isDue(state.position.epoch, strideFor(lastEpoch, kMostStates)))
        return;
    // Adam keeps two more numbers for each weight.
    const auto bytes = std::int64_t(3 * state.setup.network.weights().size_bytes());
    const std::int64_t budget = std::clamp<std::int64_t>(kMostBytes / bytes, 2, kMostStates);
    const std::int64_t stride = strideFor(lastEpoch, budget);
    if (!isDue(state.position.epoch, stride))
        return;
    if (std::ssize(m_states) >= budget)
        std::erase_if(m_states,
                      [stride](const auto &kept) { return !isDue(kept->position.epoch, stride); });
    add(state);
}

void Checkpoints::dropFrom(Position first)
{
    std::erase_if(m_states, [first](const auto &kept) { return kept->position >= first; });
}

} // namespace plab
