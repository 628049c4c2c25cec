#pragma once

// The kinds of activation function. forward-inl.h has their formulas.

#include "data/dataset.h"

namespace plab {

enum class Activation {
    Step,
    Sign,
    Sigmoid,
    Tanh,
    Relu,
    Linear,
    Softmax,
    BipolarSigmoid,
    LeakyRelu
};

// Leaky ReLU's slope where the sum is not positive.
inline constexpr double kLeak = 0.01;

// A hard limiter's output for a sum of exactly zero.
enum class AtZero { High, Low };

// A hard limiter's sum counts as zero within this share of the sizes of its terms, so that
// rounding residue never decides a tie: 0.1 + 0.2 − 0.3 is zero, as it is on paper.
inline constexpr double kTieTolerance = 1e-12;

// What the rest of the library needs to know about an activation's outputs.
struct OutputRange
{
    Coding coding = Coding::ZeroOne; // of the targets that suit it
    bool isBounded = true;
    bool isTwoValued = false;
};

constexpr OutputRange outputRangeOf(Activation activation)
{
    switch (activation) {
    case Activation::Step: return {.coding = Coding::ZeroOne, .isTwoValued = true};
    case Activation::Sign: return {.coding = Coding::PlusMinus, .isTwoValued = true};
    case Activation::Sigmoid:
    case Activation::Softmax: return {.coding = Coding::ZeroOne};
    case Activation::Tanh:
    case Activation::BipolarSigmoid: return {.coding = Coding::PlusMinus};
    case Activation::Relu:
    case Activation::LeakyRelu: return {.coding = Coding::ZeroOne, .isBounded = false};
    case Activation::Linear: return {.coding = Coding::PlusMinus, .isBounded = false};
    }
    return {};
}

constexpr bool isHardLimiter(Activation activation)
{
    return outputRangeOf(activation).isTwoValued;
}

constexpr bool isBounded(Activation activation)
{
    return outputRangeOf(activation).isBounded;
}

constexpr Coding codingOf(Activation activation)
{
    return outputRangeOf(activation).coding;
}

} // namespace plab
