#include "lessons/tasks/practice/poorsteps.h"

#include <cmath>

namespace plab {

namespace {

// A smooth network's step is too small to check below this, and a sum too large to matter above.
bool isWorthWorking(const HandStep &step, double value, const Network &network)
{
    const Activation activation = network.layer(step.id.neuron.layer).activation;
    if (isHardLimiter(activation)
        || (step.kind == StepKind::Output && activation == Activation::Relu))
        return true;
    return std::abs(value) >= 0.01 && (step.kind != StepKind::Sum || std::abs(value) <= 3);
}

// Whether each slip, written to three decimals, is further from all else than rounding can reach.
bool areSlipsApart(const HandCalculation &calculation, int step)
{
    constexpr double kApart = 0.0012;
    const double right = calculation.rightValues()[step];
    const std::vector<SlippedValue> slips = calculation.slips(step, calculation.rightValues());
    return std::ranges::all_of(slips, [&](const SlippedValue &one) {
        return std::abs(one.value - right) > kApart
               && std::ranges::all_of(slips, [&](const SlippedValue &other) {
                      return one.slip == other.slip || std::abs(one.value - other.value) > kApart;
                  });
    });
}

} // namespace

int poorSteps(const HandCalculation &calculation)
{
    int count = 0;
    for (int step = 0; step < std::ssize(calculation.steps()); ++step) {
        if (!isWorthWorking(calculation.steps()[step], calculation.rightValues()[step],
                            calculation.setup().network)
            || !areSlipsApart(calculation, step))
            ++count;
    }
    return count;
}

} // namespace plab
