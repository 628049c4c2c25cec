#pragma once

#include "lessons/explain/readout.h"

#include <QRegularExpression>

// Named numbers, such as "loss" or "sum.1.2", for placeholders in text and blanks in tasks.
namespace plab {

// Nothing for a name that is unknown, or that does not apply to this snapshot.
std::optional<double> quantity(const QString &name, const Snapshot &snapshot);
// In multiplications. It is zero for a quantity that the snapshot already holds or needs only one
// row for.
double costOfQuantity(const QString &name, const Setup &setup);
// The same as text, with "?" for what the readout hides.
std::optional<QString> quantityText(const QString &name, const Readout &readout);

// Matches {name}, and captures the name.
const QRegularExpression &placeholderPattern();
// What is no quantity's name stays as it was written.
QString withPlaceholdersFilled(const QString &text, const Readout &readout);

} // namespace plab
