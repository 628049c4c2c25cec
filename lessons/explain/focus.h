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
    bool showsMap = false; // the input plane shows that neuron's output in place of the network's
    bool showsLinksOut = false; // the links that leave the neuron light up, not those into it

    static Focus on(WeightId id) { return {id.neuron, id, std::nullopt}; }
    bool operator==(const Focus &) const = default;
};

} // namespace plab
