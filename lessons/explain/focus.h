#pragma once

// The neuron, weight or row that the user is pointing at.

#include "core/network/network.h"

#include <optional>

namespace plab {

// What the pointer or the keyboard is on. It lights up in every panel.
struct Focus
{
    std::optional<NeuronId> neuron;
    std::optional<WeightId> weight;
    std::optional<int> row;

    static Focus on(WeightId id) { return {id.neuron, id, std::nullopt}; }
    bool operator==(const Focus &) const = default;
};

} // namespace plab
