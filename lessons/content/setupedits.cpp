#include "lessons/content/setupedits.h"

#include "core/data/random.h"
#include "core/learning/decimal.h"
#include "core/network/reshape.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace plab {

namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

} // namespace

Line lineOf(const Network &network, NeuronId neuron)
{
    const std::span<const double> weights = network.row(neuron);
    return {weights[0], weights[1], weights[2]};
}

Setup withRows(Setup setup, Samples training)
{
    Dataset::Source source = setup.data->source();
    source.training = std::move(training);
    source.recipe.reset();
    setup.data = std::make_shared<const Dataset>(std::move(source));
    return setup;
}

Setup withHiddenNeurons(Setup setup, int neurons)
{
    std::vector<Layer> layers = setup.network.layers();
    layers.front().neurons = neurons;
    setup.network = reshaped(setup.network, setup.network.inputs(), layers, setup.training.seed);
    return setup;
}

Setup withNewWeights(Setup setup)
{
    setup.training.seed = std::int64_t(std::uint64_t(setup.training.seed) + 1);
    setup.network = withDrawnWeights(std::move(setup.network), setup.training.seed);
    return setup;
}

Setup withFreshNumbers(Setup setup, std::uint64_t draw)
{
    constexpr std::array kWeights{-1.0, -0.5, 0.5, 1.0, 1.5};
    constexpr std::array kInputs{-2.0, -1.0, 1.0, 2.0, 3.0};
    Random random(draw, Random::Stream::Exercise);
    for (const WeightId id : setup.network.weightIds())
        setup.network[id] = kWeights[random.below(kWeights.size())];
    if (setup.data->rows() > 1)
        return setup;
    Samples row = setup.data->source().training;
    for (int column = 0; column < row.inputs.columns(); ++column)
        row.inputs(0, column) = kInputs[random.below(kInputs.size())];
    return withRows(std::move(setup), std::move(row));
}

double nudged(double value, int notches)
{
    return notches == 0 ? value : decimalSum(value, notches / 10.0);
}

double inHundredths(double value, Range range)
{
    return std::round(100 * std::clamp(value, range.low, range.high)) / 100 + 0.0;
}

LinePose poseOf(const Network &network, NeuronId neuron)
{
    const Line line = lineOf(network, neuron);
    if (!line.exists())
        return {};
    return {std::atan2(line.w2, line.w1) / kRadiansPerDegree, -line.normalised().bias};
}

Setup withPose(Setup setup, NeuronId neuron, LinePose pose)
{
    const Line line = lineOf(setup.network, neuron);
    // Rounding the length to tenths stops it from creeping during a long drag.
    const double length = std::clamp(std::round(10 * std::hypot(line.w1, line.w2)) / 10, 1.0, 1e6);
    const double angle = pose.degrees * kRadiansPerDegree;
    const std::array unit{-pose.offset, std::cos(angle), std::sin(angle)};
    for (const WeightId id : setup.network.weightIds(neuron))
        setup.network[id] = inHundredths(length * unit[id.input], {-1e12, 1e12});
    return setup;
}

} // namespace plab
