#include "lessons/document/pagesetup.h"

#include "core/network/reshape.h"
#include "lessons/base/error.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/panels.h"
#include "lessons/content/setupedits.h"
#include "lessons/explain/narration.h"
#include "lessons/explain/quantities.h"
#include "lessons/explain/quantitywords.h"
#include "lessons/tasks/pagecheck.h"

namespace plab {

namespace {

void dropMissingWeights(std::vector<WeightId> &ids, const Network &network)
{
    std::erase_if(ids, [&network](WeightId id) { return !network.contains(id); });
}

void fitOptions(PanelOptions &options, const Setup &setup)
{
    if (auto *plot = partOf<AxesOptions>(options.own); plot && !areAxesOf(plot->axes, *setup.data))
        plot->axes.clear();
    if (auto *about = partOf<WeightsOptions>(options.own))
        dropMissingWeights(about->weights, setup.network);
    if (auto *plane = partOf<HiddenPlaneOptions>(options.own);
        plane && !isPlanarLayer(plane->layer, setup.network))
        plane->layer = 0;
}

void dropWhatDoesNotFit(Page &page)
{
    const auto isUnsuited = [&page](Panel panel) {
        return std::ranges::none_of(
            page.variants, [panel](const Variant &variant) { return suits(panel, variant.setup); });
    };
    // One input is plotted as a curve, and more of them in the plane.
    for (const auto &[plot, other] :
         {std::pair(Panel::InputPlane, Panel::Fit), {Panel::Fit, Panel::InputPlane}}) {
        if (isUnsuited(plot) && !contains(page.panels, other))
            std::ranges::replace(page.panels, plot, other);
    }
    std::erase_if(page.panels, isUnsuited);
    for (const Variant &variant : page.variants) {
        for (auto &[panel, options] : page.panelOptions)
            fitOptions(options, variant.setup);
        dropMissingWeights(page.hideWeights, variant.setup.network);
        dropMissingWeights(page.lockWeights, variant.setup.network);
        if (page.controls)
            std::erase_if(*page.controls, [&](Control control) {
                return !controlFits(control, page, variant.setup);
            });
    }
    dropUnknownSteps(page);
}

// It keeps the weights that both shapes have. A new bias is zero, and so changes no answer.
void reshapeSolution(TaskSolution &solution, Setup before, Setup after)
{
    if (solution.neurons && before.network.depth() > 1)
        before = withHiddenNeurons(before, *solution.neurons);
    if (after.network.depth() < 2)
        solution.neurons.reset();
    if (solution.neurons)
        after = withHiddenNeurons(after, *solution.neurons);
    if (after.network.isEmpty() || before.network.isEmpty()
        || !haveShapeOf(solution.weights, before.network))
        return;
    for (int layer = 0; layer < before.network.depth(); ++layer)
        before.network.setRows(layer, solution.weights[layer]);
    const Network network = reshaped(before.network, after.network.inputs(), after.network.layers(),
                                     after.training.seed);
    solution.weights.clear();
    for (int layer = 0; layer < network.depth(); ++layer)
        solution.weights.push_back(network.rows(layer));
}

void followInSolutions(Page &page, int variant, const Setup &before)
{
    const Setup &after = page.variants[variant].setup;
    const auto widthsOf = [](const Network &network) {
        std::vector<int> widths{network.inputs()};
        for (const Layer &layer : network.layers())
            widths.insert(widths.end(), {layer.neurons, layer.firstInput()});
        return widths;
    };
    if (widthsOf(before.network) == widthsOf(after.network))
        return;
    for (Task &task : page.tasks) {
        if (!task.solution || task.solution->weights.empty())
            continue;
        // A solution for every tab cannot fit tabs of different shapes, so it stays with the first.
        if (page.variants.size() > 1 && !task.solution->variant && !task.as<SetWeightsTask>())
            task.solution->variant = 1;
        if (task.solution->variant.value_or(1) == variant + 1)
            reshapeSolution(*task.solution, before, after);
    }
}

// The name of a quantity or a step counts layers from the input, so the output's number changes
// with the depth. A layer that is gone becomes layer 0, which no network has.
QString withLayerRenumbered(const QString &name, const Network &before, const Network &after)
{
    static const QStringList kinds{"sum", "output", "delta", "weight", "slope", "new-weight"};
    const QuantityAddress address(name);
    const int layer = address.at(0);
    if (!kinds.contains(address.kind) || layer < 1 || layer > before.depth())
        return name;
    QStringList parts = name.split(u'.');
    parts[1] = QString::number(layer == before.depth() ? after.depth()
                               : layer < after.depth() ? layer
                                                       : 0);
    return parts.join(u'.');
}

// A blank with the label that it was given when it was picked holds nothing that the teacher typed.
// So it can move to the last row when its own is gone, or go when its neuron does.
void followInBlanks(std::vector<TaskBlank> &blanks, const Setup &before, const Setup &after,
                    const Notation &notation)
{
    const QuantityWords oldWords(before, notation);
    const QuantityWords words(after, notation);
    std::vector<TaskBlank> kept;
    for (TaskBlank &blank : blanks) {
        const bool isAsPicked = !blank.answer && blank.label == oldWords.label(blank.quantity);
        blank.quantity = withLayerRenumbered(blank.quantity, before.network, after.network);
        if (const QString inLastRow =
                blank.quantity.section(u'.', 0, -2) + u'.' + QString::number(after.data->rows());
            isAsPicked && words.isPastLastRow(blank.quantity))
            blank.quantity = inLastRow;
        const QString label = words.label(blank.quantity);
        if (isAsPicked && !label.isEmpty())
            blank.label = label;
        if (!isAsPicked || !label.isEmpty() || !blank.why.isEmpty())
            kept.push_back(blank);
    }
    if (!kept.empty())
        blanks = kept;
}

void followInQuantities(Page &page, const Setup &before, const Setup &after)
{
    const auto renumbered = [&](const QString &name) {
        return withLayerRenumbered(name, before.network, after.network);
    };
    forEachText(page, [&](QString &text, const QString &) {
        text = withMentionsChanged(text, renumbered);
    });
    for (Task &task : page.tasks) {
        if (auto *listed = task.as<ListedBlanksTask>())
            followInBlanks(listed->blanks, before, after, page.notation);
        if (auto *calculation = task.as<CalculationTask>())
            std::ranges::transform(calculation->worked, calculation->worked.begin(), renumbered);
    }
}

} // namespace

Page withSetup(Page page, int variant, const Setup &setup)
{
    if (const std::optional<Flaw> flaw = findFlaw(setup))
        throw Error(flawInWords(*flaw, setup));
    if (page.variants.empty())
        page.variants.push_back({{}, setup});
    const Setup before = std::exchange(page.variants[variant].setup, setup);
    const auto presetOf = [](const Setup &each) {
        return each.data->source().recipe.transform([](const Recipe &own) { return own.preset; });
    };
    // The ranges were chosen for other points.
    if (page.variants.size() == 1 && presetOf(setup) && presetOf(setup) != presetOf(before)) {
        for (auto &[panel, options] : page.panelOptions)
            options.range.clear();
    }
    followInSolutions(page, variant, before);
    // With several tabs, a name is about all of them.
    if (page.variants.size() == 1 && !setup.network.isEmpty())
        followInQuantities(page, before, setup);
    dropWhatDoesNotFit(page);
    return page;
}

Page withoutData(Page page)
{
    page.variants.clear();
    page.compare.reset();
    page.networkFrom.clear();
    dropWhatDoesNotFit(page);
    return page;
}

Page withVariantCopied(Page page, int variant)
{
    page.variants.push_back({{}, page.variants[variant].setup});
    for (int index = 0; index < std::ssize(page.variants); ++index) {
        if (page.variants[index].title.isEmpty())
            page.variants[index].title = variantTitle(page, index);
    }
    return page;
}

Page withVariantRemoved(Page page, int variant)
{
    const Setup removed = page.variants[variant].setup;
    page.variants.erase(page.variants.begin() + variant);
    const auto renumbered = [&](std::optional<int> number) {
        if (!number || *number == variant + 1 || page.variants.size() == 1)
            return std::optional<int>();
        return std::optional(*number > variant + 1 ? *number - 1 : *number);
    };
    page.compare = renumbered(page.compare);
    for (Task &task : page.tasks) {
        if (!task.solution)
            continue;
        if (task.solution->variant == variant + 1) {
            reshapeSolution(*task.solution, removed, page.variants.front().setup);
            task.solution->variant = page.variants.size() > 1 ? std::optional(1) : std::nullopt;
        } else {
            task.solution->variant = renumbered(task.solution->variant);
        }
    }
    if (page.variants.size() == 1)
        page.variants.front().title.clear();
    dropWhatDoesNotFit(page);
    return page;
}

void dropUnknownSteps(Page &page)
{
    for (Task &task : page.tasks) {
        auto *goal = task.as<CalculationTask>();
        if (const std::optional<HandCalculation> calculation = calculationOf(page, task))
            std::erase_if(goal->worked, [&](const QString &name) {
                return calculation->stepsNamed(name).empty();
            });
    }
}

std::optional<HandCalculation> calculationOf(const Page &page, const Task &task)
try {
    const auto *goal = task.as<CalculationTask>();
    if (!goal || page.variants.empty() || page.variants.front().setup.network.isEmpty())
        return std::nullopt;
    return HandCalculation(page.variants.front().setup, page.notation, goal->updates);
} catch (const Error &) {
    return std::nullopt;
}

} // namespace plab
