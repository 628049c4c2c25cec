#pragma once

// Looks up a number by its name, such as "loss" or "sum.1.2". Lesson text and the blanks of tasks
// use these names.

#include "lessons/explain/backgroundvalue.h"
#include "lessons/explain/readout.h"

#include <QRegularExpression>

namespace plab {

// The parts of a name such as "weight.2.1.0". Layers, neurons and rows count from 1; input 0 is the
// bias.
struct QuantityAddress
{
    explicit QuantityAddress(const QString &name);

    int at(std::size_t index) const { return index < numbers.size() ? numbers[index] : -1; }
    NeuronId neuron() const { return {at(0) - 1, at(1) - 1}; }
    WeightId weight() const { return {neuron(), at(2)}; }

    QString kind;
    std::vector<int> numbers;
};

// Nothing for a name that is unknown, or that does not apply to this snapshot. It has the sign of
// the default notation.
std::optional<double> quantity(const QString &name, const Snapshot &snapshot,
                               const CancelCheck &checkCancelled = {});
// The same value with the sign that the page shows.
double shownQuantity(const QString &name, double value, const Notation &notation);
// In multiplications. It is zero for a quantity that the snapshot already holds or needs only one
// row for.
double costOfQuantity(const QString &name, const Setup &setup);
// As text, with "?" for what the readout hides.
std::optional<QString> quantityText(const QString &name, const Readout &readout);

// quantityText() for the window. It keeps the quantities that need a pass over the rows, and gives
// "?" for one that a worker has not finished yet.
class LiveQuantities
{
public:
    std::optional<QString> text(const QString &name, const Readout &readout,
                                const Delivery &delivery);

private:
    std::map<QString, BackgroundValue<std::optional<double>>> m_slow;
};

// Matches {name}, and captures the name.
const QRegularExpression &placeholderPattern();
// Gives nothing for what is no quantity's name, which then stays as it was written.
using QuantityLookup = std::function<std::optional<QString>(const QString &name)>;
// The text is Markdown or markup. In a formula, the braces of a command's argument are left alone.
QString withPlaceholdersFilled(const QString &text, const QuantityLookup &lookUp);
QString withPlaceholdersFilled(const QString &text, const Readout &readout);

} // namespace plab
