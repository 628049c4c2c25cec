#pragma once

// Pages for tests of setting and marking homework. Their answers can be worked by hand.

#include <QByteArray>

namespace plab::testing::homework {

inline const QByteArray kHead = "format = 2\ntitle = 'Homework'\n";

// The task is to build AND. Any bias from −2 up to just under −1 solves it.
inline const QByteArray kGate = R"(
[[page]]
id = "gate"
title = "Build AND"
panels = ["input-plane", "weights", "truth-table"]
data = {inputs = [[0, 0], [0, 1], [1, 0], [1, 1]], targets = [[0], [0], [0], [1]]}
layer = [{activation = "step", weights = [[0.5, 1, 1]]}]
task = {kind = "classify-all", points = 2}
)";

// z = 0.5 + 2·2 − 1 = 3.5, and y = 1 / (1 + e^−3.5) = 0.9707.
inline const QByteArray kSum = R"(
[[page]]
id = "sum"
panels = ["weights", "truth-table"]
hide_until_answered = ["outputs"]
data = {inputs = [[2, -1]], targets = [[1]]}
layer = [{activation = "sigmoid", weights = [[0.5, 2, 1]]}]
[page.task]
kind = "number"
prompt = "What is y?"
blank = [{label = "y", quantity = "output.1.1"}]
)";

inline const QByteArray kChoice = R"(
[[page]]
id = "choice"
[page.task]
kind = "choice"
prompt = "Which gate needs a hidden layer?"
option = [{text = "OR"}, {text = "XOR", correct = true}]
)";

// The sum is 0.625, so the guess is 1, and the update gives (−0.25, −0.125, −1).
inline const QByteArray kPredict = R"(
[[page]]
id = "predict"
panels = ["weights", "input-plane"]
hide_until_answered = ["controls"]
data = {inputs = [[1, 2], [0, 1]], targets = [[0], [1]]}
layer = [{activation = "step", weights = [[0.25, 0.375, 0]]}]
training = {rule = "perceptron", rate = 0.5}
task = {kind = "predict-step"}
)";

// The hidden sums are −1 and 1.5, and ReLU keeps the second. So y = 1.5.
inline const QByteArray kPass = R"(
text = "Now it is your turn."
panels = ["network", "weights", "arithmetic"]
hide_until_answered = ["outputs"]
data = {inputs = [[1, 2]], targets = [[0]]}
layer = [{activation = "relu", weights = [[0, 1, -1], [0, 0.5, 0.5]]},
         {activation = "linear", weights = [[0, 1, 1]]}]
[page.task]
kind = "fill-table"
fresh = true
partial = false
blank = [{quantity = "sum.1.1"}, {quantity = "output.1.1"}, {quantity = "sum.1.2"},
         {quantity = "output.1.2"}, {quantity = "output.2.1"}]
)";

// Each epoch takes the error to 0.8 of itself, so the loss, 2 · 0.64ⁿ, is under 0.5 from epoch 4.
inline const QByteArray kBudget = R"(
[[page]]
id = "budget"
panels = ["weights", "curve"]
data = {inputs = [[1]], targets = [[2]]}
layer = [{activation = "linear", weights = [[0, 0]]}]
training = {rule = "backprop", rate = 0.1}
task = {kind = "reach-loss", loss = 0.5, max_epochs = 5}
)";

} // namespace plab::testing::homework
