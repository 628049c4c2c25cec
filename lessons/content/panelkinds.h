#pragma once

// Every kind of panel: its keyword, title and options, and what it needs of a page. The figure
// that draws each is chosen in plots/figures/makefigure.cpp, and docs/file-format.md says what
// each option shows.

#include "core/network/network.h"
#include "lessons/base/bounds.h"
#include "lessons/base/enums.h"
#include "lessons/base/keys.h"
#include "lessons/base/tr.h"

namespace plab {

enum class Panel {
    InputPlane,
    HiddenPlane,
    Network,
    Curve,
    Weights,
    TruthTable,
    Activation,
    Inequalities,
    Gallery,
    Morph,
    Collapsed,
    LossSlice,
    LossMap,
    NeuronMaps,
    Fit,
    Confusion,
    Starts,
    Arithmetic,
    NewRow,
    Trace,
    Chain,
    Surface,
    Narration
};

struct NoOptions
{
    static void listKeys(auto &) {}
    bool operator==(const NoOptions &) const = default;
};

struct AxesOptions
{
    std::vector<int> axes; // the two inputs to plot, from 1

    static void listKeys(auto &io) { io("axes", &AxesOptions::axes, {1, bounds::kInputs}); }
    bool operator==(const AxesOptions &) const = default;
};

struct WeightsOptions
{
    std::vector<WeightId> weights; // that the panel is about

    static void listKeys(auto &io) { io("weights", &WeightsOptions::weights); }
    bool operator==(const WeightsOptions &) const = default;
};

struct PlaneOptions
{
    bool drag = false; // lines can be dragged
    bool trails = false;

    static void listKeys(auto &io)
    {
        io("drag", &PlaneOptions::drag);
        io("trails", &PlaneOptions::trails);
    }
    bool operator==(const PlaneOptions &) const = default;
};

struct InputPlaneOptions : AxesOptions, PlaneOptions
{
    bool guess = false;
    bool green = false;
    bool weightVector = false;
    bool diagonals = false;
    bool outputLine = false;
    bool margin = false;
    bool points = false; // can be moved, added and erased
    // Among many points, lines and marks appear only when they have something to say.
    bool calm = false;

    static void listKeys(auto &io)
    {
        AxesOptions::listKeys(io);
        PlaneOptions::listKeys(io);
        io("guess", &InputPlaneOptions::guess);
        io("green", &InputPlaneOptions::green);
        io("weight_vector", &InputPlaneOptions::weightVector);
        io("diagonals", &InputPlaneOptions::diagonals);
        io("output_line", &InputPlaneOptions::outputLine);
        io("margin", &InputPlaneOptions::margin);
        io("points", &InputPlaneOptions::points);
        io("calm", &InputPlaneOptions::calm);
    }
    bool operator==(const InputPlaneOptions &) const = default;
};

struct HiddenPlaneOptions : PlaneOptions
{
    int layer = 0; // from 1; 0 for the last layer of two neurons
    bool grid = false;

    static void listKeys(auto &io)
    {
        PlaneOptions::listKeys(io);
        io("layer", &HiddenPlaneOptions::layer, {1, bounds::kLayers});
        io("grid", &HiddenPlaneOptions::grid);
    }
    bool operator==(const HiddenPlaneOptions &) const = default;
};

struct NetworkOptions
{
    bool arrows = false;
    bool biasNode = false;
    bool names = false;
    bool maps = false;
    bool build = false;        // buttons add and remove neurons
    bool buildsLayers = false; // and layers too, which only a sandbox allows

    static void listKeys(auto &io)
    {
        io("arrows", &NetworkOptions::arrows);
        io("bias_node", &NetworkOptions::biasNode);
        io("names", &NetworkOptions::names);
        io("maps", &NetworkOptions::maps);
        io("build", &NetworkOptions::build);
    }
    bool operator==(const NetworkOptions &) const = default;
};

struct SurfaceOptions : AxesOptions
{
    bool ridges = false;
    bool lift = false;

