#pragma once

// The settings that say how a network learns.

#include "network/network.h"

#include <cstdint>

namespace plab {

enum class Rule { Fixed, Perceptron, Backprop, Hebb };
enum class Loss { Squared, CrossEntropy };
enum class Optimizer { Sgd, Momentum, Adam };

// The perceptron rule's two forms.
enum class Update {
    Error, // w += rate · (t − y) · x
    Target // on a mistake, w += rate · s · x, where s is +1 for the high target and −1 for the low
};

// How the rows' losses and gradients are put together.
enum class Reduce { Mean, Sum };

// What training tries to make small.
struct Objective
{
    Objective(Loss kind = Loss::Squared, bool hasHalf = true, Reduce how = Reduce::Mean)
        : loss(kind), half(hasHalf), reduce(how)
    {}

    // The squared loss is this many times ½ Σ (y − t)².
    double factor() const { return half ? 1 : 2; }
    // What the sum over so many rows is multiplied by.
    double shareOf(int rows) const { return reduce == Reduce::Mean ? 1.0 / rows : 1; }
    bool operator==(const Objective &) const = default;

    Loss loss;
    bool half;
    Reduce reduce;
};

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
    // Textbooks differ in these.
    Update update = Update::Error;
    std::optional<double> margin; // with Update::Target, a row with s · z ≤ margin is a mistake too
    bool half = true;             // whether the squared loss has the factor ½
    Reduce reduce = Reduce::Mean;

    Objective objective() const { return {loss, half, reduce}; }
    // The perceptron rule and the Hebb rule change the last layer only, after each row.
    bool goesRowByRow() const { return rule == Rule::Perceptron || rule == Rule::Hebb; }

    // Whether an update of backpropagation is just w ← w − rate · g.
    bool isPlainDescent() const { return optimizer == Optimizer::Sgd && l1 == 0 && l2 == 0; }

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
