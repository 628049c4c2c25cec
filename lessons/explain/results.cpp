#include "lessons/explain/results.h"

namespace plab {

namespace {

bool showsUpdates(const Run &run, Pace pace)
{
    return (run.setup().training.goesRowByRow() || pace == Pace::Neuron)
           && run.position() > Position{} && !run.isAtEdit();
}

std::vector<Network> trailOf(const Run &run, const CancelCheck &checkCancelled)
{

    Position from = run.previous();
    if (run.setup().training.goesRowByRow())
        from.row = std::max(0, from.row + 1 - kFewRows);
    for (const Run::Segment &segment : run.record().segments) {
        if (segment.start->position < run.position())
            from = std::max(from, segment.start->position);
    }
    std::vector<Network> trail;
    Run replay = run;
    // A run that was read from a file has no checkpoints, so replaying it up to here could take
    // hours. The replay gives up after a while, and the earlier weights are then not shown.
    int patience = 300;
    replay.seek(from, [&] {
        if (checkCancelled)
            checkCancelled();
        return --patience <= 0;
    });
    for (; patience > 0 && replay.position() < run.position() && !replay.hasDiverged();
         seekCancellably(replay, replay.ahead(1), checkCancelled))
        trail.push_back(replay.setup().network);
    return trail;
}

} // namespace

ResultsPtr resultsOf(const Run &run, Pace pace, const CancelCheck &checkCancelled)
{
    const Setup &setup = run.setup();
    auto results = std::make_shared<Results>();
    if (setup.network.isEmpty())
        return results;
    results->output = forwardToOutput(setup.network, setup.data->training().inputs, checkCancelled);
    results->score = score(setup, results->output, setup.data->training().targets);
    if (const Samples &test = setup.data->test(); test.rows() > 0) {
        results->testOutput = forwardToOutput(setup.network, test.inputs, checkCancelled);
        results->testScore = score(setup, results->testOutput, test.targets);
    }
    if (showsUpdates(run, pace))
        results->trail = trailOf(run, checkCancelled);
    if (setup.training.rule == Rule::Perceptron && !results->trail.empty()) {
        const Samples &samples = setup.data->training();
        results->guessOutput =
            forwardToOutput(results->trail.back(), samples.inputs, checkCancelled);
        results->guessScore = score(setup, results->guessOutput, samples.targets);
    }
    return results;
}

ResultsPtr unknownResults(const Setup &setup)
{
    auto results = std::make_shared<Results>();
    const auto blank = [&setup](int rows, LayerValues &output, Score &score) {
        output.sums = output.outputs = Matrix(rows, setup.data->outputs());
        if (setup.coding())
            score = {0, 0, std::vector<bool>(rows)};
    };
    results->isKnown = false;
    blank(setup.data->rows(), results->output, results->score);
    if (const int rows = setup.data->test().rows(); rows > 0)
        blank(rows, results->testOutput, results->testScore.emplace());
    return results;
}

double costOfPass(const Network &network, double rows)
{
    // A neuron's activation, and a row's bookkeeping, cost about this many.
    constexpr double kPerNeuron = 20;
    constexpr double kPerRow = 200;
    return network.isEmpty() ? 0
                             : rows
                                   * (double(network.weights().size())
                                      + kPerNeuron * network.hiddenNeurons() + kPerRow);
}

double costOfReplay(const Run &run)
{
    const Setup &setup = run.setup();
    // A single row costs as much as a whole vector of rows, and a backward pass as two forward
    // ones.
    const double rows = std::max(setup.data->rows(), Matrix::kSlack * setup.stepsPerEpoch());
    const double epochs =
        double(run.position().epoch) + 1.0 * run.position().row / setup.data->rows();
    return 3 * epochs * costOfPass(setup.network, rows);
}

double costOfResults(const Run &run, Pace pace)
{
    const Dataset &data = *run.setup().data;
    return costOfPass(run.setup().network, data.rows() + data.test().rows())
           + (showsUpdates(run, pace)
                  ? costOfReplay(run) + costOfPass(run.setup().network, data.rows())
                  : 0);
}

void seekCancellably(Run &run, Position target, const CancelCheck &checkCancelled)
{
    run.seek(target, [&checkCancelled] {
        if (checkCancelled)
            checkCancelled();
        return false;
    });
}

} // namespace plab
