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
    bool isOfOneLayer = false; // and so says little about how the book writes another network
};

// Those that change the setup, and not the notation.
std::vector<ConventionChoice> setupConventionChoices();
std::vector<ConventionChoice> conventionChoices();
// The option in force wherever the choice makes a difference. It is kMixedOptions if they differ.
inline constexpr int kMixedOptions = -1;
std::optional<int> commonOption(const ConventionChoice &choice, std::span<const Conventions> all);
// One for each of the page's tabs that has a network.
std::vector<Conventions> conventionsOf(const Page &page);
std::vector<Conventions> conventionsOf(const Lesson &lesson);

// A margin belongs to the perceptron rule's form by the target.
bool takesMargin(const Training &training);

} // namespace plab
