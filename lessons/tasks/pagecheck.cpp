#include "lessons/tasks/pagecheck.h"

#include "lessons/base/error.h"
#include "lessons/base/numberinput.h"
#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/content/panels.h"
#include "lessons/content/setupedits.h"
#include "lessons/tasks/taskcheck.h"

namespace plab {

namespace {

void require(bool condition, const QString &path, const QString &message)
{
    if (!condition)
        throw spec::InvalidKey{path, message};
}

void checkWeightIds(const std::vector<WeightId> &ids, const Setup &setup, const QString &path)
{
    for (const WeightId id : ids) {
        require(setup.network.contains(id), path,
                Tr::tr("The network has no weight [%1, %2, %3].")
                    .arg(id.neuron.layer + 1)
                    .arg(id.neuron.index + 1)
                    .arg(id.input));
    }
}

void checkOptions(const PanelOptions &options, const Setup &setup, const QString &path)
{
    require(isRange(options.range), path + ".range",
            Tr::tr("A range is [low, high], or [left, right, bottom, top]."));
    const std::vector<int> &axes = options.axes;
    require(axes.empty() || areAxesOf(axes, *setup.data), path + ".axes",
            Tr::tr("The axes are two different inputs, counted from 1."));
    require(options.layer == 0
                || (options.layer < setup.network.depth()
                    && setup.network.layer(options.layer - 1).neurons == 2),
            path + ".layer", Tr::tr("This is not a hidden layer of two neurons."));
    checkWeightIds(options.weights, setup, path + ".weights");
}

void checkControls(const Page &page, const Setup &setup, const QString &path)
{
    for (const Control control : controlsOf(page, setup)) {
        const bool fits = control == Control::Line
                              ? !setup.network.isEmpty() && setup.network.inputs() == 2
                          : control == Control::Neurons ? setup.network.depth() > 1
                                                        : !setup.network.isEmpty();
        const bool needsShape = control == Control::Line || control == Control::Neurons;
        require(fits && !(needsShape && page.sandbox), path,
                Tr::tr("The control %1 does not fit this network.").arg(quoted(keyword(control))));
    }
}

void checkSolution(const Task::Solution &solution, const Page &page, const QString &path)
{
    require(solution.variant.value_or(0) <= int(page.variants.size()), path + ".variant",
            Tr::tr("The page has no such variant."));
    for (int index = 0; index < int(page.variants.size()); ++index) {
        if (solution.variant.value_or(index + 1) != index + 1)
            continue;
        Setup setup = page.variants[index].setup;
        require(!solution.neurons || setup.network.depth() > 1, path + ".neurons",
                Tr::tr("The network has no hidden layer."));
        if (solution.neurons)
            setup = withHiddenNeurons(setup, *solution.neurons);
        bool fits =
            solution.weights.empty() || int(solution.weights.size()) == setup.network.depth();
        for (int layer = 0; fits && layer < int(solution.weights.size()); ++layer) {
            const auto width = [](const std::vector<double> &row) { return row.size(); };
            fits = std::ranges::equal(solution.weights[layer], setup.network.rows(layer), {}, width,
                                      width);
        }
        require(fits, path + ".weights",
                Tr::tr("These weights need the network’s shape: a list of rows for each layer."));
    }
}

void checkNetworkTask(const Task &task, const Setup &setup, const QString &path)
{
    require(!setup.network.isEmpty(), path + ".kind", Tr::tr("This kind of task needs a network."));
    require(task.kind != Task::Kind::ClassifyAll || setup.coding(), path + ".kind",
            Tr::tr("To be classes, the targets must all be 0 or 1, or all be −1 or 1."));
    require(task.kind != Task::Kind::PredictStep || setup.learns(), path + ".kind",
            Tr::tr("This kind of task needs a training rule."));
    require(!task.onTest || setup.data->test().rows() > 0, path + ".on_test",
            Tr::tr("The data has no test rows."));
}

void checkTaskFits(const Page &page, const QString &path)
{
    const Task &task = *page.task;
    require(task.hasOptions()
                ? task.recorded || std::ranges::any_of(task.options, &Task::Option::correct)
                : task.options.empty(),
            path + ".option", Tr::tr("Options belong to a choice, and one must be correct."));
    const bool listsBlanks = task.hasBlanks() && task.kind != Task::Kind::PredictStep;
    require(task.blanks.empty() != listsBlanks, path + ".blank",
            Tr::tr("The kinds number and fill-table need blanks; no other kind takes them."));
    require(task.kind != Task::Kind::ReachLoss || task.loss, path + ".loss",
            Tr::tr("This task needs a loss to reach."));
    require(task.kind != Task::Kind::SetWeights || task.recorded
                || (task.solution && !task.solution->weights.empty() && !task.solution->neurons
                    && !task.solution->variant),
            path + ".solution", Tr::tr("This task needs the solution’s weights, and only those."));
    if (!task.needsAnswer() || task.kind == Task::Kind::PredictStep || task.fresh
        || task.personal) {
        require(!page.variants.empty(), path + ".kind",
                Tr::tr("This kind of task needs a network."));
        for (const Variant &variant : page.variants)
            checkNetworkTask(task, variant.setup, path);
    }
    if (task.solution)
        checkSolution(*task.solution, page, path + ".solution");
    try {
        for (int variant = 0; listsBlanks && variant < std::max(1, int(page.variants.size()));
             ++variant)
            blankKeys(page, {.variant = variant});
    } catch (const Error &error) {
        throw spec::InvalidKey{path + ".blank", error.message()};
    }
}

} // namespace

void checkPage(const Page &page, const QString &path)
{
    const auto hasNetwork = [](const Variant &variant) { return !variant.setup.network.isEmpty(); };
    require(!page.sandbox
                || (page.variants.size() == 1 && hasNetwork(page.variants[0]) && page.panels.empty()
                    && !page.task),
            path + ".sandbox",
            Tr::tr("A sandbox page needs data and layers, and takes no variants, panels or task."));
    for (const Panel panel : page.panels) {
        const PanelInfo info = panelInfo(panel);
        const auto applies = [&info](const Variant &v) { return info.appliesTo(v.setup); };
        require(
            std::ranges::any_of(page.variants, applies), path + ".panels",
            Tr::tr("The panel %1 needs %2.")
                .arg(quoted(keyword(panel)), page.variants.empty() ? Tr::tr("data") : info.needs));
        require(std::ranges::count(page.panels, panel) == 1, path + ".panels",
                Tr::tr("The panel %1 is listed twice.").arg(quoted(keyword(panel))));
    }
    for (const Variant &variant : page.variants) {
        for (const auto &[panel, options] : page.panelOptions)
            checkOptions(options, variant.setup, path + ".panel." + keyword(panel));
        checkWeightIds(page.hideWeights, variant.setup, path + ".hide_weights");
        checkWeightIds(page.lockWeights, variant.setup, path + ".lock_weights");
        checkControls(page, variant.setup, path + ".controls");
    }
    if (page.task)
        checkTaskFits(page, path + ".task");
}

} // namespace plab
