#include "lessons/tasks/kinds/networkrules.h"

#include "lessons/content/setupedits.h"

#include <ranges>

namespace plab {

namespace {

// A flat line would be no curve to fit, and a few changed targets not the student's own.
bool isRedrawn(const Dataset &drawn, const Dataset &given)
{
    const std::span<const double> own = drawn.training().targets.column(0);
    const std::span<const double> old = given.training().targets.column(0);
    int changed = 0;
    for (const auto [now, before] : std::views::zip(own, old))
        changed += int(now != before);
    const auto height = [](std::span<const double> values) {
        return std::ranges::max(values) - std::ranges::min(values);
    };
    return 2 * changed >= std::ssize(old) && 4 * height(own) >= height(old);
}

} // namespace

Outcome changedData()
{
    return {Outcome::Status::Wrong,
            Tr::tr("The data has been changed. This task is about the lesson’s "
                   "own: undo, or restore the lesson’s values."),
            Tr::tr("the data was changed")};
}

Outcome NetworkRules::check(const Work &work, const NumberFormat &format,
                            const ResultsPtr &results) const
{
    const NetworkTask &budget = *task().as<NetworkTask>();
    const Run run = runOf(page(), work);
    if (budget.maxNeurons && run.setup().network.hiddenNeurons() > *budget.maxNeurons) {
        return {Status::Wrong,
                Tr::tr("That is more than %n hidden neuron(s).", nullptr, *budget.maxNeurons),
                Tr::tr("the network has too many hidden neurons")};
    }
    if (budget.maxEpochs && run.position() > Position{*budget.maxEpochs}) {
        const QString most = format.count(*budget.maxEpochs);
        return {Status::Wrong,
                Tr::tr("That is more than %1 epochs. Reset, and try another way.").arg(most),
                Tr::tr("the run took more than %1 epochs").arg(most)};
    }
    if (results && !results->isKnown)
        return {};

    // The student's network is judged on the question's data, unless they were asked to draw their
    // own.
    Setup judged = questionOf(page(), work, work.variant);
    judged.network = run.setup().network;
    if (page().optionsOf(Panel::Fit).as<FitOptions>().draw)
        judged.data = run.setup().data;
    if (const auto *goal = task().as<ReachLossTask>();
        goal && goal->needsOwnCurve && !answerIn(work).solutionShown
        && !isRedrawn(*judged.data, *questionOf(page(), work, work.variant).data))
        return {
            Status::Open,
            Tr::tr("First draw a curve of your own across the plot, with a rise or a fall in it.")};
    const bool isOnShow = haveSameRows(*judged.data, *run.setup().data);
    const bool isScoredAlike =
        isOnShow && judged.training.objective() == run.setup().training.objective();
    // A new run with the same weights gives the same scores, and needs no replay.
    const ResultsPtr known =
        results && isScoredAlike ? results : resultsOf(Run(judged), Pace::Update);
    const QString missing = shortfall(judged, *known, format);
    if (missing.isEmpty())
        return solved();
    return isOnShow ? Outcome{Status::Open, missing} : changedData();
}

Outcome NetworkRules::checkRecorded(const Work &work) const
{
    if (!answerIn(work).solvedBy)
        return {Status::Open, Tr::tr("Set the weights, and then record them as your answer.")};
    if (runOf(page(), *answerIn(work).solvedBy).setup().network
        == runOf(page(), work).setup().network)
        return recordedIf(true);
    return {Status::Recorded, Tr::tr("The weights that you recorded are kept, and are what will be "
                                     "marked. Record again to replace them.")};
}

void NetworkRules::solve(Work &work, const NumberFormat &, const CancelCheck &checkCancelled) const
{
    const TaskSolution solution = task().solution.value_or(TaskSolution());
    work.variant = solution.variant.value_or(work.variant + 1) - 1;
    Setup setup = questionOf(page(), work, work.variant);
    if (solution.neurons)
        setup = withHiddenNeurons(setup, *solution.neurons);
    for (int layer = 0; layer < int(solution.weights.size()); ++layer)
        setup.network.setRows(layer, solution.weights[layer]);
    setup.training.rate = solution.rate.value_or(setup.training.rate);
    setup.training.l2 = solution.l2.value_or(setup.training.l2);
    Run run(setup);
    seekCancellably(run, {solution.epochs}, checkCancelled);
    work.setRun(std::move(run));
    work.view.beat = 0;
}

} // namespace plab