    static void listKeys(auto &io)
    {
        AxesOptions::listKeys(io);
        io("ridges", &SurfaceOptions::ridges);
        io("lift", &SurfaceOptions::lift);
    }
    bool operator==(const SurfaceOptions &) const = default;
};

struct TruthTableOptions
{
    bool sums = false;
    bool hidden = false;

    static void listKeys(auto &io)
    {
        io("sums", &TruthTableOptions::sums);
        io("hidden", &TruthTableOptions::hidden);
    }
    bool operator==(const TruthTableOptions &) const = default;
};

struct ActivationOptions
{
    bool slopes = false;
    bool losses = false;

    static void listKeys(auto &io)
    {
        io("slopes", &ActivationOptions::slopes);
        io("losses", &ActivationOptions::losses);
    }
    bool operator==(const ActivationOptions &) const = default;
};

struct MorphOptions
{
    bool grid = false;

    static void listKeys(auto &io) { io("grid", &MorphOptions::grid); }
    bool operator==(const MorphOptions &) const = default;
};

struct LossSliceOptions : WeightsOptions
{
    bool steepness = false;
    bool tangent = false;

    static void listKeys(auto &io)
    {
        WeightsOptions::listKeys(io);
        io("steepness", &LossSliceOptions::steepness);
        io("tangent", &LossSliceOptions::tangent);
    }
    bool operator==(const LossSliceOptions &) const = default;
};

struct LossMapOptions : WeightsOptions
{
    bool gradient = false;

    static void listKeys(auto &io)
    {
        WeightsOptions::listKeys(io);
        io("gradient", &LossMapOptions::gradient);
    }
    bool operator==(const LossMapOptions &) const = default;
};

struct FitOptions
{
    bool errors = false;
    bool draw = false;
    bool parts = false;

    static void listKeys(auto &io)
    {
        io("draw", &FitOptions::draw);
        io("parts", &FitOptions::parts);
        io("errors", &FitOptions::errors);
    }
    bool operator==(const FitOptions &) const = default;
};

struct StartsOptions
{
    int count = 100;
    std::int64_t epochs = 5000;

