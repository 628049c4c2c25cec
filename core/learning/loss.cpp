#include "loss.h"

#include "kernels/kernels.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plab {

namespace {

// Both cross-entropies start from z: a confident mistake has y rounded to 0, whose log is lost.
double sigmoidCrossEntropy(double z, double target)
{
    const double share = (z > 0 ? 1 : 0) - target;
    return (share == 0 ? 0 : share * z) + std::log1p(std::exp(-std::abs(z)));
}

double softmaxCrossEntropy(const Matrix &sums, const Matrix &targets, int row)
{
    double largest = sums(row, 0);
    for (int column = 1; column < sums.columns(); ++column)
        largest = std::max(largest, sums(row, column));
    double total = 0;
    for (int column = 0; column < sums.columns(); ++column)
        total += std::exp(sums(row, column) - largest);
    double loss = 0;
    for (int column = 0; column < sums.columns(); ++column) {
        if (targets(row, column) != 0)
            loss += targets(row, column) * (largest - sums(row, column) + std::log(total));
    }
    return loss;
}

bool isRight(Activation activation, Coding coding, const Matrix &outputs, const Matrix &targets,
             int row)
{
    if (activation == Activation::Softmax && outputs.columns() > 1) {
        const int winner = classOf(outputs, row, coding);
        return targets(row, winner) == 1 && !std::isnan(outputs(row, winner));
    }
    const double middle = midpoint(coding);
    for (int column = 0; column < outputs.columns(); ++column) {
        const double y = outputs(row, column);
        if (!(targets(row, column) == 1 ? y > middle : y < middle))
            return false;
    }
    return true;
}

} // namespace

double lossOf(Objective objective, Activation activation, const LayerValues &output,
              const Matrix &targets)
{
    const std::span<const double> y = output.outputs.values();
    const std::span<const double> z = output.sums.values();
    const double *t = targets.values().data();
    double total = 0;
    if (objective.loss == Loss::Squared) {
        const auto squaredError = [](double a, double b) { return 0.5 * (a - b) * (a - b); };
        total = objective.factor()
                * std::transform_reduce(y.begin(), y.end(), t, 0.0, std::plus(), squaredError);
    } else if (activation == Activation::Softmax) {
        for (int row = 0; row < targets.rows(); ++row)
            total += softmaxCrossEntropy(output.sums, targets, row);
    } else {
        total = std::transform_reduce(z.begin(), z.end(), t, 0.0, std::plus(), sigmoidCrossEntropy);
    }
    return objective.reduce == Reduce::Mean ? total / targets.rows() : total;
}

double lossOf(Objective objective, const Network &network, const Samples &samples,
              const CancelCheck &checkCancelled)
{
    return lossOf(objective, network.outputLayer().activation,
                  forwardToOutput(network, samples.inputs, checkCancelled), samples.targets);
}

Score score(const Setup &setup, const LayerValues &output, const Matrix &targets)
{
    const Activation activation = setup.network.outputLayer().activation;
    Score result{.loss = lossOf(setup.training.objective(), activation, output, targets)};
    if (const std::optional<Coding> coding = setup.coding()) {
        for (int row = 0; row < targets.rows(); ++row)
            result.right.push_back(isRight(activation, *coding, output.outputs, targets, row));
        result.correct = int(std::count(result.right.begin(), result.right.end(), true));
    }
    return result;
}

Score score(const Setup &setup, const Samples &samples, const CancelCheck &checkCancelled)
{
    return score(setup, forwardToOutput(setup.network, samples.inputs, checkCancelled),
                 samples.targets);
}

double safeWeight(const Setup &setup)
{
    constexpr double kSafeOutput = 1e140; // Its square can be summed over any table.
    const Samples &samples = setup.data->training();
    if (largestMagnitude(samples.targets.values()) > kSafeOutput)
        return -1;
    double room = kSafeOutput / std::max(1.0, largestMagnitude(samples.inputs.values()));
    for (int layer = 0; layer < setup.network.depth(); ++layer)
        room /= setup.network.inputsOf(layer) + 1;
    return room < 1 ? -1 : std::pow(room, 1.0 / setup.network.depth());
}

bool isFinite(const Setup &setup, const CancelCheck &checkCancelled)
{
    if (kernels::allWithin(setup.network.weights(), safeWeight(setup)))
        return true;
    // An output that is not finite makes the loss so too.
    return allFinite(setup.network.weights())
           && std::isfinite(lossOf(setup.training.objective(), setup.network,
                                   setup.data->training(), checkCancelled));
}

} // namespace plab
