#include "lessons/content/panels.h"

#include "lessons/base/bounds.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"

namespace plab {

namespace {

bool isSmallLimiter(const Setup &setup)
{
    return setup.network.depth() == 1 && setup.data->outputs() == 1 && setup.data->rows() <= 8
           && setup.network.inputs() <= 3 && setup.coding()
           && isHardLimiter(setup.network.outputLayer().activation);
}

bool isLinearInside(const Setup &setup)
{
    const std::vector<Layer> &layers = setup.network.layers();
    return layers.size() > 1 && std::all_of(layers.begin(), layers.end() - 1, [](const Layer &l) {
               return l.activation == Activation::Linear;
           });
}

// What the setup lacks, to complete "The panel needs …". Empty if it lacks nothing.
QString lackOf(Needs needs, const Setup &setup)
{
    const auto unless = [](bool isMet, const QString &lack) { return isMet ? QString() : lack; };
    const Network &network = setup.network;
    const int inputs = setup.data->rawInputs();
    const int outputs = setup.data->outputs();
    switch (needs) {
    case Needs::Data: break;
    case Needs::Network: return unless(!network.isEmpty(), Tr::tr("a network"));
    case Needs::SmoothNetwork:
        return unless(
            !network.isEmpty()
                && std::ranges::none_of(network.layers(), isHardLimiter, &Layer::activation),
            Tr::tr("a network without hard limiters"));
    case Needs::Training: return unless(setup.learns(), Tr::tr("a training rule"));
    case Needs::Plane: return unless(inputs >= 2, Tr::tr("two or more inputs"));
    case Needs::PlaneAndNetwork:
        return unless(inputs >= 2 && !network.isEmpty(),
                      Tr::tr("a network with two or more inputs"));
    case Needs::PlaneAndHiddenLayer:
        return unless(inputs == 2 && network.depth() > 1, Tr::tr("two inputs and a hidden layer"));
    case Needs::HiddenPlane:
        return unless(planarHiddenLayer(network).has_value(),
                      Tr::tr("a hidden layer of two neurons"));
    case Needs::SmallLimiter:
        return unless(isSmallLimiter(setup),
                      Tr::tr("one hard limiter with at most 3 inputs and 8 rows"));
    case Needs::LinearHiddenLayers:
        return unless(isLinearInside(setup), Tr::tr("hidden layers that are all linear"));
    case Needs::OneInputAndTarget:
        return unless(inputs == 1 && outputs == 1, Tr::tr("one input and one target"));
    case Needs::Classifier:
        return unless(!network.isEmpty() && setup.coding() && outputs <= bounds::kClasses,
                      Tr::tr("a network and up to 20 classes"));
    case Needs::TrainedClassifier:
        return unless(setup.learns() && setup.coding() && inputs >= 2,
                      Tr::tr("a training rule, classes and two or more inputs"));
    }
    return {};
}

// The plot, the diagram or another panel of the user's choice, a second if one is chosen, and the
// curve.
std::vector<Panel> sandboxPanels(const Setup &setup, const View &view)
{
    std::vector<Panel> panels{suits(Panel::InputPlane, setup) ? Panel::InputPlane
                              : suits(Panel::Fit, setup)      ? Panel::Fit
                                                              : Panel::Arithmetic};
    const auto add = [&](Panel panel) {
        if (panels.size() < 3 && panel != Panel::Curve && !contains(panels, panel)
            && suits(panel, setup))
            panels.push_back(panel);
    };
    std::ranges::for_each(view.panels, add);
    if (panels.size() == 1)
        add(Panel::Network);
    if (setup.learns())
        panels.push_back(Panel::Curve);
    return panels;
}

} // namespace

bool suits(Panel panel, const Setup &setup)
{
    return lackOf(rowOf(panel).needs, setup).isEmpty();
}

QString whyUnsuited(Panel panel, const Setup *setup)
{
    return Tr::tr("The panel %1 needs %2.")
        .arg(quoted(keyword(panel)), setup ? lackOf(rowOf(panel).needs, *setup) : Tr::tr("data"));
}

PanelOptions defaultOptions(Panel panel)
{
    PanelOptions options{.own = rowOf(panel).inSandbox};
    std::visit([](auto &own) { own = {}; }, options.own);
    return options;
}

PanelOptions Page::optionsOf(Panel panel) const
{
    if (const auto found = panelOptions.find(panel); found != panelOptions.end())
        return found->second;
    if (!sandbox || !panels.empty())
        return defaultOptions(panel);
    // What the sandbox's controls leave out cannot be changed in a figure either.
    PanelOptions options{.own = rowOf(panel).inSandbox};
    if (auto *plane = partOf<InputPlaneOptions>(options.own))
        plane->points = !contains(hideSettings, Setting::Dataset);
    if (auto *network = partOf<NetworkOptions>(options.own))
        network->buildsLayers = !contains(hideSettings, Setting::Layers);
    return options;
}

QString panelTitle(const Page &page, Panel panel)
{
    const QString own = page.optionsOf(panel).title;
    return own.isEmpty() ? rowOf(panel).title : lessonText(page, own);
}

std::vector<Panel> panelsOf(const Page &page, const Setup &setup, const View &view)
{
    if (page.sandbox && page.panels.empty())
        return sandboxPanels(setup, view);
    std::vector<Panel> panels = page.panels;
    if (panels.empty()) {
        panels = {Panel::InputPlane, Panel::Fit, Panel::TruthTable, Panel::Weights,
                  setup.learns() ? Panel::Curve : Panel::Network};
    }
    std::erase_if(panels, [&setup](Panel panel) { return !suits(panel, setup); });
    return panels;
}

std::vector<Control> controlsOf(const Page &page, const Setup &setup)
{
    if (page.controls)
        return *page.controls;
    if (setup.learns())
        return {Control::Step, Control::Epoch, Control::Play, Control::Timeline};
    if (!setup.network.isEmpty())
        return {Control::Step};
    return {};
}

bool areAxesOf(const std::vector<int> &axes, const Dataset &data)
{
    return axes.size() == 2 && axes[0] != axes[1] && std::max(axes[0], axes[1]) <= data.rawInputs();
}

std::optional<int> planarHiddenLayer(const Network &network)
{
    for (int layer = network.depth() - 2; layer >= 0; --layer) {
        if (network.layer(layer).neurons == 2)
            return layer;
    }
    return std::nullopt;
}

} // namespace plab
