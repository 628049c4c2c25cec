#pragma once

// Stored states of a run, from which any later position can be reached by a short replay.

#include "learning/trainer.h"

namespace plab {

// Copies share the states, and are cheap.
class Checkpoints
{
public:
    // The latest state that lies after this one but not after the target; else this one.
    const State &nearest(const State &state, Position target) const;
    void add(const State &state) { m_states.push_back(std::make_shared<const State>(state)); }
    // Adds the state at the end of an epoch if a run as long as this keeps that epoch, and drops
    // those that it no longer keeps.
    void addIfDue(const State &state, std::int64_t lastEpoch);
    void dropFrom(Position first);

private:
    std::vector<std::shared_ptr<const State>> m_states;
};

} // namespace plab
