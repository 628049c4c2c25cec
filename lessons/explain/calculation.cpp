#include "lessons/explain/calculation.h"

namespace plab {

namespace {

constexpr int kMostNeurons = 12;
constexpr int kMostWeights = 4;

class StepList
{
public:
    StepList(const Readout &readout, const Network &network)
        : m_snapshot(readout.snapshot), m_network(network),
          m_arithmetic(readout, network, m_snapshot.activeRow().value_or(0))
    {}

    void addForward()
    {
        std::vector<NeuronId> neurons = m_network.neurons();
        std::erase_if(neurons, [this](NeuronId id) { return !m_snapshot.hasComputed(id); });
        for (const NeuronId id :
             std::span(neurons).last(std::min<std::size_t>(neurons.size(), kMostNeurons))) {
            add(m_arithmetic.sum(id), id);
            add(m_arithmetic.output(id), id);
            if (id.layer == m_network.depth() - 1 && m_snapshot.data().source().standardiseTargets)
                add(m_arithmetic.inOwnUnits(id.index), id);
        }
    }

    void addLoss() { m_steps.push_back({m_arithmetic.loss(), {-1, 0}}); }

    void addCorrections(double factor)
    {
        for (const WeightId id : firstWeightsOf({m_network.depth() - 1, 0})) {
            if (m_snapshot.setup().trains(id))
                m_steps.push_back({m_arithmetic.correction(id, factor), id.neuron, true});
        }
    }

    void addDescents()
    {
        for (const WeightId id : m_network.weightIds()) {
            if (m_snapshot.setup().trains(id) && m_steps.size() < kMostNeurons)
                add(m_arithmetic.descent(id), id.neuron);
        }
    }

    // The deltas that this neuron's own is made from, and then its own.
    void addDeltasDownTo(NeuronId neuron)
    {
        for (int layer = m_network.depth() - 1; layer > neuron.layer; --layer) {
            for (NeuronId id{layer, 0}; m_network.contains(id) && id.index < kMostWeights;
                 ++id.index)
                add(m_arithmetic.delta(id), id);
        }
        add(m_arithmetic.delta(neuron), neuron);
    }

    void addSlopes(NeuronId neuron)
    {
        for (const WeightId id : firstWeightsOf(neuron))
            add(m_arithmetic.slope(id), neuron);
    }

    void addWeight(WeightId weight, const CancelCheck &checkCancelled)
    {
        m_steps.push_back({m_arithmetic.slope(weight), weight.neuron, true});
        if (m_snapshot.setup().training.rule != Rule::Backprop)
            return;
        m_steps.push_back({m_arithmetic.nudge(weight), weight.neuron});
        for (const WrittenLine &line : m_arithmetic.update(weight, checkCancelled))
            m_steps.push_back({line, weight.neuron});
    }

    std::vector<CalculationStep> take() { return std::move(m_steps); }

private:
    std::vector<WeightId> firstWeightsOf(NeuronId neuron) const
    {
        std::vector<WeightId> ids = m_network.weightIds(neuron);
        ids.resize(std::min<std::size_t>(ids.size(), kMostWeights));
        return ids;
    }

    void add(WrittenLine written, NeuronId neuron)
    {
        m_steps.push_back({std::move(written), neuron, neuron == m_snapshot.walkingNeuron()});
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
        StepList update(readout, *snapshot.before());
        update.addDescents();
        return update.take();
    }
    StepList steps(readout, turn ? turn->guesser : snapshot.network());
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
            steps.addCorrections(turn->factors.front());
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
