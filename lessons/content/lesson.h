#pragma once

// What a lesson's author decides: its pages, with their text, data, panels and tasks. What anyone
// then does on a page is in work.h.

#include "core/learning/setup.h"
#include "lessons/content/panelkinds.h"
#include "lessons/content/permissions.h"
#include "lessons/content/picture.h"
#include "lessons/content/task.h"
#include "lessons/content/topic.h"

#include <algorithm>
#include <map>

namespace plab {

using std::ranges::contains;

// The list's size if the item is not in it.
template <typename T>
int indexIn(const std::vector<T> &list, const std::type_identity_t<T> &item)
{
    return int(std::ranges::find(list, item) - list.begin());
}

struct Concealment
{
    std::vector<Part> parts;
    std::vector<WeightId> weights;
    Permissions permissions; // what is seen may still be locked

    bool hides(Part part) const { return contains(parts, part); }
    bool hides(WeightId id) const { return hides(Part::Weights) || contains(weights, id); }
    bool operator==(const Concealment &) const = default;
};

enum class Control {
    Step,
    Epoch,
    Play,
    Timeline,
    NewWeights,
    Rate,
    Neurons,
    Penalty,
    Line,
    Steepness,
    Morph
};

// What one press of the step button does.
enum class Pace {
    Update, // a row or a batch
    Guess,  // a row in two beats; for fixed weights, uncovers the next row
    Neuron  // one neuron of the forward or backward pass
};

// The sandbox's controls that a page can hide.
enum class Setting {
    Problem,
    Dataset,
    Noise,
    TestShare,
    ShowTest,
    Discretise,
    Layers,
    Activation,
    Rate,
    Batch,
    PenaltyKind,
    PenaltySize,
    Reset
};

// What an author can leave open to a student although the task does not ask for it.
enum class Unlock { Weights, Data };

// Which way round a book subtracts in an output's δ.
enum class ErrorSign { OutputMinusTarget, TargetMinusOutput };

// To follow the teacher's textbook. It changes what is shown and typed, and no result.
struct Notation
{
    QString input = "x";
    bool offset = false;          // "offset" and w₀, for "bias" and b
    bool numberedRows = false;    // the weight table's rows are w1, w2, …
    bool translatesNames = false; // of inputs and classes; only on the course's own pages
    bool threshold = false;       // θ = −bias stands in place of the bias
    ErrorSign error = ErrorSign::OutputMinusTarget;

    bool isThreshold(WeightId id) const { return threshold && id.input == 0; }
    bool negatesDeltas() const { return error == ErrorSign::TargetMinusOutput; }
    // Takes a weight, its slope or its input to the number on show. Since it can only change the
    // sign, it also takes a typed number back. "0 - value" never gives −0.
    double shown(WeightId id, double value) const { return isThreshold(id) ? 0 - value : value; }
    double shownDelta(double delta) const { return negatesDeltas() ? 0 - delta : delta; }
    bool operator==(const Notation &) const = default;
};

struct Variant
{
    QString title;
    Setup setup;
};

struct Page
{
    QString id;
    QString title;
    QString text;
    std::vector<Picture> pictures;
    std::vector<Panel> panels;
    std::map<Panel, PanelOptions> panelOptions;
    std::optional<int> beside; // panels next to the first; the others go underneath
    std::optional<std::vector<Control>> controls;
    Pace pace = Pace::Update;
    int speed = 0;           // steps per second; 0 to suit the rule
    std::int64_t epochs = 0; // the timeline's length, where playing pauses; 0 for no end
    std::vector<Part> hide;
    std::vector<Part> hideUntilAnswered;
    std::vector<WeightId> hideWeights;
    std::vector<WeightId> lockWeights;
    std::vector<Control> lockControls;
    bool lockData = false;
    std::vector<Unlock> unlock;
    int clicks = 0;               // presses of a clicker before the page turns
    std::int64_t clickEpochs = 0; // what one press is worth, if not a step
    Notation notation;            // the lesson's
    bool isAssignment = false;    // as the lesson is
    bool isBuiltIn = false;    // one of the course's own pages, and so shown in the user's language
    bool isOnPaper = false;    // it is being printed, so its texts take their paper wording
    bool studentStart = false; // the data, layers and training hold a student's changes
    bool sandbox = false;      // controls for building stand in place of the text
    std::vector<Setting> hideSettings;
    std::vector<Feature> hideFeatures;
    std::vector<Task> tasks; // in the order in which they unfold
    std::optional<ProblemKind> problem;
    std::vector<Variant> variants; // none for a page of text, several for tabs
    std::optional<int>
        compare; // the variant, from 1, that stands beside the others and runs in step
    // The id of an earlier page. This page's network follows that one's, but for the weights that
    // differ.
    QString networkFrom;

    // The page's own, or else the usual ones.
    PanelOptions optionsOf(Panel panel) const;
    // Whether its author decides how the experiment starts. In a sandbox, its user does.
    bool hasAuthoredStart() const { return !variants.empty() && !sandbox; }
    bool hasTask(auto test) const { return std::ranges::any_of(tasks, test); }
    template <typename Kind>
    bool hasTask() const
    {
        return hasTask([](const Task &task) { return task.as<Kind>() != nullptr; });
    }
};

// One of a page's tasks. The page must outlive it.
struct PageTask
{
    const Page &page;
    int index = 0;

    const Task &operator*() const { return page.tasks[index]; }
    const Task *operator->() const { return &page.tasks[index]; }
    QString id() const { return (**this).id.isEmpty() ? QChar(u'a' + index) : (**this).id; }
    // Its column in a sheet of marks.
    QString name() const { return page.tasks.size() > 1 ? page.id + u'.' + id() : page.id; }
};

inline std::vector<PageTask> tasksOf(const Page &page)
{
    std::vector<PageTask> tasks;
    tasks.reserve(page.tasks.size());
    for (int index = 0; index < std::ssize(page.tasks); ++index)
        tasks.push_back({page, index});
    return tasks;
}

struct Lesson
{
    QString id; // of a built-in lesson
    QString title;
    QString student;
    bool assignment = false; // the students' copy, or a hand-in
    Notation notation;
    std::vector<Page> pages;
};

} // namespace plab
