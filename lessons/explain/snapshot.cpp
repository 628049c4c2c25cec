#include "lessons/explain/snapshot.h"

#include "core/learning/perceptron.h"
#include "lessons/content/pacing.h"

#include <array>

namespace plab {

RowTurn turnOf(const Setup &setup, std::int64_t epoch, int row)
{
    const Samples &samples = setup.data->training();
    RowTurn turn{.epoch = epoch,
                 .row = row,
                 .guesser = setup.network,
                 .values = forward(setup.network, samples.inputs.selectRows(std::array{row})),
                 .factors = updateFactors(setup, row)};
    turn.isWrong = setup.training.rule == Rule::Perceptron
                   && turn.values.back().outputs.row(0) != samples.targets.row(row);
    return turn;
}

Snapshot::Snapshot(Run run, const View &view, Pace pace, ResultsPtr results)
    : m_run(std::move(run)), m_view(view), m_pace(pace),
      m_results(results ? std::move(results) : resultsOf(m_run, pace))
{
    // An edit or a file can leave the view pointing at what is no longer there.
    m_view.beat = std::clamp(view.beat, 0, beatsPerStep(setup(), pace) - 1);
    m_view.row = std::clamp(view.row, -1, data().rows() - 1);
    if (view.weight && !network().contains(*view.weight))
        m_view.weight.reset();
    if (m_view.row >= 0 || pace == Pace::Neuron || data().rows() == 1)
        m_activeRow = std::max(0, m_view.row);
    if (network().isEmpty())
        return;

    if (pace == Pace::Neuron)
        m_walk = walkOf(setup());

    const bool goesRowByRow = setup().training.goesRowByRow();
    if (goesRowByRow && m_view.beat > 0 && m_run.position().row < data().rows())
        addRowTurn(m_run.position(), network(), false);
    else if (goesRowByRow && !trail().empty() && m_run.previous().row < data().rows())
        addRowTurn(m_run.previous(), trail().back(), true);
}

Snapshot waitForSnapshot(const Waiter &wait, const Run &run, const View &view, Pace pace)
{
    const auto job = [&](const CancelCheck &checkCancelled) {
        return resultsOf(run, pace, checkCancelled);
    };
    return {run, view, pace, runAndWait(wait, job)};
}

void Snapshot::addRowTurn(Position position, const Network &guesser, bool isDone)
{
    const std::vector<int> order = rowOrder(setup(), position.epoch);
    const auto turnAt = [&](int place, const Network &weights) {
        return turnOf({setup().data, weights, setup().training}, position.epoch, order[place]);
    };
    m_rowTurn = turnAt(position.row, guesser);
    m_rowTurn->isDone = isDone;
    m_activeRow = m_rowTurn->row;

    // The trail ends with the weights of the turn before, or else with this turn's own.
    const int earlier = std::min(position.row, int(trail().size()) - int(isDone));
    for (int back = earlier; back > 0 && data().rows() <= kFewRows; --back)
        m_earlierTurns.push_back(
            turnAt(position.row - back, trail()[trail().size() - int(isDone) - back]));
}

const RowTurn *Snapshot::turnInEpoch(int row) const
{
    if (m_rowTurn && m_rowTurn->row == row)
        return &*m_rowTurn;
    const auto found = std::ranges::find(m_earlierTurns, row, &RowTurn::row);
    return found == m_earlierTurns.end() ? nullptr : &*found;
}

std::vector<LayerValues> Snapshot::valuesAt(int row, const Network &network) const
{
    return forward(network, data().training().inputs.selectRows(std::array{row}));
}

std::vector<double> Snapshot::inputsTo(int layer, int row,
                                       const std::vector<LayerValues> &values) const
{
    return layer == 0 ? data().training().inputs.row(row) : values[layer - 1].outputs.row(0);
}

const Network *Snapshot::before() const
{
    return m_view.beat == 0 && !trail().empty() ? &trail().back() : nullptr;
}

std::span<const NeuronId> Snapshot::walked() const
{
    return std::span(m_walk).first(m_walk.empty() ? 0 : m_view.beat);
}

std::optional<NeuronId> Snapshot::walkingNeuron() const
{
    return walked().empty() ? std::nullopt : std::optional(walked().back());
}

bool Snapshot::isWalkingBack() const
{
    return !walked().empty() && std::ranges::count(walked(), walked().back()) == 2;
}

bool Snapshot::hasComputed(NeuronId neuron) const
{
    return m_pace != Pace::Neuron || std::ranges::contains(walked(), neuron);
}

bool Snapshot::hasDelta(NeuronId neuron) const
{
    return m_pace != Pace::Neuron || std::ranges::count(walked(), neuron) == 2;
}

bool Snapshot::hasReached(int row) const
{
    if (m_pace == Pace::Neuron && row == m_activeRow)
        return hasComputed({network().depth() - 1, network().outputLayer().neurons - 1});
    return setup().learns() || m_pace == Pace::Update || row <= m_view.row;
}

} // namespace plab
