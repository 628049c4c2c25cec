// A task to sketch the learning curve before it runs.
#include "lessons/tasks/kinds/figurerules.h"

#include "core/learning/loss.h"
#include "lessons/base/error.h"

namespace plab {

namespace {

class SketchRules : public FigureRules
{
public:
    using FigureRules::FigureRules;

    QString defaultPrompt() const override
    {
        return Tr::tr("Before it runs, sketch the curve that you expect.");
    }

    double costOfCheck(const Work &work) const override
    {
        const Setup setup = question(work);
        return answerIn(work).submitted
                   ? costOfPass(setup.network, 3.0 * double(page().epochs)
                                                   * std::max(setup.data->rows(), Matrix::kSlack))
                   : 0;
    }

private:
    void requireFits(const Setup &) const override
    {
        constexpr int kMostEpochs = 100'000;
        if (page().epochs < 2 || page().epochs > kMostEpochs)
            throw Error(Tr::tr("A sketch needs an epoch at which the page pauses, from 2 to %L1. "
                               "The editor’s Show tab sets it.")
                            .arg(kMostEpochs));
    }

    std::size_t markCount(const Setup &setup) const override
    {
        return sketchEpochs(page(), setup).size();
    }

    Outcome judge(std::span<const double> marks, const Setup &setup,
                  const NumberFormat &format) const override
    {
        const std::vector<double> right = rightMarks(setup, {});
        double total = 0;
        std::size_t worst = 0;
        for (std::size_t at = 0; at < right.size(); ++at) {
            total += std::abs(marks[at] - right[at]);
            if (std::abs(marks[at] - right[at]) > std::abs(marks[worst] - right[worst]))
                worst = at;
        }
        const double allowed =
            task().as<FigureTask>()->tolerance.value_or(0.12) * sketchBox(page(), setup).y.length();
        // A flat line can be close on average, but does not begin and end where the curve does.
        const double atEnds = std::max(std::abs(marks.front() - right.front()),
                                       std::abs(marks.back() - right.back()));
        if (total / double(right.size()) <= allowed && atEnds <= 1.5 * allowed)
            return solved(Tr::tr("Your sketch is close. Run it, and compare."));
        const QString pattern =
            marks[worst] > right[worst]
                ? Tr::tr(
                      "Around epoch %1, the curve is lower than your sketch. Run it, and compare.")
                : Tr::tr("Around epoch %1, the curve is higher than your sketch. Run it, and "
                         "compare.");
        return {Status::Wrong, pattern.arg(format.count(sketchEpochs(page(), setup)[worst]))};
    }

    // A curve that leaves the plot is sketched along its top.
    std::vector<double> rightMarks(const Setup &setup,
                                   const CancelCheck &checkCancelled) const override
    {
        const double top = sketchBox(page(), setup).y.high;
        Run run(setup);
        std::vector<double> heights;
        for (const std::int64_t epoch : sketchEpochs(page(), setup)) {
            seekCancellably(run, {epoch}, checkCancelled);
            const double height = setup.training.rule == Rule::Perceptron
                                      ? run.state().mistakes.lastEpoch
                                      : lossOf(setup.training.objective(), run.setup().network,
                                               setup.data->training());
            heights.push_back(height < top ? height : top);
        }
        return heights;
    }
};

} // namespace

RulesPtr makeRules(const SketchCurveTask &, PageTask task)
{
    return std::make_unique<SketchRules>(task);
}

} // namespace plab
