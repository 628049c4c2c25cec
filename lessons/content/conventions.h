#pragma once

// The choices in which textbooks differ. The sandbox and the editor both offer this one list.

#include "lessons/content/lesson.h"

#include <functional>

namespace plab {

struct Conventions
{
    Setup setup;
    Notation notation;
};

struct ConventionChoice
{
    QString name; // of its control
    QString title;
    QStringList options;
    // The option in force, or nothing if the choice makes no difference to this setup.
    std::function<std::optional<int>(const Conventions &)> read;
    // May throw Error.
    std::function<void(Conventions &, int option)> write;
};

std::vector<ConventionChoice> conventionChoices();

// A margin belongs to the perceptron rule's form by the target.
bool takesMargin(const Training &training);

} // namespace plab
