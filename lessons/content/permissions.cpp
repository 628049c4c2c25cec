#include "lessons/content/permissions.h"

#include "lessons/content/panels.h"

namespace plab {
namespace {

bool haveSameInputs(const Dataset &a, const Dataset &b)
{
    const Dataset::Source &first = a.source();
    const Dataset::Source &second = b.source();
    return &a == &b
           || (first.training.inputs == second.training.inputs && first.test == second.test
               && first.features == second.features && first.standardise == second.standardise
               && first.standardiseTargets == second.standardiseTargets
               && a.outputs() == b.outputs());
}

bool haveSameTargets(const Dataset &a, const Dataset &b)
{
    return &a == &b || a.source().training.targets == b.source().training.targets;
}

bool keepsShape(const Network &before, const Network &after, bool mayResizeFirstLayer)
{
    if (before.inputs() != after.inputs() || before.depth() != after.depth())
        return false;
    std::vector<Layer> layers = before.layers();
    if (mayResizeFirstLayer && before.depth() > 1)
        layers.front().neurons = after.layer(0).neurons;
    return std::ranges::equal(layers, after.layers(), [](const Layer &a, const Layer &b) {
        return a.neurons == b.neurons && a.activation == b.activation && a.atZero == b.atZero
               && a.hasBias == b.hasBias;
    });
}

Permissions authorsLocks(const Page &page)
{
    return {.inputs = !page.lockData, .targets = !page.lockData, .lockedWeights = page.lockWeights};
}

bool offersWeights(const Page &page)
{
    return contains(page.unlock, Unlock::Weights) || offersControl(page, Control::NewWeights)
           || offersControl(page, Control::Line) || contains(page.panels, Panel::Starts)
           || page.optionsOf(Panel::InputPlane).as<PlaneOptions>().drag
           || page.optionsOf(Panel::HiddenPlane).as<PlaneOptions>().drag;
}

} // namespace

bool haveSameRows(const Dataset &a, const Dataset &b)
{
    return haveSameInputs(a, b) && haveSameTargets(a, b);
}

bool offersControl(const Page &page, Control control)
{
    return !contains(page.lockControls, control)
           && std::ranges::any_of(page.variants, [&](const Variant &variant) {
                  return contains(controlsOf(page, variant.setup), control);
              });
}

bool Permissions::allows(WeightId id) const
{
    return weights && !contains(lockedWeights, id);
}

std::optional<ForbiddenChange> Permissions::forbiddenChange(const Setup &before,
                                                            const Setup &after) const
{
    if ((!inputs && !haveSameInputs(*before.data, *after.data))
        || (!targets && !haveSameTargets(*before.data, *after.data)))
        return ForbiddenChange::Data;
    if (!shape && !keepsShape(before.network, after.network, hiddenNeurons))
        return ForbiddenChange::Shape;
    for (const WeightId id : weights ? lockedWeights : before.network.weightIds()) {
        const bool isKept =
            after.network.contains(id)
                ? !before.network.contains(id) || after.network[id] == before.network[id]
                : !contains(lockedWeights, id);
        if (!isKept)
            return ForbiddenChange::Weight;
    }
    return std::nullopt;
}

std::optional<ForbiddenChange> Permissions::forbiddenChangeInRun(const Setup &given,
                                                                 const Setup &start,
                                                                 const Setup &present) const
{
    Setup untrained = present;
    for (const WeightId id : weights ? lockedWeights : given.network.weightIds()) {
        if (given.network.contains(id) && given.trains(id) && start.network.contains(id)
            && untrained.network.contains(id))
            untrained.network[id] = start.network[id];
    }
    return forbiddenChange(given, untrained);
}

Permissions permissionsOf(const Page &page)
{
    Permissions allowed = authorsLocks(page);
    if (page.tasks.empty())
        return allowed;
    const bool offersRows = contains(page.unlock, Unlock::Data)
                            || page.optionsOf(Panel::InputPlane).as<InputPlaneOptions>().points;
    const bool offersTargets =
        page.optionsOf(Panel::Fit).as<FitOptions>().draw || contains(page.panels, Panel::Gallery);
    allowed.inputs = allowed.inputs && offersRows;
    allowed.targets = allowed.targets && (offersRows || offersTargets);
    allowed.shape = false;
    allowed.hiddenNeurons = offersControl(page, Control::Neurons)
                            || page.optionsOf(Panel::Network).as<NetworkOptions>().build;
    allowed.weights = page.hasTask<NetworkTask>() || offersWeights(page);
    return allowed;
}

Permissions enforcedPermissions(const Page &page)
{
    return page.isAssignment ? permissionsOf(page) : authorsLocks(page);
}

} // namespace plab
