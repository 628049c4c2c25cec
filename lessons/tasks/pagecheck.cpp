#include "lessons/tasks/pagecheck.h"

#include "lessons/base/error.h"
#include "lessons/base/numberinput.h"
#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/panels.h"
#include "lessons/content/setupedits.h"
#include "lessons/tasks/kinds/taskrules.h"

#include <QRegularExpression>
#include <QSet>

namespace plab {

namespace {

void checkWeightIds(const std::vector<WeightId> &ids, const Setup &setup, const QString &path)
{
    for (const WeightId id : ids) {
        requireKey(setup.network.contains(id), path,
                   Tr::tr("The network has no weight at layer %1, neuron %2, input %3.")
                       .arg(id.neuron.layer + 1)
                       .arg(id.neuron.index + 1)
                       .arg(id.input));
    }
}

void checkOptions(const PanelOptions &options, const Setup &setup, const QString &path)
{
    requireKey(isRange(options.range), path + ".range",
               Tr::tr("A range is [low, high], or [left, right, bottom, top]."));
    const std::vector<int> &axes = options.as<AxesOptions>().axes;
    requireKey(axes.empty() || areAxesOf(axes, *setup.data), path + ".axes",
               Tr::tr("The axes are two different inputs, counted from 1."));
    const int layer = options.as<HiddenPlaneOptions>().layer;
    requireKey(layer == 0 || isPlanarLayer(layer, setup.network), path + ".layer",
               Tr::tr("This is not a hidden layer of two neurons."));
    checkWeightIds(options.as<WeightsOptions>().weights, setup, path + ".weights");
}

void checkControls(const Page &page, const Setup &setup, const QString &path)
{
    for (const Control control : controlsOf(page, setup)) {
        requireKey(
            controlFits(control, page, setup), path,
            Tr::tr("The control %1 does not fit this network.").arg(quoted(rowOf(control).title)));
    }
}

void checkSolution(const TaskSolution &solution, const Page &page, const QString &path)
{
    requireKey(solution.variant.value_or(0) <= int(page.variants.size()), path + ".variant",
               Tr::tr("The solution is for a tab that the page does not have."));
    for (int index = 0; index < int(page.variants.size()); ++index) {
        if (solution.variant.value_or(index + 1) != index + 1)
            continue;
        Setup setup = page.variants[index].setup;
        requireKey(!solution.neurons || setup.network.depth() > 1, path + ".neurons",
                   Tr::tr("The solution resizes the hidden layer, but the network has none."));
        if (solution.neurons)
            setup = withHiddenNeurons(setup, *solution.neurons);
        requireKey(solution.weights.empty() || haveShapeOf(solution.weights, setup.network),
                   path + ".weights",
                   Tr::tr("The solution’s weights do not have the network’s shape: a row for each "
                          "neuron of each layer."));
    }
}

void checkTasks(const Page &page, const QString &path)
{
    static const QRegularExpression word(R"(^[\w-]+$)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    requireKey(page.tasks.size() <= bounds::kTasks, path,
               Tr::tr("A page can have no more than %1 tasks.").arg(bounds::kTasks));
    QSet<QString> ids;
    for (const PageTask task : tasksOf(page)) {
        const QString place =
            page.tasks.size() > 1 ? QString("%1[%2]").arg(path).arg(task.index) : path;
        requireKey(task.id().contains(word) && !ids.contains(task.id()), place + ".id",
                   Tr::tr("A task needs an id of letters, digits and hyphens that no other task of "
                          "its page has."));
        ids << task.id();
        rulesOf(task)->validate(place);
        if (task->drawsNumbers())
            rulesOf(task)->requireNetwork(place);
        if (task->solution)
            checkSolution(*task->solution, page, place + ".solution");
    }
}

void checkPictures(const std::vector<Picture> &pictures, const QString &path)
{
    static const QRegularExpression word(R"(^[\w.-]+$)");
    QSet<QString> ids;
    for (const Picture &picture : pictures) {
        const QString place = QString("%1[%2]").arg(path).arg(ids.size());
        requireKey(picture.id.contains(word) && !ids.contains(picture.id), place + ".id",
                   Tr::tr("A picture needs an id of letters, digits and hyphens that no other "
                          "picture of its page has."));
        ids << picture.id;
        try {
            pictureSize(picture.data);
        } catch (const Error &error) {
            throw InvalidKey{place + ".data", error.message()};
        }
    }
}

} // namespace

bool isPlanarLayer(int number, const Network &network)
{
    return number > 0 && number < network.depth() && network.layer(number - 1).neurons == 2;
}

bool haveShapeOf(const std::vector<Rows> &weights, const Network &network)
{
    const auto width = [](const std::vector<double> &row) { return row.size(); };
    bool fits = std::ssize(weights) == network.depth();
    for (int layer = 0; fits && layer < network.depth(); ++layer)
        fits = std::ranges::equal(weights[layer], network.rows(layer), {}, width, width);
    return fits;
}

bool controlFits(Control control, const Page &page, const Setup &setup)
{
    if (control == Control::Line)
        return !page.sandbox && !setup.network.isEmpty() && setup.network.inputs() == 2;
    if (control == Control::Neurons)
        return !page.sandbox && setup.network.depth() > 1;
    return !setup.network.isEmpty();
}

void checkPage(const Page &page, const QString &path)
{
    checkPictures(page.pictures, path + ".picture");
    const FormulaProblem formula = formulaProblemIn(page);
    requireKey(!formula.isPastLimit, path, formula.message);
    requireKey(page.compare.value_or(0) <= int(page.variants.size()), path + ".compare",
               Tr::tr("The tab that is to stand beside the others does not exist."));

    requireKey(!page.sandbox
                   || (page.variants.size() == 1 && !page.variants[0].setup.network.isEmpty()
                       && page.tasks.empty()),
               path + ".sandbox",
               Tr::tr("A sandbox page needs data and a network, and can have no tabs or tasks."));
    for (const Panel panel : page.panels) {
        const auto isSuited = [panel](const Variant &variant) {
            return suits(panel, variant.setup);
        };
        if (std::ranges::none_of(page.variants, isSuited))
            throw InvalidKey{
                path + ".panels",
                whyUnsuited(panel, page.variants.empty() ? nullptr : &page.variants.front().setup)};
        requireKey(std::ranges::count(page.panels, panel) == 1, path + ".panels",
                   Tr::tr("The panel %1 is listed twice.").arg(quoted(keyword(panel))));
    }
    for (const Variant &variant : page.variants) {
        for (const auto &[panel, options] : page.panelOptions)
            checkOptions(options, variant.setup, path + ".panel." + keyword(panel));
        checkWeightIds(page.hideWeights, variant.setup, path + ".hide_weights");
        checkWeightIds(page.lockWeights, variant.setup, path + ".lock_weights");
        checkControls(page, variant.setup, path + ".controls");
    }
    checkTasks(page, path + ".task");
    requireKey(!page.problem || page.problem->form <= rowOf(page.problem->topic).forms.size(),
               path + ".problem.form", Tr::tr("The topic has no such form."));
}

} // namespace plab
