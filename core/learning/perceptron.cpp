#include "perceptron.h"

#include "kernels/kernels.h"

#include <algorithm>
#include <cmath>

namespace plab {

double decimalSum(double a, double b)
{
    constexpr int kDigits = 14;
    const double sum = a + b;
    const double larger = std::max(std::abs(a), std::abs(b));
    if (!std::isfinite(sum) || larger < 1e-290) // The scale below would overflow.
        return sum;
    const double decimals = kDigits - 1 - std::floor(std::log10(larger));
    // Positive powers of ten are exact; negative ones are not.
    const double scale = std::pow(10.0, std::abs(decimals));
    const double rounded =
        decimals >= 0 ? std::round(sum * scale) / scale : std::round(sum / scale) * scale;
    return rounded + 0.0; // Turns −0 into 0.
}

bool applyPerceptronRule(Network &network, double rate, const Samples &samples, int row,
                         kernels::Workspace &workspace)
{
    kernels::forward(network, samples.inputs, {row, 1}, workspace);
    const int last = network.depth() - 1;
    const Layer &layer = network.outputLayer();
    bool wrong = false;
    for (int index = 0; index < layer.neurons; ++index) {
        const double error = samples.targets(row, index) - *workspace.outputs({last, index});
        if (error == 0)
            continue;
        wrong = true;
        const std::span<double> weights = network.row({last, index});
        for (int input = 0; input < int(weights.size()); ++input) {
            const double change = rate * error * workspace.inputs(last)[input * kernels::kStride];
            if (change != 0 && layer.learns(input))
                weights[input] = decimalSum(weights[input], change);
        }
    }
    return wrong;
}

} // namespace plab
