#pragma once

#include "network/network.h"

#include <cstdint>

namespace plab {

enum class Rule { Fixed, Perceptron, Backprop };
enum class Loss { Squared, CrossEntropy };
enum class Optimizer { Sgd, Momentum, Adam };

struct Training
{
    Rule rule = Rule::Fixed;
    double rate = 0.1;
    Loss loss = Loss::Squared;
    int batch = 0; // 0 for all rows
    bool shuffle = false;
    Optimizer optimizer = Optimizer::Sgd;
    double momentum = 0.9;
    double l1 = 0;
    double l2 = 0;
    std::int64_t seed = 1;
    // As in TensorFlow Playground: L1 is a step of its own after the optimizer's, and a weight
    // that this step carries across zero is set to zero and learns no more.
    bool l1Prunes = false;

    bool operator==(const Training &) const = default;
};

// The network's depth if every layer is frozen.
inline int firstLearningLayer(const Network &network)
{
    int layer = 0;
    while (layer < network.depth() && network.layer(layer).frozen == Frozen::All)
        ++layer;
    return layer;
}

} // namespace plab
