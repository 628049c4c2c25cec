#pragma once

// "Work" is all that anyone has done on a page: their runs, their answers and where they are
// looking. It is kept apart from the lesson, which only the editor changes.

#include "core/learning/run.h"
#include "lessons/content/lesson.h"

namespace plab {

enum class PointTool { Move, Add, Relabel, Erase };

// Where the student is looking, beyond the run's position.
struct View
{
    int beat = 0; // within a step, for the Guess and Neuron paces
    int row = -1; // none
    std::optional<WeightId> weight;
    double steepness = 1;
    double morph = 0; // from the input plane, 0, to the last hidden layer, 1

    double nudge = 0.1; // of the weight in the chain panel
    double turn = 30;   // of the surface panel, in degrees
    double tilt = 28;

    // Set in the sandbox.
    std::vector<Panel> panels;  // beside and under the plot
    std::vector<int> axes;      // inputs, from 1
    std::vector<double> newRow; // raw inputs, typed to see what the network makes of them
    bool showTest = true;
    bool showLines = false;
    bool discretise = false;
    bool showWitness = false;
    PointTool tool = PointTool::Move;
    int label = 1;
    bool penaltyIsL1 = false; // while its strength is zero
    std::int64_t stopEpoch = 0;
    std::optional<double> stopLoss;
    bool stopWhenRight = false;
    std::vector<double> pinnedCurve; // epoch and height, in turn
    QString pinnedLabel;
    std::optional<bool> threshold; // these two replace the lesson's notation
    std::optional<ErrorSign> error;
    int updates = 0; // that an exercise asks for; 0 for one epoch

    // Puts the panel in the sandbox's place 1 or 2. If the other place had it, the two swap.
    void showPanel(int place, Panel panel);
    bool operator==(const View &) const = default;
};

struct Work;

// What has been done on one task.
struct Answer
{
    std::vector<int> choices; // options, from 0
    std::vector<QString> entries;
    std::vector<double> marks; // on a figure: x and y of each point, or the heights of a sketch
    bool submitted = false;
    int hints = 0;
    std::vector<int> rungs; // of help, for each step of a calculation
    bool solutionShown = false;
    bool solved = false; // the tick: solved at any time, or answered now if it is judged later
    bool passed = false; // the student has gone on without solving it
    std::optional<int> answeredOn; // the tab, from 1, whose numbers the answer is about
    // The attempt that earned the tick. It is what is marked, whatever was tried afterwards.
    std::shared_ptr<const Work> solvedBy;

    bool operator==(const Answer &) const = default;
};

// All that anyone has done on one page.
struct Work
{
    std::map<int, std::shared_ptr<const Run>> runs; // by variant; none for one left untouched
    int variant = 0;
    View view;
    int draws = 0;                 // of fresh numbers
    std::map<int, Answer> answers; // by task; none for one left untouched

    void setRun(Run run) { runs[variant] = std::make_shared<const Run>(std::move(run)); }
    const Answer &answer(int task) const;
    // The tab, from 0, whose numbers the answer is about.
    int answeredVariant(int task) const
    {
        return answer(task).answeredOn.value_or(variant + 1) - 1;
    }
    bool isUntouched() const;
};

// A lesson with one Work for each page.
struct Workbook
{
    Lesson lesson;
    std::vector<Work> work;
    int openPage = 0;
    QByteArray fileDigest; // of the file that it was read from, if any
};

// These two need a page with data.
// What the page asks about on this tab: its own numbers, or those that "Another one" drew.
Setup questionOf(const Page &page, const Work &work, int variant);
Run runOf(const Page &page, const Work &work);

Notation notationOf(const Page &page, const Work &work);

} // namespace plab
