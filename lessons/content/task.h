#pragma once

// What a page asks of the student. Each kind of task is a type of its own, with its keyword, its
// title and its keys. How each is judged is in tasks/kinds. All of a task's text is Markdown.

#include "core/data/matrix.h"
#include "lessons/base/bounds.h"
#include "lessons/base/enums.h"
#include "lessons/base/keys.h"
#include "lessons/base/tr.h"
#include "lessons/content/part.h"

#include <algorithm>
#include <span>

namespace plab {

struct TaskOption
{
    QString text;
    bool correct = false;
    QString why;

    bool operator==(const TaskOption &) const = default;
};

// A number to enter. Its right value is a named quantity of the page's start, or is fixed.
struct TaskBlank
{
    QString label;
    QString quantity;
    std::optional<double> answer;
    QString why;

    bool operator==(const TaskBlank &) const = default;
};

// What "Show solution" says, and what it does to the page.
struct TaskSolution
{
    QString text;
    std::vector<Rows> weights;
    std::optional<int> variant; // from 1
    std::optional<int> neurons;
    std::optional<double> rate;
    std::optional<double> l2;
    std::int64_t epochs = 0;

    bool operator==(const TaskSolution &) const = default;
};

inline constexpr double kUsualTolerance = 0.005;

// The families of tasks, which decide how a student answers.

// The student changes or trains the network, and the task watches it.
struct NetworkTask
{
    std::optional<int> maxNeurons;
    std::optional<std::int64_t> maxEpochs;
    bool forgivesEpochs = false; // marking notes a run past maxEpochs, but gives it the points

    static void listKeys(auto &io)
    {
        io("max_neurons", &NetworkTask::maxNeurons, kNotNegative);
        io("max_epochs", &NetworkTask::maxEpochs, {0, bounds::kEpochs});
        io("forgive_epochs", &NetworkTask::forgivesEpochs);
    }
    bool operator==(const NetworkTask &) const = default;
};

// The network is judged by how well it does on the rows.
struct ScoredTask : NetworkTask
{
    std::optional<double> loss;
    bool onTest = false;

    static void listKeys(auto &io)
    {
        io("loss", &ScoredTask::loss, kNotNegative);
        io("on_test", &ScoredTask::onTest);
        NetworkTask::listKeys(io);
    }
    bool operator==(const ScoredTask &) const = default;
};

// The student ticks options.
struct OptionsTask
{
    std::vector<TaskOption> options;

    static void listKeys(auto &io) { io("option", &OptionsTask::options); }
    bool operator==(const OptionsTask &) const = default;
};

// The student enters numbers.
struct NumbersTask
{
    std::optional<double> tolerance; // without one, any honest rounding is right

    static void listKeys(auto &io) { io("tolerance", &NumbersTask::tolerance, kNotNegative); }
    bool operator==(const NumbersTask &) const = default;
};

// The author lists the numbers to enter.
struct ListedBlanksTask : NumbersTask
{
    std::vector<TaskBlank> blanks;

    static void listKeys(auto &io)
    {
        NumbersTask::listKeys(io);
        io("blank", &ListedBlanksTask::blanks);
    }
    bool operator==(const ListedBlanksTask &) const = default;
};

// The student draws on a figure.
struct FigureTask
{
    std::optional<double> tolerance; // as a share of the plot's size

    static void listKeys(auto &io) { io("tolerance", &FigureTask::tolerance, kNotNegative); }
    bool operator==(const FigureTask &) const = default;
};

// The figure is the input plane, or else the hidden one.
struct PlaneTask : FigureTask
{
    bool isInHiddenPlane = false;

    static void listKeys(auto &io)
    {
        FigureTask::listKeys(io);
        io("hidden_plane", &PlaneTask::isInHiddenPlane);
    }
    bool operator==(const PlaneTask &) const = default;
};

// It is about the line of one of the neurons that the plane's two values feed.
struct LineTask : PlaneTask
{
    int neuron = 1;

