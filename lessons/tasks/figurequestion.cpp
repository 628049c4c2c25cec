#include "lessons/tasks/figurequestion.h"

#include "core/learning/loss.h"
#include "lessons/content/panels.h"
#include "lessons/content/setupedits.h"

#include <cmath>

namespace plab {

Panel panelOf(const Task &task)
{
    const auto *plane = task.as<PlaneTask>();
    return !plane ? Panel::Curve : plane->isInHiddenPlane ? Panel::HiddenPlane : Panel::InputPlane;
}

PanelOptions optionsShown(const Page &page, const Work &work, Panel panel)
{
    PanelOptions options = page.optionsOf(panel);
    if (panel == Panel::Curve && page.hasTask<SketchCurveTask>()) {
        const Box box = sketchBox(page, questionOf(page, work, work.variant));
        options.range = {box.x.low, box.x.high, box.y.low, box.y.high};
    }
    return options;
}

int layerOf(PageTask task, const Network &network)
{
    if (!task->as<PlaneTask>()->isInHiddenPlane)
        return 0;
    const int chosen = task.page.optionsOf(Panel::HiddenPlane).as<HiddenPlaneOptions>().layer;
    return chosen > 0 ? chosen : planarHiddenLayer(network).value_or(0) + 1;
}

Line askedLine(PageTask task, const Work &work)
{
    const Network network = questionOf(task.page, work, work.answeredVariant(task.index)).network;
    return lineOf(network, {layerOf(task, network), task->as<LineTask>()->neuron - 1});
}

std::vector<std::int64_t> sketchEpochs(const Page &page, const Setup &setup)
{
    // The perceptron's curve counts the mistakes of each epoch, so it has nothing at the start.
    const std::int64_t first = setup.training.rule == Rule::Perceptron ? 1 : 0;
    const std::int64_t gaps = std::min<std::int64_t>(kMostSketchPoints - 1, page.epochs - first);
    std::vector<std::int64_t> epochs;
    for (std::int64_t place = 0; place <= gaps; ++place)
        epochs.push_back(first + (page.epochs - first) * place / gaps);
    return epochs;
}

Box sketchBox(const Page &page, const Setup &setup)
{
    if (const std::vector<double> range = page.optionsOf(Panel::Curve).range; range.size() == 4)
        return {{range[0], range[1]}, {range[2], range[3]}};
    const auto end = double(page.epochs);
    if (setup.training.rule == Rule::Perceptron)
        return {{0.4, end + 0.6}, {0, 1.25 * setup.data->rows()}};
    // With room above the start, since a loss may also rise.
    const double start = lossOf(setup.training.objective(), setup.network, setup.data->training());
    return {{0, end}, {0, std::isfinite(start) ? std::clamp(1.6 * start, 1e-6, 1e12) : 1}};
}

Line lineThrough(std::span<const double> marks)
{
    const double w1 = marks[3] - marks[1];
    const double w2 = marks[0] - marks[2];
    return {-w1 * marks[0] - w2 * marks[1], w1, w2};
}

} // namespace plab
