// A task to give the network the very weights of the solution.
#include "lessons/tasks/kinds/networkrules.h"

#include "lessons/explain/names.h"

#include <cmath>

namespace plab {

namespace {

class SetWeightsRules : public NetworkRules
{
public:
    using NetworkRules::NetworkRules;

    void validate(const QString &path) const override
    {
        const std::optional<TaskSolution> &solution = task().solution;
        requireKey(task().recorded
                       || (solution && !solution->weights.empty() && !solution->neurons
                           && !solution->variant),
                   path + ".solution",
                   Tr::tr("This task needs the solution’s weights, and only those."));
        requireNetwork(path);
    }

private:
    QString shortfall(const Setup &setup, const Results &,
                      const NumberFormat &format) const override
    {
        for (const WeightId id : setup.network.weightIds()) {
            const double wanted =
                task().solution->weights[id.neuron.layer][id.neuron.index][id.input];
            if (std::abs(setup.network[id] - wanted) > task().as<SetWeightsTask>()->tolerance) {
                return Tr::tr("The %1 is %2; it should be %3.")
                    .arg(Names(setup, page().notation).weightInWords(id), format(setup.network[id]),
                         format(wanted));
            }
        }
        return {};
    }
};

} // namespace

RulesPtr makeRules(const SetWeightsTask &, const Page &page)
{
    return std::make_unique<SetWeightsRules>(page);
}

} // namespace plab
