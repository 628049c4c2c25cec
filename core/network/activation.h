#pragma once

#include "data/dataset.h"

namespace plab {

enum class Activation { Step, Sign, Sigmoid, Tanh, Relu, Linear, Softmax };

// A hard limiter's output for a sum of exactly zero.
enum class AtZero { High, Low };

// A hard limiter's sum counts as zero within this share of the sizes of its terms, so that
// rounding residue never decides a tie: 0.1 + 0.2 − 0.3 is zero, as it is on paper.
inline constexpr double kTieTolerance = 1e-12;

constexpr bool isHardLimiter(Activation activation)
{
    return activation == Activation::Step || activation == Activation::Sign;
}

constexpr bool isBounded(Activation activation)
{
    return activation != Activation::Relu && activation != Activation::Linear;
}

constexpr Coding codingOf(Activation activation)
{
    const bool symmetric = activation == Activation::Sign || activation == Activation::Tanh
                           || activation == Activation::Linear;
    return symmetric ? Coding::PlusMinus : Coding::ZeroOne;
}

} // namespace plab