    static void listKeys(auto &io)
    {
        io("count", &StartsOptions::count, {1, 400});
        io("epochs", &StartsOptions::epochs, {1, 100'000});
    }
    bool operator==(const StartsOptions &) const = default;
};

// One table [page.panel.NAME] of a lesson file.
struct PanelOptions
{
    using Own =
        std::variant<NoOptions, AxesOptions, WeightsOptions, InputPlaneOptions, HiddenPlaneOptions,
                     TruthTableOptions, ActivationOptions, MorphOptions, LossSliceOptions,
                     FitOptions, StartsOptions, NetworkOptions, SurfaceOptions, LossMapOptions>;

    QString title;
    std::vector<double> range; // of the axes; an export may set one for any panel
    Own own;

    // The kind's own options, or that type's defaults if they are of another type.
    template <typename Options>
    const Options &as() const
    {
        static const Options defaults;
        const Options *held = partOf<const Options>(own);
        return held ? *held : defaults;
    }
    bool operator==(const PanelOptions &) const = default;
};

// What a setup must have for a panel to show it. panels.cpp has the test and the words for each.
enum class Needs {
    Data,
    Network,
    SmoothNetwork,
    Training,
    Plane,
    PlaneAndNetwork,
    PlaneAndHiddenLayer,
    HiddenPlane,
    SmallLimiter,
    LinearHiddenLayers,
    OneInputAndTarget,
    Classifier,
    TrainedClassifier
};

inline constexpr int kRanged = 1; // a file may give it a range
inline constexpr int kSquare = 2; // it is laid out about as tall as it is wide
inline constexpr int kWide = 4;   // it needs the whole width, so it goes under the others

struct PanelRow : EnumRow
{
    Needs needs = Needs::Data;
    int traits = 0;
    // The type of its own options, with the values that a sandbox gives them.
    PanelOptions::Own inSandbox;
};

inline PanelRow rowOf(Panel panel)
{
    switch (panel) {
    case Panel::InputPlane:
        return {{"input-plane", Tr::tr("Input plane")},
                Needs::Plane,
                kRanged | kSquare,
                InputPlaneOptions{.points = true, .calm = true}};
    case Panel::HiddenPlane:
        return {{"hidden-plane", Tr::tr("Hidden plane")},
                Needs::HiddenPlane,
                kRanged | kSquare,
                HiddenPlaneOptions()};
    case Panel::Network:
        return {{"network", Tr::tr("Network")},
                Needs::Network,
                0,
                NetworkOptions{.maps = true, .build = true, .buildsLayers = true}};
    case Panel::Curve: return {{"curve", Tr::tr("Learning curve")}, Needs::Training, kRanged};
    case Panel::Weights: return {{"weights", Tr::tr("Weights")}, Needs::Network};
    case Panel::TruthTable:
        return {{"truth-table", Tr::tr("Truth table")}, Needs::Data, 0, TruthTableOptions()};
    case Panel::Activation:
        return {{"activation", Tr::tr("Activation")},
                Needs::Network,
                kRanged,
                ActivationOptions{.slopes = true}};
    case Panel::Inequalities:
        return {{"inequalities", Tr::tr("What each row demands")}, Needs::SmallLimiter};
    case Panel::Gallery:
        return {{"gallery", Tr::tr("All 16 functions of two inputs")}, Needs::Data, kSquare};
    case Panel::Morph:
        return {{"morph", Tr::tr("From input space to hidden space")},
                Needs::PlaneAndHiddenLayer,
                kRanged | kSquare,
                MorphOptions{.grid = true}};
    case Panel::Collapsed:
        return {{"collapsed", Tr::tr("The same network as one layer")}, Needs::LinearHiddenLayers};
    case Panel::LossSlice:
        return {{"loss-slice", Tr::tr("Loss against one weight")},
                Needs::Network,
                kRanged,
                LossSliceOptions{.tangent = true}};
    case Panel::LossMap:
        return {
            {"loss-map", Tr::tr("Loss map")}, Needs::Network, kRanged | kSquare, LossMapOptions()};
    case Panel::NeuronMaps:
        return {{"neuron-maps", Tr::tr("Each neuron’s own map")},
                Needs::PlaneAndNetwork,
                kRanged,
                AxesOptions()};
    case Panel::Fit:
        return {{"fit", Tr::tr("Fitted curve")},
                Needs::OneInputAndTarget,
                kRanged,
                FitOptions{.parts = true}};
    case Panel::Confusion: return {{"confusion", Tr::tr("Confusion matrix")}, Needs::Classifier};
    case Panel::Starts:
        return {
            {"starts", Tr::tr("Many starts")}, Needs::TrainedClassifier, kSquare, StartsOptions()};
    case Panel::Arithmetic:
        return {{"arithmetic", Tr::tr("Arithmetic")}, Needs::Network, kWide, WeightsOptions()};
    case Panel::NewRow: return {{"new-row", Tr::tr("Try a new row")}, Needs::Network};
    case Panel::Trace: return {{"trace", Tr::tr("Trace")}, Needs::Training, kWide};
    case Panel::Chain:
        return {{"chain", Tr::tr("Chain rule")}, Needs::SmoothNetwork, kWide, WeightsOptions()};
    case Panel::Surface:
        return {{"surface", Tr::tr("Surface")},
                Needs::PlaneAndNetwork,
                kRanged | kSquare,
                SurfaceOptions()};
    case Panel::Narration: return {{"narration", Tr::tr("Narration")}, Needs::Network, kWide};
    }
    return {};
}

} // namespace plab
