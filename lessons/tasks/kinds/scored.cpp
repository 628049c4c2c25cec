// The tasks to bring the loss down, and to get the rows right.
#include "lessons/tasks/kinds/networkrules.h"

#include <cmath>

namespace plab {

namespace {

QString firstWrongRow(const Matrix &outputs, const Samples &samples, const Score &score,
                      const NumberFormat &format)
{
    const auto wrong = std::find(score.right.begin(), score.right.end(), false);
    if (wrong == score.right.end() || samples.rows() > 16)
        return {};
    const int row = int(wrong - score.right.begin());
    return Tr::tr("Row %1 gives %2, not %3.")
        .arg(format.count(row + 1), format.tuple(outputs.row(row)),
             format.tuple(samples.targets.row(row)));
}

class ReachLossRules : public NetworkRules
{
public:
    using NetworkRules::NetworkRules;

    void validate(const QString &path) const override
    {
        requireKey(goal().loss || !task().as<ReachLossTask>(), path + ".loss",
                   Tr::tr("This task needs a loss to reach."));
        requireNetwork(path);
        for (const Variant &variant : page().variants)
            requireKey(!goal().onTest || variant.setup.data->test().rows() > 0, path + ".on_test",
                       Tr::tr("This task is judged on the test rows, but the data has none."));
    }

    QString defaultPrompt() const override { return Tr::tr("Bring the loss down."); }

protected:
    const ScoredTask &goal() const { return *task().as<ScoredTask>(); }
    bool isOnTest(const Results &results) const { return goal().onTest && results.testScore; }

    QString shortfall(const Setup &setup, const Results &results,
                      const NumberFormat &format) const override
    {
        const double loss = (isOnTest(results) ? *results.testScore : results.score).loss;
        if (!goal().loss || loss <= *goal().loss)
            return {};
        const QString pattern = !goal().onTest ? Tr::tr("The loss is %1; the goal is %2 or less.")
                                : setup.data->source().isValidation
                                    ? Tr::tr("The validation loss is %1; the goal is %2 or less.")
                                    : Tr::tr("The test loss is %1; the goal is %2 or less.");
        return pattern.arg(format(loss), format(*goal().loss));
    }
};

// It may ask for a loss too.
class ClassifyAllRules : public ReachLossRules
{
public:
    using ReachLossRules::ReachLossRules;

    void validate(const QString &path) const override
    {
        ReachLossRules::validate(path);
        for (const Variant &variant : page().variants)
            requireKey(variant.setup.coding().has_value(), path + ".kind",
                       Tr::tr("A row can be right or wrong only if the targets are classes: all 0 "
                              "or 1, or all −1 or 1. For other targets, ask for a loss to reach."));
    }

    QString defaultPrompt() const override { return Tr::tr("Get the rows right."); }

private:
    QString shortfall(const Setup &setup, const Results &results,
                      const NumberFormat &format) const override
    {
        if (QString lack = ReachLossRules::shortfall(setup, results, format); !lack.isEmpty())
            return lack;
        const ClassifyAllTask &wanted = *task().as<ClassifyAllTask>();
        const Score &score = isOnTest(results) ? *results.testScore : results.score;
        const Samples &samples = isOnTest(results) ? setup.data->test() : setup.data->training();
        const Matrix &outputs = (isOnTest(results) ? results.testOutput : results.output).outputs;
        if (score.correct.value_or(0) < wanted.atLeast.value_or(samples.rows())) {
            return Tr::tr("%1 of %2 right so far.")
                       .arg(format.count(score.correct.value_or(0)), format.count(samples.rows()))
                   + u' ' + firstWrongRow(outputs, samples, score, format);
        }
        double worst = 0;
        for (std::size_t at = 0; wanted.within && at < outputs.values().size(); ++at)
            worst = std::max(worst, std::abs(outputs.values()[at] - samples.targets.values()[at]));
        if (worst <= wanted.within.value_or(0))
            return {};
        const QString pattern =
            Tr::tr("Every row is on the right side, but one output is still %1 from its target.");
        return pattern.arg(format(worst));
    }
};

} // namespace

RulesPtr makeRules(const ReachLossTask &, PageTask task)
{
    return std::make_unique<ReachLossRules>(task);
}

RulesPtr makeRules(const ClassifyAllTask &, PageTask task)
{
    return std::make_unique<ClassifyAllRules>(task);
}

} // namespace plab