    static void listKeys(auto &io)
    {
        PlaneTask::listKeys(io);
        io("neuron", &LineTask::neuron, {1, bounds::kNeurons});
    }
    bool operator==(const LineTask &) const = default;
};

// The kinds.

struct ClassifyAllTask : ScoredTask
{
    std::optional<int> atLeast;
    std::optional<double> within;

    static EnumRow row() { return {"classify-all", Tr::tr("Get the rows right")}; }
    static void listKeys(auto &io)
    {
        io("at_least", &ClassifyAllTask::atLeast, {1, bounds::kRows});
        io("within", &ClassifyAllTask::within, kNotNegative);
        ScoredTask::listKeys(io);
    }
    bool operator==(const ClassifyAllTask &) const = default;
};

struct ReachLossTask : ScoredTask
{
    bool needsOwnCurve = false; // the page's own targets must have been drawn over

    static EnumRow row() { return {"reach-loss", Tr::tr("Reach a loss")}; }
    static void listKeys(auto &io)
    {
        ScoredTask::listKeys(io);
        io("own_curve", &ReachLossTask::needsOwnCurve);
    }
    bool operator==(const ReachLossTask &) const = default;
};

struct SetWeightsTask : NetworkTask
{
    double tolerance = kUsualTolerance;

    static EnumRow row() { return {"set-weights", Tr::tr("Set given weights")}; }
    static void listKeys(auto &io)
    {
        io("tolerance", &SetWeightsTask::tolerance, kNotNegative);
        NetworkTask::listKeys(io);
    }
    bool operator==(const SetWeightsTask &) const = default;
};

struct ChoiceTask : OptionsTask
{
    static EnumRow row() { return {"choice", Tr::tr("Choose one")}; }
};

struct MultipleChoiceTask : OptionsTask
{
    static EnumRow row() { return {"multiple-choice", Tr::tr("Choose several")}; }
};

struct NumberTask : ListedBlanksTask
{
    static EnumRow row() { return {"number", Tr::tr("Enter a number")}; }
};

struct FillTableTask : ListedBlanksTask
{
    static EnumRow row() { return {"fill-table", Tr::tr("Fill in several numbers")}; }
};

struct PredictStepTask : NumbersTask
{
    int steps = 1; // how far ahead

    static EnumRow row() { return {"predict-step", Tr::tr("Predict the next step")}; }
    static void listKeys(auto &io)
    {
        NumbersTask::listKeys(io);
        io("steps", &PredictStepTask::steps, {1, 1000});
    }
    bool operator==(const PredictStepTask &) const = default;
};

// Its steps are judged by their own rules for rounding, so it has no key for the tolerance.
struct CalculationTask : NumbersTask
{
    int updates = 1; // with fixed weights, rows
    // The steps that are shown worked: their names, or beginnings of names such as "output.1".
    std::vector<QString> worked;

    static EnumRow row() { return {"calculation", Tr::tr("Calculate step by step")}; }
    static void listKeys(auto &io)
    {
        io("updates", &CalculationTask::updates, {1, 100});
        io("worked", &CalculationTask::worked);
    }
    bool operator==(const CalculationTask &) const = default;
};

// One of its three keys says where the point belongs.
struct PlacePointTask : PlaneTask
{
    std::vector<double> at;
    std::optional<int> dataRow; // from 1
    std::vector<int>
        sides; // of each neuron's line: 1 for the high one, −1 for the low, 0 for on it

