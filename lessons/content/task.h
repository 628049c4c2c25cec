#pragma once

#include "core/data/matrix.h"

#include <QString>

#include <algorithm>
#include <optional>

namespace plab {

// All of a task's text is Markdown.
struct Task
{
    enum class Kind {
        ClassifyAll,
        ReachLoss,
        SetWeights,
        Choice,
        MultipleChoice,
        Number,
        FillTable,
        PredictStep,
        Written
    };

    struct Option
    {
        QString text;
        bool correct = false;
        QString why;

        bool operator==(const Option &) const = default;
    };

    // A number to enter. Its right value is a named quantity of the page's start, or is fixed.
    struct Blank
    {
        QString label;
        QString quantity;
        std::optional<double> answer;
        QString why;

        bool operator==(const Blank &) const = default;
    };

    // What "Show solution" says, and what it does to the page.
    struct Solution
    {
        QString text;
        std::vector<Rows> weights;
        std::optional<int> variant; // from 1
        std::optional<int> neurons;
        std::optional<double> rate;
        std::optional<double> l2;
        std::int64_t epochs = 0;

        bool operator==(const Solution &) const = default;
    };

    Kind kind = Kind::ClassifyAll;
    QString prompt;
    QString success;
    std::vector<QString> hints;
    std::optional<Solution> solution;

    double points = 1;
    bool recorded = false; // the key has been removed, so an answer is kept but not judged

    std::vector<Option> options;

    std::vector<Blank> blanks;
    double tolerance = 0.005;
    int steps = 1; // how far PredictStep looks ahead
    bool fresh = false;
    bool personal = false; // draws its numbers from the student's name

    std::optional<int> atLeast;
    std::optional<double> within;
    std::optional<double> loss;
    bool onTest = false;
    std::optional<int> maxNeurons;
    std::optional<std::int64_t> maxEpochs;
    bool forgivesEpochs = false; // marking notes a run past maxEpochs, but gives it the points

    bool hasOptions() const { return kind == Kind::Choice || kind == Kind::MultipleChoice; }
    bool hasBlanks() const
    {
        return kind == Kind::Number || kind == Kind::FillTable || kind == Kind::PredictStep;
    }
    // The other kinds watch the network.
    bool needsAnswer() const { return hasOptions() || hasBlanks() || kind == Kind::Written; }
    // Only the teacher can say whether the answer is right.
    bool isJudgedLater() const { return recorded || kind == Kind::Written; }
    // An answer that the author typed stays the same, whatever numbers the page shows.
    bool hasTypedAnswer() const
    {
        return std::ranges::any_of(blanks,
                                   [](const Blank &blank) { return blank.answer.has_value(); });
    }

    bool operator==(const Task &) const = default;
};

} // namespace plab
