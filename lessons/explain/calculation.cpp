#include "lessons/explain/calculation.h"

namespace plab {

namespace {

constexpr int kMostLines = 24;
constexpr int kMostWeights = 4;

class MomentLines
{
public:
    MomentLines(const Readout &readout, const Network &network)
        : m_snapshot(readout.snapshot), m_network(network),
          m_arithmetic(readout, network, m_snapshot.activeRow().value_or(0))
    {}

    void addForward()
    {
        std::vector<HandStep> steps = forwardSteps(m_network);
        std::erase_if(steps, [this](const HandStep &step) {
            return !m_snapshot.hasComputed(step.id.neuron);
        });
        for (const HandStep &step :
             std::span(steps).last(std::min<std::size_t>(steps.size(), kMostLines))) {
            add(step);
            const NeuronId id = step.id.neuron;
            if (step.kind == StepKind::Output && id.layer == m_network.depth() - 1
                && m_snapshot.data().source().standardiseTargets)
                m_steps.push_back(
                    {m_arithmetic.inOwnUnits(id.index), id, id == m_snapshot.walkingNeuron()});
        }
    }

    void addLoss() { m_steps.push_back({m_arithmetic.loss(), {-1, 0}}); }

    void addNewWeights(int most, bool areCurrent)
    {
        for (const HandStep &step : updateSteps(m_snapshot.setup(), 0, most)) {
            if (step.kind == StepKind::NewWeight)
                m_steps.push_back({m_arithmetic.line(step), step.id.neuron, areCurrent});
        }
    }

    // The deltas that this neuron's own is made from, and then its own.
    void addDeltasDownTo(NeuronId neuron)
    {
        for (const HandStep &step : backwardSteps(m_network)) {
            const NeuronId id = step.id.neuron;
            if (id == neuron || (id.layer > neuron.layer && id.index < kMostWeights))
                add(step);
        }
    }

    void addSlopes(NeuronId neuron)
    {
        const std::vector<WeightId> ids = m_network.weightIds(neuron);
        for (const WeightId id :
             std::span(ids).first(std::min<std::size_t>(ids.size(), kMostWeights)))
            add({StepKind::Slope, 0, id});
    }

    void addWeight(WeightId weight, const CancelCheck &checkCancelled)
    {
        m_steps.push_back({m_arithmetic.line({StepKind::Slope, 0, weight}), weight.neuron, true});
        if (m_snapshot.setup().training.rule != Rule::Backprop)
            return;
        m_steps.push_back({m_arithmetic.nudge(weight), weight.neuron});
        for (const WrittenLine &line : m_arithmetic.update(weight, checkCancelled))
            m_steps.push_back({line, weight.neuron});
    }

    std::vector<CalculationStep> take() { return std::move(m_steps); }

private:
    void add(const HandStep &step)
    {
        m_steps.push_back({m_arithmetic.line(step), step.id.neuron,
                           step.id.neuron == m_snapshot.walkingNeuron()});
    }

    const Snapshot &m_snapshot;
    const Network &m_network;
    RowArithmetic m_arithmetic;
    std::vector<CalculationStep> m_steps;
};

} // namespace

std::vector<CalculationStep> calculationSteps(const Readout &readout, const WeightsOptions &options,
                                              const CancelCheck &checkCancelled)
{
    const Snapshot &snapshot = readout.snapshot;
    const std::optional<RowTurn> &turn = snapshot.rowTurn();
    const Training &training = snapshot.setup().training;
    if (snapshot.pace() == Pace::Neuron && snapshot.before() && training.rule == Rule::Backprop
        && training.isPlainDescent() && training.rate > 0) {
        MomentLines update(readout, *snapshot.before());
        update.addNewWeights(kMostLines / 2, false);
        return update.take();
    }
    MomentLines steps(readout, turn ? turn->guesser : snapshot.network());
    const bool hasSlopes =
        std::ranges::none_of(snapshot.network().layers(), isHardLimiter, &Layer::activation);
    std::optional<WeightId> weight = snapshot.view().weight;
    if (!weight && !options.weights.empty() && snapshot.network().contains(options.weights.front()))
        weight = options.weights.front();
    const bool followsWeight =
        snapshot.setup().training.rule == Rule::Backprop || !options.weights.empty();

    if (const std::optional<NeuronId> walking = snapshot.walkingNeuron();
        walking && snapshot.isWalkingBack()) {
        steps.addLoss();
        steps.addDeltasDownTo(*walking);
        steps.addSlopes(*walking);
    } else if (weight && hasSlopes && followsWeight && snapshot.pace() != Pace::Neuron) {
        steps.addLoss();
        steps.addDeltasDownTo(weight->neuron);
        steps.addWeight(*weight, checkCancelled);
    } else {
        steps.addForward();
        if (turn && turn->isDone && turn->changesWeights())
            steps.addNewWeights(kMostWeights, true);
    }
    return steps.take();
}

double costOfCalculation(const Snapshot &snapshot, const WeightsOptions &options)
{
    // The batch goes forward and back twice: for the slope, and for the step itself.
    const Setup &setup = snapshot.setup();
    const bool showsUpdate = setup.training.rule == Rule::Backprop
                             && (snapshot.view().weight || !options.weights.empty());
    return showsUpdate
               ? 6 * costOfPass(setup.network, std::max(setup.rowsPerStep(), Matrix::kSlack))
               : 0;
}

} // namespace plab
