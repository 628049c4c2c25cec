#pragma once

// A calculation by hand, as a list of named steps: a forward pass, rows of the perceptron or Hebb
// rule, or updates by backpropagation. A step can be worked from any values of the steps before it,
// so that a student's own numbers can be carried forward.

#include "lessons/content/lesson.h"
#include "lessons/explain/byhand/slip.h"
#include "lessons/explain/byhand/steplist.h"

#include <map>

namespace plab {

// Every value that goes in or comes out has the sign that the notation shows.
class HandCalculation
{
public:
    // One row's passage through the network. The rows of a batch share an update.
    struct Turn
    {
        int row = 0;
        int update = 0;
    };

    static constexpr int kMostSteps = 5000;

    // The run's first updates or, with fixed weights, the forward pass of its first rows. Throws
    // Error if that takes too many steps, or more than one update by an optimizer with a memory.
    HandCalculation(const Setup &setup, Notation notation, int updates = 1);

    const Setup &setup() const { return m_setup; }
    const Notation &notation() const { return m_notation; }
    const std::vector<Turn> &turns() const { return m_turns; }
    // In the order of working.
    const std::vector<HandStep> &steps() const { return m_steps; }
    const std::vector<double> &rightValues() const { return m_right; }

    // As "delta.1.2". Among several turns or updates, a further number says which.
    QString nameOf(int step) const;
    QStringList names() const;
    // Those with this name, or whose names begin with it, as "delta.1.2" does with "delta".
    std::vector<int> stepsNamed(const QString &beginning) const;
    std::optional<int> find(const QString &name) const;
    std::optional<int> find(const HandStep &step) const;
    // For a weight's step, the last turn of its update.
    Turn turnOf(int step) const;
    // The earlier steps whose values it needs.
    std::vector<int> uses(int step) const;

    // These take a value for each step, and read only those before this one.
    double work(int step, std::span<const double> values) const;
    // Those that can be made here, the likeliest first. By chance, one may give the right value.
    std::vector<SlippedValue> slips(int step, std::span<const double> values) const;
    // What a new weight replaces.
    double oldWeight(int step, std::span<const double> values) const;

private:
    using Key = std::tuple<StepKind, int, int, int, int>;

    static Key keyOf(const HandStep &step);
    void add(const std::vector<HandStep> &steps);

    Setup m_setup;
    Notation m_notation;
    std::vector<Turn> m_turns;
    std::vector<HandStep> m_steps;
    std::map<Key, int> m_places;
    std::vector<double> m_right;
};

} // namespace plab
