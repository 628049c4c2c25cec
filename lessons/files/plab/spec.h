#pragma once

// The keys of a .plab file. A "spec" is a plain struct that mirrors one TOML table, and its
// describe() lists that table's keys once, for both the reader and the writer.

#include "lessons/base/bounds.h"
#include "lessons/content/work.h"
#include "lessons/files/marks/markingrecord.h"
#include "lessons/tasks/practice/record.h"

namespace plab::spec {

inline constexpr int kFormat = 2;

inline constexpr Limits kEpochs{0, bounds::kEpochs};

// Of the base, a file holds the features, the names and what is standardised.
struct Data : Dataset::Source
{
    Rows inputs;
    Rows targets;
    Rows testInputs;
    Rows testTargets;
    std::optional<Preset> preset;
    std::optional<int> points;
    std::optional<double> noise;
    std::optional<double> testPercent;
    std::optional<int> classes;
    std::optional<std::int64_t> seed;
};

struct Layer
{
    Activation activation = Activation::Sigmoid;
    AtZero atZero = AtZero::High;
    Frozen frozen = Frozen::None;
    bool hasBias = true;
    std::optional<int> neurons;
    Rows weights;
};

// What is left out is taken over from the page, or from the state before.
struct Setup
{
    std::optional<Data> data;
    std::vector<Layer> layers;
    std::optional<Training> training;
};

struct Variant : Setup
{
    QString title;
};

struct State : Setup, OptimizerState
{
    std::vector<std::int64_t> position;
    std::vector<std::int64_t> mistakes;
    std::optional<Verdict::Kind> verdict;
    std::vector<std::int64_t> verdictAt;
    std::int64_t repeats = 0;
};

struct Run
{
    int variant = 1;
    std::vector<std::int64_t> furthest;
    Rows curve;
    std::vector<std::vector<std::int64_t>> visited;
    std::vector<State> states; // the start, each edit, and last the present
};

struct Runs
{
    int variant = 1;
    int draws = 0;
    std::vector<Run> runs;
};

// What is judged: an answer, and the runs.
struct Attempt : plab::Answer, Runs
{
};

struct Answer : plab::Answer
{
    std::optional<Attempt> solvingAttempt;
};

// Its own answer is that to the page's first task.
struct Work : View, Answer, Runs
{
    std::vector<Answer> laterAnswers;
};

struct Page : plab::Page, Setup
{
    std::vector<Variant> variantSpecs;
    Rows changedWeights; // each a weight's address and its value
    std::optional<Work> work;
};

struct Lesson
{
    int format = kFormat;
    QString title;
    QString student;
    bool assignment = false;
    int openPage = 1;
    std::optional<Notation> notation;
    std::vector<Page> pages;
};

// The work on one page of a built-in lesson.
struct Progress
{
    int format = kFormat;
    std::optional<Work> work;
};

struct Practice : PracticeRecord
{
    int format = kFormat;
};

struct Marking : MarkingRecord
{
    int format = kFormat;
};

template <typename T>
struct Of
{
};

void describe(auto &io, Of<Data>)
{
    io("preset", &Data::preset);
    io("points", &Data::points, {1, bounds::kRows});
    io("noise", &Data::noise, {0, 100});
    io("test", &Data::testPercent, {0, 99});
    io("classes", &Data::classes, {2, 10});
    io("seed", &Data::seed);
    io("features", &Data::features);
    io("standardise", &Data::standardise);
    io("standardise_targets", &Data::standardiseTargets);
    io("input_names", &Data::inputNames);
    io("target_name", &Data::targetName);
    io("class_names", &Data::classNames);
    io("inputs", &Data::inputs);
    io("targets", &Data::targets);
    io("validation", &Data::isValidation);
    io("test_inputs", &Data::testInputs);
    io("test_targets", &Data::testTargets);
}

void describe(auto &io, Of<Layer>)
{
    io.required("activation", &Layer::activation);
    io("at_zero", &Layer::atZero);
    io("frozen", &Layer::frozen);
    io("bias", &Layer::hasBias);
    io("neurons", &Layer::neurons, {1, bounds::kNeurons});
    io("weights", &Layer::weights);
}

void describe(auto &io, Of<Training>)
{
    io.required("rule", &Training::rule);
    io("rate", &Training::rate, kNotNegative);
    io("update", &Training::update);
    io("margin", &Training::margin, kNotNegative);
    io("loss", &Training::loss);
    io("half", &Training::half);
    io("reduce", &Training::reduce);
    io("batch", &Training::batch, {1});
    io("shuffle", &Training::shuffle);
    io("optimizer", &Training::optimizer);
    io("momentum", &Training::momentum, {0, 1});
    io("l1", &Training::l1, kNotNegative);
    io("l1_prunes", &Training::l1Prunes);
    io("l2", &Training::l2, kNotNegative);
    io("seed", &Training::seed);
}

void describe(auto &io, Of<Setup>)
{
    io("data", &Setup::data);
    io("layer", &Setup::layers);
    io("training", &Setup::training);
}

void describe(auto &io, Of<Variant>)
{
    io("title", &Variant::title);
    describe(io, Of<Setup>());
}

void describe(auto &io, Of<State>)
{
    io("position", &State::position, kEpochs);
    io("mistakes", &State::mistakes, {0, 1e18});
    io("velocity", &State::velocity);
    io("squares", &State::squares, kNotNegative);
    io("updates", &State::updates, {0, 1e18});
    io("pruned", &State::pruned, kNotNegative);
    io("verdict", &State::verdict);
    io("verdict_at", &State::verdictAt, kEpochs);
    io("repeats", &State::repeats, kEpochs);
    describe(io, Of<Setup>());
}

void describe(auto &io, Of<Run>)
{
    io("variant", &Run::variant, {1, bounds::kVariants});
    io("furthest", &Run::furthest, kEpochs);
    io("curve", &Run::curve, kNotNegative);
    io("visited", &Run::visited, kNotNegative);
    io("state", &Run::states);
}

void describe(auto &io, Of<Runs>)
{
    io("variant", &Runs::variant, {1, bounds::kVariants});
    io("draws", &Runs::draws, {0, 1e9});
    io("run", &Runs::runs);
}

void describe(auto &io, Of<plab::Answer>)
{
    io("choices", &Answer::choices, {0, 1000});
    io("entries", &Answer::entries);
    io("marks", &Answer::marks, {-1e12, 1e12});
    io("answered_on", &Answer::answeredOn, {1, bounds::kVariants});
    io("submitted", &Answer::submitted);
}

void describe(auto &io, Of<Attempt>)
{
    describe(io, Of<Runs>());
    describe(io, Of<plab::Answer>());
}

void describe(auto &io, Of<Answer>)
{
    describe(io, Of<plab::Answer>());
    io("hints", &Answer::hints, {0, 1000});
    io("rungs", &Answer::rungs, {0, 3});
    io("solution_shown", &Answer::solutionShown);
    io("solved", &Answer::solved);
    io("passed", &Answer::passed);
    io("solved_by", &Answer::solvingAttempt);
}

void describe(auto &io, Of<Work>)
{
    describe(io, Of<Runs>());
    describe(io, Of<Answer>());
    io("beat", &Work::beat, {0, 1e6});
    io("row", &Work::row, {0, bounds::kRows});
    io("weight", &Work::weight);
    io("steepness", &Work::steepness, {1, 100});
    io("morph", &Work::morph, {0, 1});
    io("nudge", &Work::nudge, {-1, 1});
    io("turn", &Work::turn, {-360, 360});
    io("tilt", &Work::tilt, {0, 90});
    io("panels", &Work::panels);
    io("axes", &Work::axes, {1, bounds::kInputs});
    io("new_row", &Work::newRow);
    io("show_test", &Work::showTest);
    io("show_lines", &Work::showLines);
    io("discretise", &Work::discretise);
    io("show_witness", &Work::showWitness);
    io("tool", &Work::tool);
    io("label", &Work::label, {0, bounds::kNeurons});
    io("penalty_is_l1", &Work::penaltyIsL1);
    io("stop_epoch", &Work::stopEpoch, kEpochs);
    io("stop_loss", &Work::stopLoss, kNotNegative);
    io("stop_when_right", &Work::stopWhenRight);
    io("pinned_curve", &Work::pinnedCurve, kNotNegative);
    io("pinned_label", &Work::pinnedLabel);
    io("threshold", &Work::threshold);
    io("error", &Work::error);
    io("updates", &Work::updates, {0, 100});

    io("next", &Work::laterAnswers);
}

void describe(auto &io, Of<PanelOptions>)
{
    io("title", &PanelOptions::title);
    io("range", &PanelOptions::range, {-1e12, 1e12});
    io.merged(&PanelOptions::own);
}

void describe(auto &io, Of<TaskOption>)
{
    io.required("text", &TaskOption::text);
    io("correct", &TaskOption::correct);
    io("why", &TaskOption::why);
}

void describe(auto &io, Of<TaskBlank>)
{
    io("label", &TaskBlank::label);
    io("quantity", &TaskBlank::quantity);
    io("answer", &TaskBlank::answer);
    io("why", &TaskBlank::why);
}

void describe(auto &io, Of<TaskSolution>)
{
    io("text", &TaskSolution::text);
    io("weights", &TaskSolution::weights);
    io("variant", &TaskSolution::variant, {1, bounds::kVariants});
    io("neurons", &TaskSolution::neurons, {1, bounds::kNeurons});
    io("rate", &TaskSolution::rate, kNotNegative);
    io("l2", &TaskSolution::l2, kNotNegative);
    io("epochs", &TaskSolution::epochs, {0, 100'000});
}

void describe(auto &io, Of<Task>)
{
    io.required("kind", &Task::kind);
    io("id", &Task::id);
    io("prompt", &Task::prompt);
    io("success", &Task::success);
    io("hints", &Task::hints);
    io("after", &Task::after);
    io("hide_until_answered", &Task::hideUntilAnswered);

    io("fresh", &Task::fresh);
    io("personal", &Task::personal);
    io("screened", &Task::screened);
    io("partial", &Task::partial);
    io("arithmetic", &Task::arithmetic);
    io("points", &Task::points, {0, 100'000});
    io("print", &Task::isPrinted);
    io("recorded", &Task::recorded);
    io.merged(&Task::kind);
    io("solution", &Task::solution);
}

void describe(auto &io, Of<ProblemKind>)
{
    io.required("topic", &ProblemKind::topic);
    io("form", &ProblemKind::form, {1, 100});
}

void describe(auto &io, Of<Notation>)
{
    io("input", &Notation::input);
    io("offset", &Notation::offset);
    io("numbered_rows", &Notation::numberedRows);
    io("threshold", &Notation::threshold);
    io("error", &Notation::error);
}

void describe(auto &io, Of<Picture>)
{
    io.required("id", &Picture::id);
    io.required("data", &Picture::data);
}

void describe(auto &io, Of<Page>)
{
    io("id", &Page::id);
    io("title", &Page::title);
    io("text", &Page::text);
    io("panels", &Page::panels);
    io("beside", &Page::beside, {0, 8});
    io("controls", &Page::controls);
    io("pace", &Page::pace);
    io("speed", &Page::speed, {1, 1e9});
    io("epochs", &Page::epochs, kEpochs);
    io("hide", &Page::hide);
    io("hide_until_answered", &Page::hideUntilAnswered);
    io("hide_weights", &Page::hideWeights);
    io("lock_weights", &Page::lockWeights);
    io("lock_controls", &Page::lockControls);
    io("lock_data", &Page::lockData);
    io("unlock", &Page::unlock);
    io("student_start", &Page::studentStart);
    io("clicks", &Page::clicks, {0, 1000});
    io("click_epochs", &Page::clickEpochs, {0, 10'000});
    io("sandbox", &Page::sandbox);
    io("hide_settings", &Page::hideSettings);
    io("hide_features", &Page::hideFeatures);
    describe(io, Of<Setup>());
    io("network_from", &Page::networkFrom);
    io("changed_weights", &Page::changedWeights);
    io("variant", &Page::variantSpecs);
    io("compare", &Page::compare, {2, bounds::kVariants});
    io("panel", &Page::panelOptions);
    io("problem", &Page::problem);
    io("task", &Page::tasks);
    io("picture", &Page::pictures);
    io("work", &Page::work);
}

void describe(auto &io, Of<Lesson>)
{
    io.required("format", &Lesson::format);
    io("title", &Lesson::title);
    io("student", &Lesson::student);
    io("assignment", &Lesson::assignment);
    io("notation", &Lesson::notation);
    io("open_page", &Lesson::openPage, {1, bounds::kPages});
    io.required("page", &Lesson::pages);
}

void describe(auto &io, Of<Progress>)
{
    io.required("format", &Progress::format);
    io("work", &Progress::work);
}

void describe(auto &io, Of<TopicRecord>)
{
    io.required("topic", &TopicRecord::topic);
    io("stage", &TopicRecord::stage);
    io("form", &TopicRecord::form, {1, 100});
    io("drawn", &TopicRecord::drawn, {0, 1e9});
    io("run", &TopicRecord::run, {0, 1e9});
    io("mastered", &TopicRecord::mastered);
    io("tested", &TopicRecord::tested, {0, 1});
    io("aided", &TopicRecord::isAided);
    io("miscalculated", &TopicRecord::hasMiscalculated);
    io("counted", &TopicRecord::isCounted);
}

void describe(auto &io, Of<SlipCount>)
{
    io.required("slip", &SlipCount::slip);
    io("count", &SlipCount::count, {0, 1e9});
}

void describe(auto &io, Of<Practice>)
{
    io.required("format", &Practice::format);
    io("tests", &Practice::tests, {0, 1e9});
    io("test_finished", &Practice::isTestFinished);
    io("topic", &Practice::topics);
    io("slip", &Practice::slips);
}

void describe(auto &io, Of<TeacherMark>)
{
    io("account", &TeacherMark::account);
    io("student", &TeacherMark::student);
    io.required("task", &TeacherMark::task);
    io.required("answer", &TeacherMark::answer);
    io("points", &TeacherMark::points, {0, 100'000});
    io("out_of", &TeacherMark::outOf, {0, 100'000});
    io("comment", &TeacherMark::comment);
}

void describe(auto &io, Of<Marking>)
{
    io.required("format", &Marking::format);
    io("hand_ins", &Marking::handIns);
    io("gradebook", &Marking::gradebook);
    io("column", &Marking::column);
    io("chosen", &Marking::chosen);
    io("mark", &Marking::marks);
}

// How the reader and the writer tell the kinds of value apart.

struct AnyIo
{
};

template <typename T>
concept Table = requires(AnyIo &io) { describe(io, Of<T>()); };

template <typename T>
concept Keyword = std::is_enum_v<T> || std::is_same_v<T, TaskKind>;

template <typename T>
inline constexpr bool isVector = false;
template <typename T>
inline constexpr bool isVector<std::vector<T>> = true;

template <typename T>
inline constexpr bool isOptional = false;
template <typename T>
inline constexpr bool isOptional<std::optional<T>> = true;

using Panels = std::map<Panel, PanelOptions>;

} // namespace plab::spec
