// A task to work out the weights after the next step or steps of training.
#include "lessons/tasks/kinds/numberrules.h"

#include "lessons/base/error.h"
#include "lessons/explain/byhand/stepwording.h"
#include "lessons/explain/formula.h"

namespace plab {

namespace {

std::vector<WeightId> trainedWeights(const Setup &setup)
{
    std::vector<WeightId> ids = setup.network.weightIds();
    std::erase_if(ids, [&setup](WeightId id) { return !setup.trains(id); });
    return ids;
}

class PredictStepRules : public NumberRules
{
public:
    using NumberRules::NumberRules;

    void validate(const QString &path) const override
    {
        requireNetwork(path);
        for (const Variant &variant : page().variants)
            requireKey(variant.setup.learns(), path + ".kind",
                       Tr::tr("This kind of task needs a network that learns. The editor’s Setup "
                              "tab sets the training rule."));
    }

    QString defaultPrompt() const override
    {
        return Tr::tr("What are the weights after %n step(s)?", nullptr, steps());
    }

    double costOfCheck(const Work &work) const override
    {
        const Setup setup = question(work);
        const double rows = setup.data->rows() + 3.0 * steps() * setup.rowsPerStep();
        return answerIn(work).submitted ? costOfPass(setup.network, rows) : 0;
    }

    QStringList blankLabels(const Work &work) const override
    {
        const Setup setup = question(work);
        QStringList labels;
        for (const WeightId id : trainedWeights(setup))
            labels << Names(setup, page().notation).weight(id);
        return labels;
    }

    std::vector<BlankKey> blankKeys(const Work &work) const override
    {
        Run run(question(work));
        run.seek(run.ahead(steps() - 1));
        const Network before = run.setup().network;
        run.seek(run.ahead(1));
        const Setup &setup = run.setup();
        const Notation &notation = page().notation;
        const QString rule =
            setup.training.goesRowByRow()
                ? updateFormulas(setup, notation).join(", ").replace(":,", ":") + u'.'
                : Tr::tr("Take rate·slope away from the old value.");
        std::vector<BlankKey> keys;
        for (const WeightId id : trainedWeights(setup)) {
            const double old = notation.shown(id, before[id]);
            const double next = notation.shown(id, setup.network[id]);
            keys.push_back({Names(setup, notation).weight(id), next, rule, {}, old});
        }
        addSlips(keys, question(work));
        return keys;
    }

private:
    // The keys are those of the calculation's last steps.
    void addSlips(std::vector<BlankKey> &keys, const Setup &start) const
    {
        for (BlankKey &key : keys)
            key.slips = {{*key.old, Tr::tr("That is the old value, but this step changes it.")}};
        try {
            const HandCalculation calculation(start, page().notation, steps());
            const StepWording wording(calculation, {});
            int step = int(calculation.steps().size() - keys.size());
            for (BlankKey &key : keys)
                key.slips.append_range(wording.explainedSlips(step++));
        } catch (const Error &) {
            // Nobody works so many steps by hand.
        }
    }

    int steps() const { return task().as<PredictStepTask>()->steps; }
};

} // namespace

RulesPtr makeRules(const PredictStepTask &, PageTask task)
{
    return std::make_unique<PredictStepRules>(task);
}

} // namespace plab
