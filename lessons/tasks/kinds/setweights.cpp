// A task to give the network the very weights of the solution.
#include "lessons/tasks/kinds/networkrules.h"

#include "lessons/base/markup.h"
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
                   Tr::tr("This task needs the weights that the student must set. Type them into "
                          "the page, and press “Use the weights on show as the solution”."));
        requireNetwork(path);
    }

private:
    QString shortfall(const Setup &setup, const Results &,
                      const NumberFormat &format) const override
    {
        const Notation &notation = page().notation;
        Network wanted = setup.network;
        for (int layer = 0; layer < wanted.depth(); ++layer)
            wanted.setRows(layer, task().solution->weights[layer]);
        for (const WeightId id : wanted.weightIds()) {
            if (std::abs(setup.network[id] - wanted[id]) > task().as<SetWeightsTask>()->tolerance) {
                return Tr::tr("The %1 is %2; it should be %3.")
                    .arg(markup::asFormula(Names(setup, notation).weightInWords(id)),
                         format(notation.shown(id, setup.network[id])),
                         format(notation.shown(id, wanted[id])));
            }
        }
        return {};
    }
};

} // namespace

RulesPtr makeRules(const SetWeightsTask &, PageTask task)
{
    return std::make_unique<SetWeightsRules>(task);
}

} // namespace plab
