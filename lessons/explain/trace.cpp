#include "lessons/explain/trace.h"

#include "core/learning/decimal.h"
#include "lessons/explain/byhand/steplist.h"

namespace plab {

namespace {

TraceLine lineAt(const State &state, std::span<const int> order)
{
    const Setup &setup = state.setup;
    const Samples &all = setup.data->training();
    const std::span<const int> batch = batchAt(setup, order, state.position.row);
    TraceLine line{.from = state.position,
                   .firstRow = batch.front(),
                   .lastRow = batch.back(),
                   .rows = int(batch.size())};
    if (!setup.training.goesRowByRow()) {
        line.loss = lossOf(setup.training.objective(), setup.network,
                           {all.inputs.selectRows(batch), all.targets.selectRows(batch)});
        return line;
    }
    line.turn = turnOf(setup, state.position.epoch, line.firstRow);
    const std::vector<LayerValues> &values = line.turn->values;
    line.inputs = values.size() > 1 ? values[values.size() - 2].outputs.row(0)
                                    : all.inputs.row(line.firstRow);
    line.targets = all.targets.row(line.firstRow);
    return line;
}

} // namespace

std::vector<double> TraceLine::errors() const
{
    std::vector<double> differences = turn->values.back().outputs.row(0);
    std::ranges::transform(targets, differences, differences.begin(), std::minus());
    return differences;
}

double TraceLine::change(WeightId id) const
{
    return decimalSum(after[id], -turn->guesser[id]) + 0.0;
}

void forEachUpdate(Run run, Position from, Position to,
                   const std::function<void(const TraceLine &)> &visit,
                   const CancelCheck &checkCancelled)
{
    const Setup present = run.setup();
    const std::vector<Run::Segment> segments = run.record().segments;
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const State &start = *segments[index].start;
        const Position end =
            index + 1 < segments.size() ? std::min(to, segments[index + 1].start->position) : to;
        if (std::max(from, start.position) >= end
            || !start.setup.network.hasShapeOf(present.network)
            || start.setup.training.rule != present.training.rule)
            continue;

        // A trainer of its own is far quicker than a seek for each update.
        seekCancellably(run, std::max(from, start.position), checkCancelled);
        State state = run.state();
        Trainer trainer(state, checkCancelled);
        std::vector<int> order;
        while (state.position < end) {
            if (checkCancelled)
                checkCancelled();
            if (order.empty() || state.position.row == 0)
                order = rowOrder(state.setup, state.position.epoch);
            // An edit may have taken away the rows that were left.
            const bool hasRows = state.position.row < std::ssize(order);
            TraceLine line = hasRows ? lineAt(state, order) : TraceLine();
            if (!trainer.step())
                return;
            line.to = state.position;
            line.after = state.setup.network;
            if (hasRows)
                visit(line);
        }
    }
}

std::vector<WeightId> tracedWeights(const Setup &setup)
{
    std::vector<WeightId> ids = setup.network.weightIds();
    if (setup.training.goesRowByRow())
        std::erase_if(ids, [last = setup.network.depth() - 1](WeightId id) {
            return id.neuron.layer < last;
        });
    return ids;
}

std::optional<std::pair<int, int>> firstRepeat(const Run &run, std::span<const TraceLine> lines)
{
    const Position lastEdit = run.record().segments.back().start->position;
    if (run.setup().training.rule != Rule::Perceptron || run.setup().training.shuffle)
        return std::nullopt;
    for (int later = 0; later < std::ssize(lines); ++later) {
        bool hasChanged = false;
        for (int earlier = later - 1; earlier >= 0 && lines[earlier].from >= lastEdit; --earlier) {
            const bool isSame = lines[earlier].after == lines[later].after;
            if (isSame && hasChanged && lines[earlier].from.row == lines[later].from.row)
                return std::pair(earlier, later);
            hasChanged = hasChanged || !isSame;
        }
    }
    return std::nullopt;
}

} // namespace plab
