#include "lessons/explain/snapshot.h"

#include "core/learning/perceptron.h"
#include "lessons/content/pacing.h"

#include <array>

namespace plab {

namespace {

std::vector<LayerValues> rowValues(const Network &network, const Dataset &data, int row)
{
    return forward(network, data.training().inputs.selectRows(std::array{row}));
}

} // namespace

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
    const int row = rowOrder(setup(), position.epoch)[position.row];
    RowTurn turn{.epoch = position.epoch,
                 .row = row,
                 .guesser = guesser,
                 .values = rowValues(guesser, data(), row),
                 .factors = updateFactors({setup().data, guesser, setup().training}, row),
                 .isDone = isDone};
    turn.isWrong = setup().training.rule == Rule::Perceptron
                   && turn.values.back().outputs.row(0) != data().training().targets.row(row);
    m_rowTurn = std::move(turn);
    m_activeRow = row;
}

std::vector<LayerValues> Snapshot::valuesAt(int row) const
{
    return rowValues(network(), data(), row);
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
    return m_pace != Pace::Neuron || std::ranges::count(walked(), neuron) > 0;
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
