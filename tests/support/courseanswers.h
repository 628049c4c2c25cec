#pragma once

// The right value of every blank in the course. Each was worked independently from the page's
// numbers, as its comment shows. Never copy one from the program's output.

#include <QMap>
#include <QString>

#include <vector>

namespace plab::testing {

// The key is "lesson/page", or "lesson/page.task" where there are several. The values are in the
// order of the blanks.
inline const QMap<QString, std::vector<double>> kCourseAnswers{
    // z = −2.5 + 2·1 + 1·0, which is negative, so y = 0.
    {"neuron/add-and-decide.a", {-0.5, 0}},
    // b + 2 = 0.
    {"neuron/add-and-decide.b", {-2}},
    // 6 / 2 and 6 / 3.
    {"neuron/the-line.a", {3, 2}},
    // 2·2 + 3·3, and 2·3 + 3·(−2).
    {"neuron/arrow.a", {13, 0}},
    // The line crosses at (−4, 0) and (0, 3): b + 3·(−4) = 0, and 12 + w₂·3 = 0.
    {"neuron/read-a-line.a", {12, -4}},
    // 120 + 30·x₁ = 0.
    {"neuron/read-a-line.b", {-4}},
    // b + 3 ≥ 0 and b + 2 < 0.
    {"neuron/and.b", {-3}},
    // z = −0.5 − 1 + 1.
    {"neuron/two-codings.a", {-0.5, -1}},
    // z = 1 + 2 − 4 − 6 = −7.
    {"neuron/separability.b", {7}},
    // z = −1 − 0.5·2 + 0.25·1.
    {"perceptron/the-rule.a", {-1.75, 0}},
    // Add 0.5·1·(1, 2, 1) to (−1, −0.5, 0.25).
    {"perceptron/the-rule.b", {-0.5, 0.5, 0.75}},
    // The new sum is −0.5 + 1 + 0.75 = 1.25.
    {"perceptron/the-rule.c", {3}},
    // The run is in tests/cases/perceptron-and.json.
    {"perceptron/and.a", {6, 0}},
    // −0.3 + 0.2 + 0.1.
    {"perceptron/and.b", {0}},
    // t − y = 2t, and 0.5·2t = 1·t.
    {"perceptron/rate.b", {1}},
    // (R / (γ/2))² = 4·(R/γ)².
    {"perceptron/bound.a", {4}},
    // (3 / 0.5)².
    {"perceptron/bound.b", {36}},
    // No line gets all four, and a corner can be cut off.
    {"xor-fails/draw-it.b", {3}},
    // Row 2 has y = −1 but t = 1. Add 0.5·2·(1, −1, 1) to (0, 0, 0).
    {"xor-fails/row-by-row.a", {1, -1, 1}},
    // z = 1 − 1 − 1, so y = −1. Add (1, 1, −1) to (1, −1, 1).
    {"xor-fails/row-by-row.b", {2, 0, 0}},
    // The weights pass through (2, 0, 0), (1, −1, −1) and (0, 0, 0).
    {"xor-fails/epoch-by-epoch.a", {4}},
    // Every epoch ends as the first does.
    {"xor-fails/epoch-by-epoch.b", {1, -1, -1}},
    // The sums are 3, 1, 1 and −1, so only row 1 is wrong.
    {"xor-fails/epoch-by-epoch.c", {3}},
    // (b + w₂) + (b + w₁).
    {"xor-fails/proof.b", {2, 1, 1}},
    // Only XOR and its negation have a class on each diagonal, which leaves 16 − 2.
    {"xor-fails/gallery", {14}},
    // 3 + 1 = −2 + z.
    {"xor-fails/recap.a", {6}},
    // Each of the three neurons has two weights and a bias.
    {"two-layer/layers", {9}},
    // The sums are 1, 3, 3 and 1, so y is always 1.
    {"two-layer/break-it.a", {2}},
    // c − 2 = 0.
    {"two-layer/mend-it.b", {2}},
    // 1 + 1, and 1 − 1.
    {"two-layer/challenge.a", {2, 0}},
    // The first sum is always 2 more than the second.
    {"hidden-space/collapse", {2.5}},
    // z = 0, so y = 1 and t − y = −2. Add 0.5·(−2)·(1, −1, −1).
    {"hidden-space/train-the-output.a", {-1, 1, 1}},
    // 0.5 + 2·1 − 2, then 2·2 + 1, then 2·(−1) + 3.
    {"activations/linear-layers.a", {0.5, 5, 1}},
    // y = 0.5, so the error is −3.5 and the loss ½·12.25.
    {"activations/loss.a", {-3.5, 6.125}},
    // 1 / 2, and 1 / (1 + 0.1353).
    {"activations/no-slope.a", {0.5, 0.881}},
    // 0.0394 / 0.2.
    {"activations/sigmoid-slope.a", {0.197}},
    // 0.731·0.269.
    {"activations/sigmoid-slope.b", {0.1966}},
    // 0.881·0.119, then 1 − 0.964², and 1.
    {"activations/three-bends", {0.1048, 0.0707, 1}},
    // ½·0.5².
    {"activations/one-sigmoid.b", {0.125}},
    // ½·(1.2 − 3)².
    {"backprop/measure.a", {1.62}},
    // (1.62 − 2) / 0.1.
    {"backprop/measure.b", {-3.8}},
    // 1 − 0.5·(−1.6).
    {"backprop/fog.b", {1.8}},
    // −2 + 0.3·3.5, and −1 + 0.3·4.75.
    {"backprop/descent.a", {-0.95, 0.425}},
    // x, then 0.731·0.269, then 0.731 − 0.
    {"backprop/chain-rule.a", {2, 0.1966, 0.731}},
    // 2·0.1966·0.731.
    {"backprop/chain-rule.b", {0.2874}},
    // 1.5·(−0.119).
    {"backprop/blame.a", {-0.1785}},
    // −0.1785·0.731·0.269.
    {"backprop/blame.b", {-0.0351}},
    // −0.0351·2.
    {"backprop/blame.c", {-0.0702}},
    // 0.462·2, and −0.193·(−3).
    {"backprop/two-paths.a", {0.924, 0.579}},
    // (0.924 + 0.579)·0.731·0.269.
    {"backprop/two-paths.b", {0.2955}},
    // 0·1.5·0.4.
    {"backprop/other-bends.b", {0}},
    // Nine numbers, with two nudges each.
    {"backprop/nudge", {18}},
    // −0.982·0.018·0.982.
    {"backprop/two-losses.a", {-0.01736}},
    // −(1 − 0.018).
    {"backprop/two-losses.b", {-0.982}},
    // −ln 0.9.
    {"sigmoid-xor/learn.b", {0.1054}},
    // 3.5 / 6.6.
    {"sigmoid-xor/compare.b", {0.5303}},
    // 5.3, then 5.3 − 11.3, then 5.3 + 11.8 − 11.3.
    {"sigmoid-xor/surface", {5.3, -6, 5.8}},
    // The sigmoids of −3.5 + 6.6 − 6.8 and of 3.2 + 6.8 − 6.5.
    {"sigmoid-xor/fold", {0.024127, 0.970688}},
    // (0.0025 − 1)·0.957.
    {"sigmoid-xor/disturb", {-0.9546}},
    // 2·0.6931 / 4.
    {"sigmoid-xor/recap", {0.3466}},
    // 3·(2 + 1) + (3 + 1).
    {"three-lines/thirteen.a", {13}},
    // The mean slope is −0.1.
    {"three-lines/thirteen.b", {0.6}},
    // Three of the four clouds.
    {"three-lines/perceptron", {60}},
    // 3·(y − 1) + y = 0.
    {"three-lines/noise.b", {0.75}},
    // 4·(3 + 1) + (4 + 1), and 1 / 5.
    {"three-lines/recap", {21, 0.2}},
    // 8·3 + 8·9 + 2·9 + 3.
    {"deeper/spiral.a", {117}},
    // 4·n + 1 = 117.
    {"deeper/race.a", {29}},
    // 4 − 1·0.05·4.
    {"deeper/regularisation.a", {3.8}},
    // 44 of 50, as claimstest counts them.
    {"deeper/test-once.b", {0.88}},
    // The second has the lowest validation loss.
    {"deeper/recap", {0.2}},
    // 6 / 3.
    {"approximation/bump.a", {2}},
    // −10·4, and the opposite of the height.
    {"approximation/recap.a", {-40, -3}},
    // Setosa’s petals reach 1.9 cm, and the others begin at 3.
    {"real-data/iris", {2.45}},
    // (5.44 − 3.73) / 1.71, and (1.4 − 3.73) / 1.71.
    {"real-data/standardise", {1, -1.3626}},
    // Two versicolor are wrong, and all 15 virginica are right: 15 / 17.
    {"real-data/confusion", {2, 0.8824}},
    // −8 + 4·w₁ = 0, and −8 − 2·w₂ = 0.
    {"real-data/exam-line.c", {2, -4}},
    // (b − w₁ + w₂) + (b + w₁ − w₂).
    {"real-data/exam-proof.a", {2, 0, 0}},
    // (b − w₁ − w₂) + (b + w₁ + w₂).
    {"real-data/exam-proof.b", {2, 0, 0}},
    // 7.389 / (7.389 + 1 + 1).
    {"real-data/recap", {0.787}},
};

} // namespace plab::testing
