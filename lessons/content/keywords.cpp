#include "lessons/content/keywords.h"

#include "lessons/base/tr.h"

namespace plab {

ActivationRow rowOf(Activation activation)
{
    switch (activation) {
    case Activation::Step: return {{"step", Tr::tr("step")}};
    case Activation::Sign: return {{"sign", Tr::tr("sign")}};
    case Activation::Sigmoid:
        return {{"sigmoid", Tr::tr("sigmoid")},
                "1 / (1 + np.exp(-np.clip(z, -700, 700)))",
                "$y$·(1 − $y$)",
                "σ"};
    case Activation::Tanh: return {{"tanh", Tr::tr("tanh")}, "np.tanh(z)", "(1 − $y$²)"};
    case Activation::Relu: return {{"relu", Tr::tr("ReLU")}, "np.maximum(z, 0)"};
    case Activation::Linear: return {{"linear", Tr::tr("linear")}, "z"};
    case Activation::Softmax:
        return {{"softmax", Tr::tr("softmax")},
                "(e := np.exp(z - z.max(axis=1, keepdims=True))) / e.sum(axis=1, keepdims=True)"};
    case Activation::BipolarSigmoid:
        return {{"bipolar-sigmoid", Tr::tr("bipolar sigmoid")},
                "2 / (1 + np.exp(-np.clip(z, -700, 700))) - 1",
                "½·(1 − $y$²)"};
    case Activation::LeakyRelu:
        return {{"leaky-relu", Tr::tr("leaky ReLU")}, QString("np.maximum(z, %1 * z)").arg(kLeak)};
    }
    return {};
}

FeatureRow rowOf(Feature feature)
{
    switch (feature) {
    case Feature::X1: return {{"x1", "$x_1$"}, "x1"};
    case Feature::X2: return {{"x2", "$x_2$"}, "x2"};
    case Feature::X1Squared: return {{"x1^2", "$x_1^2$"}, "x1**2"};
    case Feature::X2Squared: return {{"x2^2", "$x_2^2$"}, "x2**2"};
    case Feature::Product: return {{"x1*x2", "$x_1 x_2$"}, "x1 * x2"};
    case Feature::SinX1: return {{"sin(x1)", R"($\sin x_1$)"}, "np.sin(x1)"};
    case Feature::SinX2: return {{"sin(x2)", R"($\sin x_2$)"}, "np.sin(x2)"};
    }
    return {};
}

EnumRow rowOf(AtZero atZero)
{
    switch (atZero) {
    case AtZero::High: return {"high"};
    case AtZero::Low: return {"low"};
    }
    return {};
}

EnumRow rowOf(Frozen frozen)
{
    switch (frozen) {
    case Frozen::None: return {"none"};
    case Frozen::Biases: return {"biases"};
    case Frozen::All: return {"all"};
    }
    return {};
}

EnumRow rowOf(Rule rule)
{
    switch (rule) {
    case Rule::Fixed: return {"fixed", Tr::tr("None: fixed weights")};
    case Rule::Perceptron: return {"perceptron", Tr::tr("Perceptron rule")};
    case Rule::Backprop: return {"backprop", Tr::tr("Backpropagation")};
    case Rule::Hebb: return {"hebb", Tr::tr("Hebb rule")};
    }
    return {};
}

EnumRow rowOf(Update update)
{
    switch (update) {
    case Update::Error: return {"error"};
    case Update::Target: return {"target"};
    }
    return {};
}

EnumRow rowOf(Reduce reduce)
{
    switch (reduce) {
    case Reduce::Mean: return {"mean", Tr::tr("take the mean")};
    case Reduce::Sum: return {"sum", Tr::tr("take the sum")};
    }
    return {};
}

EnumRow rowOf(ErrorSign sign)
{
    switch (sign) {
    case ErrorSign::OutputMinusTarget: return {"y-t", "y − t"};
    case ErrorSign::TargetMinusOutput: return {"t-y", "t − y"};
    }
    return {};
}

EnumRow rowOf(Loss loss)
{
    switch (loss) {
    case Loss::Squared: return {"squared", Tr::tr("Squared error")};
    case Loss::CrossEntropy: return {"cross-entropy", Tr::tr("Cross-entropy")};
    }
    return {};
}

EnumRow rowOf(Optimizer optimizer)
{
    switch (optimizer) {
    case Optimizer::Sgd: return {"sgd", Tr::tr("Gradient descent")};
    case Optimizer::Momentum: return {"momentum", Tr::tr("Momentum")};
    case Optimizer::Adam: return {"adam", Tr::tr("Adam")};
    }
    return {};
}

EnumRow rowOf(Verdict::Kind kind)
{
    switch (kind) {
    case Verdict::Kind::Converged: return {"converged"};
    case Verdict::Kind::Cycle: return {"cycle"};
    case Verdict::Kind::Diverged: return {"diverged"};
    }
    return {};
}

EnumRow rowOf(Preset preset)
{
    switch (preset) {
    case Preset::Circle: return {"circle", Tr::tr("Circle")};
    case Preset::Xor: return {"xor", Tr::tr("Four quadrants")};
    case Preset::Gauss: return {"gauss", Tr::tr("Two Gaussians")};
    case Preset::Spiral: return {"spiral", Tr::tr("Spiral")};
    case Preset::Moons: return {"moons", Tr::tr("Moons")};
    case Preset::Blobs: return {"blobs", Tr::tr("Blobs, up to ten classes")};
    case Preset::Clouds: return {"clouds", Tr::tr("Two clouds")};
    case Preset::XorClouds: return {"xor-clouds", Tr::tr("XOR clouds")};
    case Preset::RegPlane: return {"reg-plane", Tr::tr("Regression: plane")};
    case Preset::RegGauss: return {"reg-gauss", Tr::tr("Regression: six cones")};
    case Preset::Wave: return {"wave", Tr::tr("Regression: wave")};
    }
    return {};
}

EnumRow rowOf(Part part)
{
    switch (part) {
    case Part::Lines: return {"lines", Tr::tr("Lines")};
    case Part::Boundary: return {"boundary", Tr::tr("Boundary")};
    case Part::Shading: return {"shading", Tr::tr("Shading")};
    case Part::Rings: return {"rings", Tr::tr("Rings")};
    case Part::Outputs: return {"outputs", Tr::tr("Outputs")};
    case Part::Weights: return {"weights", Tr::tr("Weights")};
    case Part::Controls: return {"controls", Tr::tr("Controls")};
    case Part::Legend: return {"legend", Tr::tr("Legend")};
    case Part::RowNumbers: return {"row-numbers", Tr::tr("Row numbers")};
    case Part::Turn: return {"turn", Tr::tr("The row whose turn it is")};
    case Part::Points: return {"points", Tr::tr("The rows’ points")};
    case Part::Cycle: return {"cycle", Tr::tr("The report of a cycle")};
    case Part::Curve: return {"curve", Tr::tr("The curve of the loss along a weight")};
    case Part::Narration: return {"narration", Tr::tr("Narration")};
    }
    return {};
}

EnumRow rowOf(Control control)
{
    switch (control) {
    case Control::Step: return {"step", Tr::tr("Step")};
    case Control::Epoch: return {"epoch", Tr::tr("Epoch")};
    case Control::Play: return {"play", Tr::tr("Play")};
    case Control::Timeline: return {"timeline", Tr::tr("Timeline")};
    case Control::NewWeights: return {"new-weights", Tr::tr("New weights")};
    case Control::Rate: return {"rate", Tr::tr("Learning rate")};
    case Control::Neurons: return {"neurons", Tr::tr("Hidden neurons")};
    case Control::Penalty: return {"penalty", Tr::tr("Penalty")};
    case Control::Line: return {"line", Tr::tr("Line sliders")};
    case Control::Steepness: return {"steepness", Tr::tr("Steepness")};
    case Control::Morph: return {"morph", Tr::tr("Morph")};
    }
    return {};
}

EnumRow rowOf(Setting setting)
{
    switch (setting) {
    case Setting::Problem: return {"problem"};
    case Setting::Dataset: return {"data-set"};
    case Setting::Noise: return {"noise"};
    case Setting::TestShare: return {"test-share"};
    case Setting::ShowTest: return {"show-test"};
    case Setting::Discretise: return {"discretise"};
    case Setting::Layers: return {"layers"};
    case Setting::Activation: return {"activation"};
    case Setting::Rate: return {"rate"};
    case Setting::Batch: return {"batch"};
    case Setting::PenaltyKind: return {"penalty-kind"};
    case Setting::PenaltySize: return {"penalty-size"};
    case Setting::Reset: return {"reset"};
    }
    return {};
}

EnumRow rowOf(Unlock unlock)
{
    switch (unlock) {
    case Unlock::Weights: return {"weights"};
    case Unlock::Data: return {"data"};
    }
    return {};
}

EnumRow rowOf(PointTool tool)
{
    switch (tool) {
    case PointTool::Move: return {"move", Tr::tr("Move")};
    case PointTool::Add: return {"add", Tr::tr("Add")};
    case PointTool::Relabel: return {"relabel", Tr::tr("Relabel")};
    case PointTool::Erase: return {"erase", Tr::tr("Erase")};
    }
    return {};
}

EnumRow rowOf(Pace pace)
{
    switch (pace) {
    case Pace::Update: return {"update", Tr::tr("a row or batch")};
    case Pace::Guess: return {"guess", Tr::tr("a guess or its update")};
    case Pace::Neuron: return {"neuron", Tr::tr("one neuron")};
    }
    return {};
}

} // namespace plab
