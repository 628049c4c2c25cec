#include "lessons/content/panels.h"

#include "lessons/base/bounds.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"

namespace plab {

namespace {

bool always(const Setup &)
{
    return true;
}

bool hasNetwork(const Setup &setup)
{
    return !setup.network.isEmpty();
}

bool learns(const Setup &setup)
{
    return setup.learns();
}

bool hasPlane(const Setup &setup)
{
    return setup.data->rawInputs() >= 2;
}

bool hasPlaneAndNetwork(const Setup &setup)
{
    return hasPlane(setup) && hasNetwork(setup);
}

bool hasHiddenPlane(const Setup &setup)
{
    return planarHiddenLayer(setup.network).has_value();
}

bool canMorph(const Setup &setup)
{
    return setup.data->rawInputs() == 2 && setup.network.depth() > 1;
}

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

bool isCurve(const Setup &setup)
{
    return setup.data->rawInputs() == 1 && setup.data->outputs() == 1;
}

bool classifies(const Setup &setup)
{
    return hasNetwork(setup) && setup.coding() && setup.data->outputs() <= bounds::kClasses;
}

bool learnsClasses(const Setup &setup)
{
    return setup.learns() && setup.coding() && hasPlane(setup);
}

// The plot, two panels of the user's choice where they apply, and the curve.
std::vector<Panel> sandboxPanels(const Setup &setup, const View &view)
{
    std::vector<Panel> panels{hasPlane(setup)  ? Panel::InputPlane
                              : isCurve(setup) ? Panel::Fit
                                               : Panel::Arithmetic};
    std::vector<Panel> wanted = view.panels;
    wanted.insert(wanted.end(), {Panel::NeuronMaps, Panel::Network, Panel::TruthTable});
    for (const Panel panel : wanted) {
        if (panels.size() < 3 && panel != Panel::Curve && std::ranges::count(panels, panel) == 0
            && panelInfo(panel).appliesTo(setup))
            panels.push_back(panel);
    }
    if (setup.learns())
        panels.push_back(Panel::Curve);
    return panels;
}

} // namespace

PanelInfo panelInfo(Panel panel)
{
    const QString network = Tr::tr("a network");
    switch (panel) {
    case Panel::InputPlane:
        return {Tr::tr("Input plane"),
                {"range", "axes", "drag", "guess", "trails", "green", "weight_vector", "diagonals",
                 "output_line", "points"},
                hasPlane,
                Tr::tr("two or more inputs")};
    case Panel::HiddenPlane:
        return {Tr::tr("Hidden plane"),
                {"range", "layer", "grid", "drag", "trails"},
                hasHiddenPlane,
                Tr::tr("a hidden layer of two neurons")};
    case Panel::Network:
        return {Tr::tr("Network"), {}, hasNetwork, network};
    case Panel::Curve:
        return {Tr::tr("Learning curve"), {"range"}, learns, Tr::tr("a training rule")};
    case Panel::Weights:
        return {Tr::tr("Weights"), {}, hasNetwork, network};
    case Panel::TruthTable:
        return {Tr::tr("Truth table"), {"sums", "hidden"}, always, {}};
    case Panel::Activation:
        return {Tr::tr("Activation"), {"range", "slopes", "losses"}, hasNetwork, network};
    case Panel::Inequalities:
        return {Tr::tr("What each row demands"),
                {},
                isSmallLimiter,
                Tr::tr("one hard limiter with at most 3 inputs and 8 rows")};
    case Panel::Gallery:
        return {Tr::tr("All 16 functions of two inputs"), {}, always, {}};
    case Panel::Morph:
        return {Tr::tr("From input space to hidden space"),
                {"grid"},
                canMorph,
                Tr::tr("two inputs and a hidden layer")};
    case Panel::Collapsed:
        return {Tr::tr("The same network as one layer"),
                {},
                isLinearInside,
                Tr::tr("hidden layers that are all linear")};
    case Panel::LossSlice:
        return {Tr::tr("Loss against one weight"),
                {"range", "weights", "steepness", "tangent"},
                hasNetwork,
                network};
    case Panel::LossMap:
        return {Tr::tr("Loss map"), {"range", "weights"}, hasNetwork, network};
    case Panel::NeuronMaps:
        return {Tr::tr("Each neuron’s own map"),
                {"range", "axes"},
                hasPlaneAndNetwork,
                Tr::tr("a network with two or more inputs")};
    case Panel::Fit:
        return {Tr::tr("Fitted curve"),
                {"range", "draw", "parts"},
                isCurve,
                Tr::tr("one input and one target")};
    case Panel::Confusion:
        return {
            Tr::tr("Confusion matrix"), {}, classifies, Tr::tr("a network and up to 20 classes")};
    case Panel::Starts:
        return {Tr::tr("Many starts"),
                {"count", "epochs"},
                learnsClasses,
                Tr::tr("a training rule, classes and two or more inputs")};
    case Panel::Arithmetic:
        return {Tr::tr("Arithmetic"), {"weights"}, hasNetwork, network};
    case Panel::NewRow:
        return {Tr::tr("Try a new row"), {}, hasNetwork, network};
    }
    return {};
}

QString panelTitle(const Page &page, Panel panel)
{
    const QString own = page.optionsOf(panel).title;
    return own.isEmpty() ? panelInfo(panel).title : lessonText(page, own);
}

std::vector<Panel> panelsOf(const Page &page, const Setup &setup, const View &view)
{
    if (page.sandbox)
        return sandboxPanels(setup, view);
    std::vector<Panel> panels = page.panels;
    if (panels.empty()) {
        panels = {Panel::InputPlane, Panel::Fit, Panel::TruthTable, Panel::Weights,
                  setup.learns() ? Panel::Curve : Panel::Network};
    }
    std::erase_if(panels, [&setup](Panel panel) { return !panelInfo(panel).appliesTo(setup); });
    return panels;
}

std::vector<Control> controlsOf(const Page &page, const Setup &setup)
{
    if (page.controls)
        return *page.controls;
    if (setup.learns())
        return {Control::Step, Control::Epoch, Control::Play, Control::Timeline};
    if (hasNetwork(setup))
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
