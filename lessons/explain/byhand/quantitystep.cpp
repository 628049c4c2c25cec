#include "lessons/explain/byhand/quantitystep.h"

#include "lessons/base/error.h"

namespace plab {

std::optional<QuantityStep> stepOfQuantity(const QString &name, Setup setup,
                                           const Notation &notation)
try {
    const QStringList parts = name.split(u'.');
    const std::optional<StepKind> kind = fromKeyword<StepKind>(parts[0]);
    if (!kind || parts.size() < 3)
        return std::nullopt;
    // The rows up to its own are worked, all with the weights of the start. A slope takes them all.
    const bool isSlope = kind == StepKind::Slope;
    const int last = parts.value(3, "1").toInt();
    const int rows = isSlope ? setup.data->rows() : last;
    const bool isBackward = isSlope || kind == StepKind::Delta;
    setup.training.rule = isBackward ? Rule::Backprop : Rule::Fixed;
    setup.training.batch = rows;
    setup.training.shuffle = false;
    // As a quantity, a slope has no penalty in it.
    setup.training.l1 = setup.training.l2 = 0;
    HandCalculation calculation(setup, notation, isBackward ? 1 : rows);
    const NeuronId neuron{parts[1].toInt() - 1, parts[2].toInt() - 1};
    const std::optional<int> step =
        calculation.find({*kind, isSlope ? 0 : rows - 1, {neuron, isSlope ? last : 0}});
    if (!step)
        return std::nullopt;
    return QuantityStep{std::move(calculation), *step};
} catch (const Error &) {
    return std::nullopt;
}

} // namespace plab
