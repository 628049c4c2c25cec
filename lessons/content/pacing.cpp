#include "lessons/content/pacing.h"

namespace plab {

std::vector<NeuronId> walkOf(const Setup &setup)
{
    std::vector<NeuronId> walk = setup.network.neurons();
    if (setup.training.rule == Rule::Backprop) {
        std::vector<NeuronId> back = walk;
        std::ranges::stable_sort(back, std::greater(), &NeuronId::layer);
        walk.append_range(back);
    }
    return walk;
}

int beatsPerStep(const Setup &setup, Pace pace)
{
    if (pace == Pace::Neuron)
        return 1 + int(walkOf(setup).size());
    return pace == Pace::Guess && setup.training.rule == Rule::Perceptron ? 2 : 1;
}

Move moveTo(Position target, View view)
{
    view.beat = 0;
    return {target, view};
}

std::optional<Move> stepForward(const Run &run, const View &view, Pace pace)
{
    Move move{run.position(), view};
    if (++move.view.beat < beatsPerStep(run.setup(), pace))
        return move;
    if (run.setup().learns())
        return run.hasDiverged() ? std::nullopt : std::optional(moveTo(run.ahead(1), view));
    move.view.beat = 0;
    move.view.row = std::max(view.row, pace == Pace::Neuron ? 0 : -1) + 1;
    return move.view.row < run.setup().data->rows() ? std::optional(move) : std::nullopt;
}

std::optional<Move> stepBack(const Run &run, const View &view, Pace pace)
{
    Move move{run.position(), view};
    if (--move.view.beat >= 0)
        return move;
    move.view.beat = beatsPerStep(run.setup(), pace) - 1;
    if (run.setup().learns()) {
        move.target = run.previous();
        return move.target < run.position() ? std::optional(move) : std::nullopt;
    }
    return --move.view.row >= (pace == Pace::Neuron ? 0 : -1) ? std::optional(move) : std::nullopt;
}

std::optional<Move> epochForward(const Run &run, const View &view)
{
    if (!run.setup().learns() || run.hasDiverged())
        return std::nullopt;
    return moveTo({run.position().epoch + 1}, view);
}

std::optional<Move> epochBack(const Run &run, const View &view)
{
    if (run.position() == Position{})
        return std::nullopt;
    return moveTo({run.previous().epoch}, view);
}

std::int64_t stepsTo(Position position, const Setup &setup)
{
    return position.epoch * setup.stepsPerEpoch() + position.row / setup.rowsPerStep();
}

Position positionAfter(std::int64_t steps, const Setup &setup)
{
    return {steps / setup.stepsPerEpoch(),
            int(steps % setup.stepsPerEpoch()) * setup.rowsPerStep()};
}

Position inStepWith(Position position, const Setup &leader, const Setup &follower)
{
    const auto rows = int(std::int64_t(position.row) * follower.data->rows() / leader.data->rows());
    return {position.epoch, rows - rows % follower.rowsPerStep()};
}

} // namespace plab
