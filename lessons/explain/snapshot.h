#pragma once

// One moment of an experiment, which never changes once it is made, and so can be shared between
// threads.

#include "lessons/base/backgroundjob.h"
#include "lessons/explain/results.h"

namespace plab {

// What the perceptron or Hebb rule does with one row: its guess, and whether it has updated since.
struct RowTurn
{
    std::int64_t epoch = 0; // from 0
    int row = 0;
    Network guesser;
    std::vector<LayerValues> values; // of this row alone, under the guesser's weights
    std::vector<double> factors;     // of each output neuron's update, rate · factor · x
    bool isWrong = false;            // never under the Hebb rule, which makes no guess
    bool isDone = false;             // the update has been made

    bool changesWeights() const { return largestMagnitude(factors) > 0; }
};

// The turn of a row under the setup's weights, before its update.
RowTurn turnOf(const Setup &setup, std::int64_t epoch, int row);

// One moment of a page's experiment. Every panel draws the same one.
class Snapshot
{
public:
    // Computes the results here and now, unless they are given.
    Snapshot(Run run, const View &view, Pace pace, ResultsPtr results = {});

    const Run &run() const { return m_run; }
    const Setup &setup() const { return m_run.setup(); }
    const Network &network() const { return setup().network; }
    const Dataset &data() const { return *setup().data; }
    const View &view() const { return m_view; }
    Pace pace() const { return m_pace; }

    const ResultsPtr &results() const { return m_results; }
    const LayerValues &output() const { return m_results->output; }
    const Score &score() const { return m_results->score; }
    const std::optional<Score> &testScore() const { return m_results->testScore; }
    std::vector<LayerValues> valuesAt(int row) const { return valuesAt(row, network()); }
    std::vector<LayerValues> valuesAt(int row, const Network &network) const;
    // What a layer is fed for the row whose values these are.
    std::vector<double> inputsTo(int layer, int row, const std::vector<LayerValues> &values) const;

    // The row being learned from, stepped to or selected.
    std::optional<int> activeRow() const { return m_activeRow; }
    const std::optional<RowTurn> &rowTurn() const { return m_rowTurn; }
    // The turn that a row has had in the same epoch, if the rows are few.
    const RowTurn *turnInEpoch(int row) const;
    // The weights before the update just made, where a page shows old → new.
    const Network *before() const;
    const std::vector<Network> &trail() const { return m_results->trail; }

    // How far a walk through the neurons, or through fixed rows, has come.
    std::optional<NeuronId> walkingNeuron() const;
    bool isWalkingBack() const;
    bool hasComputed(NeuronId neuron) const;
    bool hasDelta(NeuronId neuron) const;
    bool hasReached(int row) const;

private:
    void addRowTurn(Position position, const Network &guesser, bool isDone);
    std::span<const NeuronId> walked() const;

    Run m_run;
    View m_view;
    Pace m_pace{};
    ResultsPtr m_results;
    std::optional<int> m_activeRow;
    std::optional<RowTurn> m_rowTurn;
    std::vector<RowTurn> m_earlierTurns;
    std::vector<NeuronId> m_walk;
};

// Works out the results on a worker.
Snapshot waitForSnapshot(const Waiter &wait, const Run &run, const View &view, Pace pace);

using SnapshotPtr = std::shared_ptr<const Snapshot>;

} // namespace plab
