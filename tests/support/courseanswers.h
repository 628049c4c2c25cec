#pragma once

// The right value of every blank in the course. Each was worked independently from the page's
// numbers, as its comment shows. Never copy one from the program's output.

#include <QMap>
#include <QString>

#include <vector>

namespace plab::testing {

// The key is "lesson/page". The values are in the order of the page's blanks.
inline const QMap<QString, std::vector<double>> kCourseAnswers{
    // z = −2.5 + 2·1 + 1·0, which is negative, so y = 0.
    {"neuron/add-and-decide", {-0.5, 0}},

    // z = −1 − 0.5·2 + 0.5·1 = −1.5, so y = 0 and t − y = 1. Add 0.5·(1, 2, 1) to (−1, −0.5, 0.5).
    {"perceptron/by-hand", {-0.5, 0.5, 1}},

    // (R / (γ/2))² = 4·(R/γ)².
    {"perceptron/bound", {4}},

    // Row 1 has z = 0, so y = −1, which is right. Row 2 has y = −1 too, but t = 1.
    // Add 0.5·2·(1, −1, 1) to (0, 0, 0).
    {"xor-fails/row-by-row", {1, -1, 1}},

    // Only XOR and its negation have a class on each diagonal, which leaves 16 − 2.
    {"xor-fails/gallery", {14}},

    // Each of the three neurons has two weights and a bias.
    {"two-layer/layers", {9}},

    // The sums are −0.5 − 1 − 1 and 0.5 − 1 − 1, so both hidden neurons give −1.
    // The output's sum is 0.5 − 1 + 1, so y = 1.
    {"two-layer/four-rows", {-1, -1, 1}},

    // z₁ = 1 − 2, so h₁ = 0. z₂ = 0.5 + 0.5·2, which ReLU keeps. y = h₁ + h₂.
    {"activations/your-pass", {-1, 0, 1.5, 1.5, 1.5}},

    // z = −1 + 0.5·2 = 0, so y = 0.5. δ = (0.5 − 1)·0.5·0.5, and the slope is δ·2.
    {"backprop/chain-rule", {0.5, -0.125, -0.25}},

    // All three sums are 0, so h₁ = h₂ = y = 0.5, and the output's δ is −0.125.
    // δ₂ = −0.125·(−1)·0.5·0.5 = 0.03125, and the slope is δ₂·2.
    {"backprop/nudge", {0.0625}},

    // 1 − 0.05 − 0.25.
    {"real-data/recap", {0.7}},
};

} // namespace plab::testing