    static EnumRow row() { return {"place-point", Tr::tr("Place a point")}; }
    static void listKeys(auto &io)
    {
        PlaneTask::listKeys(io);
        io("at", &PlacePointTask::at, {-1e12, 1e12});
        io("row", &PlacePointTask::dataRow, {1, bounds::kRows});
        io("sides", &PlacePointTask::sides, {-1, 1});
    }
    bool operator==(const PlacePointTask &) const = default;
};

struct ShadeSideTask : LineTask
{
    static EnumRow row() { return {"shade-side", Tr::tr("Shade a side")}; }
};

struct DrawLineTask : LineTask
{
    static EnumRow row() { return {"draw-line", Tr::tr("Draw a line")}; }
};

struct SketchCurveTask : FigureTask
{
    static EnumRow row() { return {"sketch-curve", Tr::tr("Sketch the learning curve")}; }
};

struct WrittenTask
{
    static EnumRow row() { return {"written", Tr::tr("Write an answer")}; }
    static void listKeys(auto &) {}
    bool operator==(const WrittenTask &) const = default;
};

using TaskKind =
    std::variant<ClassifyAllTask, ReachLossTask, SetWeightsTask, ChoiceTask, MultipleChoiceTask,
                 NumberTask, FillTableTask, PredictStepTask, CalculationTask, PlacePointTask,
                 ShadeSideTask, DrawLineTask, SketchCurveTask, WrittenTask>;

inline EnumRow rowOf(const TaskKind &kind)
{
    return std::visit([](const auto &held) { return held.row(); }, kind);
}

// One of each kind, with its defaults.
template <>
inline std::vector<TaskKind> allOf()
{
    return []<typename... Kinds>(const std::variant<Kinds...> &) {
        return std::vector<TaskKind>{Kinds()...};
    }(TaskKind());
}

struct Task
{
    TaskKind kind;
    QString prompt;
    QString success;
    std::vector<QString> hints;
    std::optional<TaskSolution> solution;
    double points = 1;
    QString id;    // empty for the letter of its place on the page
    QString after; // the text that appears once it is answered or passed over
    std::vector<Part> hideUntilAnswered;
    bool partial = true;           // each right blank or step earns its share of the points
    bool arithmetic = true;        // a blank takes a calculation as well as a number
    bool recorded = false;         // the key has been removed, so an answer is kept but not judged
    bool fresh = false;            // offers the same question with other numbers
    bool personal = false;         // draws its numbers from the student's name
    bool screened = true;          // a poor draw of those numbers is passed over
    std::optional<bool> isPrinted; // on a worksheet; by default, if it can be done on paper

    // Null unless the task is of this kind or family.
    template <typename Kind>
    const Kind *as() const
    {
        return partOf<const Kind>(kind);
    }
    template <typename Kind>
    Kind *as()
    {
        return partOf<Kind>(kind);
    }

    // Each is empty for a kind that has none.
    std::span<TaskOption> options() { return listOf(&OptionsTask::options); }
    std::span<TaskBlank> blanks() { return listOf(&ListedBlanksTask::blanks); }
    std::span<const TaskOption> options() const { return const_cast<Task *>(this)->options(); }
    std::span<const TaskBlank> blanks() const { return const_cast<Task *>(this)->blanks(); }

    bool hasOptions() const { return as<OptionsTask>(); }
    bool hasBlanks() const { return as<NumbersTask>(); }
    bool needsAnswer() const { return !as<NetworkTask>(); }
    // Only the teacher can say whether the answer is right.
    bool isJudgedLater() const { return recorded || as<WrittenTask>(); }
    // An answer that the author typed stays the same, whatever numbers the page shows.
    bool hasTypedAnswer() const
    {
        return (as<PlacePointTask>() && !as<PlacePointTask>()->at.empty())
               || std::ranges::any_of(
                   blanks(), [](const TaskBlank &blank) { return blank.answer.has_value(); });
    }
    bool drawsNumbers() const { return fresh || personal; }
    bool operator==(const Task &) const = default;

private:
    template <typename Family, typename Item>
    std::span<Item> listOf(std::vector<Item> Family::*list)
    {
        return as<Family>() ? std::span(as<Family>()->*list) : std::span<Item>();
    }
};

} // namespace plab
